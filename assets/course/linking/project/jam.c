#include <stdio.h>

int main(void) {
    fprintf(stderr, "Paper jam in tray %d\n", 2);
    return 1;
}
