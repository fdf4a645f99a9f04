/* An atomic count of references. MSVC has no <stdatomic.h> by default, so it gets intrinsics. */
#ifndef HM_BASE_COUNTER_H
#define HM_BASE_COUNTER_H

#include <stdbool.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

typedef volatile long hm_counter;

static inline void hm_counter_raise(hm_counter *counter)
{
    _InterlockedIncrement(counter);
}

static inline bool hm_counter_lower_to_zero(hm_counter *counter)
{
    return _InterlockedDecrement(counter) == 0;
}
#else
#include <stdatomic.h>

typedef atomic_long hm_counter;

static inline void hm_counter_raise(hm_counter *counter)
{
    atomic_fetch_add_explicit(counter, 1, memory_order_relaxed);
}

static inline bool hm_counter_lower_to_zero(hm_counter *counter)
{
    return atomic_fetch_sub_explicit(counter, 1, memory_order_acq_rel) == 1;
}
#endif

#endif
