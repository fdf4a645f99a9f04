/* xoshiro256** by Blackman and Vigna, seeded through SplitMix64. */
#include "base/hash.h"

#include <horsemusket/dice.h>

static uint64_t rotate(uint64_t x, int bits)
{
    return (x << bits) | (x >> (64 - bits));
}

void hm_rng_seed(hm_rng *rng, uint64_t seed)
{
    hm_rng_seed_stream(rng, seed, 0);
}

void hm_rng_seed_stream(hm_rng *rng, uint64_t seed, uint64_t stream)
{
    if (!rng)
        return;
    uint64_t counter = seed ^ hm_scramble(stream * HM_HASH_START);
    for (int i = 0; i < 4; i++) {
        counter += HM_HASH_START;
        rng->state[i] = hm_scramble(counter);
    }
}

uint64_t hm_rng_next(hm_rng *rng)
{
    if (!rng)
        return 0;
    uint64_t *s = rng->state;
    /* All zeroes is the one state that never changes: a generator that nobody seeded. */
    if ((s[0] | s[1] | s[2] | s[3]) == 0)
        hm_rng_seed(rng, 0);
    uint64_t result = rotate(s[1] * 5, 7) * 9;
    uint64_t shifted = s[1] << 17;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], 45);
    return result;
}

/* Lemire's method: scale 32 bits by the bound, and reject the few that would favour a result. */
uint32_t hm_rng_below(hm_rng *rng, uint32_t bound)
{
    if (!rng || bound == 0)
        return 0;
    for (;;) {
        uint64_t scaled = (hm_rng_next(rng) >> 32) * bound;
        uint32_t fraction = (uint32_t)scaled;
        if (fraction >= bound || fraction >= (0U - bound) % bound)
            return (uint32_t)(scaled >> 32);
    }
}
