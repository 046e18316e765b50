#include <stdio.h>
#include "weather.h"

void report(void) { printf("%d F\n", to_fahrenheit(20)); }
