#if __STDC_VERSION__ < 202311L
#include <assert.h>
#endif

static_assert(sizeof(int) >= 4, "a reading needs four bytes");
