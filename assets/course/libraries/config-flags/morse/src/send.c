#include "beep.h"

void morse_sos(int words_per_minute) {
    beep("...---...", 1200 / words_per_minute);
}
