#include "special.h"

int pine_size(int size);

int main() {
    int size = pine_size(20);
    return mitre(size) > 50;
}
