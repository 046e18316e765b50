#include <math.h>
#include "sheet.h"

double sheet_diagonal(double width, double height) {
    return sqrt(width * width + height * height);
}
