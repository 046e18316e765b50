#include "weather.h"

int is_gale(int kmh) { return 0; }
