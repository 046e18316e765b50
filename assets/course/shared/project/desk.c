#include <stdio.h>

int return_fare(int zones);

int main(void) {
    printf("Return: %dp\n", return_fare(3));
    return 0;
}
