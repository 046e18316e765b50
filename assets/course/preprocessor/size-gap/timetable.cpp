#include <stdio.h>

struct Sailing {
    int hour;
    int minute;
    const char *port;
};

const Sailing sailings[] = {
    {7, 15, "Mull"},
    {9, 40, "Lismore"},
    {12, 5, "Mull"},
    {14, 30, "Colonsay"},
    {17, 55, "Mull"},
};

void show_sailing(Sailing next) {
    printf("%02d:%02d ", next.hour, next.minute);
    puts(next.port);
}

void show_timetable(int from_hour) {
    for (int i = 0; i < 5; i++) {
        Sailing next = sailings[i];
        if (next.hour >= from_hour) {
            show_sailing(next);
        }
    }
}
