#include <string>

std::string supplier() { return "Northern Power"; }
