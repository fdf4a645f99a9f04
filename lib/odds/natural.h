/* Whole numbers wide enough to count the ways of rolling some hundreds of dice. */
#ifndef HM_ODDS_NATURAL_H
#define HM_ODDS_NATURAL_H

#include <stdbool.h>
#include <stdint.h>

enum {
    HM_NATURAL_BITS = 1024, /* the callers keep every result within this and 64 bits more */
    HM_NATURAL_LIMBS = HM_NATURAL_BITS / 32 + 4
};

/* The lowest limb comes first, and the highest in use is never 0. The rest mean nothing. */
typedef struct hm_natural {
    int length;
    uint32_t limbs[HM_NATURAL_LIMBS];
} hm_natural;

void hm_natural_set(hm_natural *n, uint64_t value);

/* The lowest 64 bits. */
uint64_t hm_natural_low(const hm_natural *n);

int hm_natural_bits(const hm_natural *n);

/* `sum` is neither of the others. */
void hm_natural_add_product(hm_natural *sum, const hm_natural *a, const hm_natural *b);

void hm_natural_add(hm_natural *sum, const hm_natural *n);
void hm_natural_multiply(hm_natural *n, const hm_natural *factor);
void hm_natural_shift_down(hm_natural *n, int bits);

/* Divides `n` in place by a divisor that is not 0. `remainder` may be NULL. */
void hm_natural_divide(hm_natural *n, hm_natural *remainder, const hm_natural *divisor);

/* Divides both by their greatest common divisor. `b` is not 0. */
void hm_natural_reduce(hm_natural *a, hm_natural *b);

#endif
