/* A 64-bit hash that is fed numbers, never memory, so that byte order cannot reach it. */
#ifndef HM_BASE_HASH_H
#define HM_BASE_HASH_H

#include <stdint.h>

#define HM_HASH_START UINT64_C(0x9e3779b97f4a7c15)

/* The finaliser of SplitMix64: a bijection in which every input bit moves every output bit. */
static inline uint64_t hm_scramble(uint64_t x)
{
    x = (x ^ (x >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94d049bb133111eb);
    return x ^ (x >> 31);
}

static inline uint64_t hm_hash_number(uint64_t hash, uint64_t number)
{
    return hm_scramble(hash + HM_HASH_START) ^ number;
}

static inline uint64_t hm_hash_text(uint64_t hash, const char *text)
{
    do
        hash = hm_hash_number(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

#endif
