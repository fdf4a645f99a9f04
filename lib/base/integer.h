/* The small integer operations that C lacks. */
#ifndef HM_BASE_INTEGER_H
#define HM_BASE_INTEGER_H

#include <stdint.h>

#define HM_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int hm_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int hm_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int hm_abs(int a)
{
    return a < 0 ? -a : a;
}

static inline int hm_clamp(int value, int low, int high)
{
    return hm_min(hm_max(value, low), high);
}

/* The one rounding rule: to the nearest, with halves away from zero. The divisor is positive. */
static inline int64_t hm_divide_rounded(int64_t dividend, int64_t divisor)
{
    return (dividend + (dividend < 0 ? -(divisor / 2) : divisor / 2)) / divisor;
}

#endif
