#include <stdio.h>
#include <roman.h>

void roman_print(int number) {
    static const char *const units[] = {
        "", "I", "II", "III", "IV",
        "V", "VI", "VII", "VIII", "IX"};
    printf("%.*s%s\n", number / 10, "XXX", units[number % 10]);
}
