#include "fare.h"

int return_fare(int zones) { return 2 * fare_for(zones); }
