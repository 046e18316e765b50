#include <stdio.h>
#include "weather.h"

int main(void) {
    if (!is_gale(50))
        printf("%d knots\n", to_knots(50));
    return 0;
}
