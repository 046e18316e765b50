#include "special.h"

int pine_size(int size) { return mitre(size); }
