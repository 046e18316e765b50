#include <stdio.h>
#include "sheet.h"

int main(void) {
    printf("corner to corner: %.0f mm\n", sheet_diagonal(210, 297));
    return 0;
}
