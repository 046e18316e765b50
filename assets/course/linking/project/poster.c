#include <math.h>
#include <stdio.h>

double area = 2500;

int main(void) {
    printf("a square poster, %.0f cm a side\n", sqrt(area));
    return 0;
}
