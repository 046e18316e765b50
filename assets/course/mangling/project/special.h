#include "trim.h"

constexpr int mitre(int size) { return size + 2; }

template <>
char larger<char>(char a, char b) { return a < b ? a : b; }
