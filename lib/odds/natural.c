#include "odds/natural.h"

#include "base/integer.h"

#include <stddef.h>

enum {
    LIMB_BITS = 32
};

static uint32_t limb(const hm_natural *n, int index)
{
    return index >= 0 && index < n->length ? n->limbs[index] : 0;
}

static void trim(hm_natural *n)
{
    while (n->length > 0 && n->limbs[n->length - 1] == 0)
        n->length--;
}

static void extend(hm_natural *n, int length)
{
    while (n->length < length)
        n->limbs[n->length++] = 0;
}

void hm_natural_set(hm_natural *n, uint64_t value)
{
    n->limbs[0] = (uint32_t)value;
    n->limbs[1] = (uint32_t)(value >> LIMB_BITS);
    n->length = 2;
    trim(n);
}

uint64_t hm_natural_low(const hm_natural *n)
{
    return (uint64_t)limb(n, 1) << LIMB_BITS | limb(n, 0);
}

int hm_natural_bits(const hm_natural *n)
{
    int bits = hm_max(0, n->length - 1) * LIMB_BITS;
    for (uint32_t top = limb(n, n->length - 1); top != 0; top >>= 1)
        bits++;
    return bits;
}

void hm_natural_add_product(hm_natural *sum, const hm_natural *a, const hm_natural *b)
{
    extend(sum, hm_min(hm_max(sum->length, a->length + b->length) + 1, HM_NATURAL_LIMBS));
    for (int i = 0; i < b->length; i++) {
        uint64_t carry = 0;
        for (int k = 0; (k < a->length || carry != 0) && i + k < sum->length; k++) {
            carry += (uint64_t)limb(a, k) * b->limbs[i] + sum->limbs[i + k];
            sum->limbs[i + k] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
    }
    trim(sum);
}

void hm_natural_add(hm_natural *sum, const hm_natural *n)
{
    static const hm_natural one = {1, {1}};
    hm_natural_add_product(sum, n, &one);
}

void hm_natural_multiply(hm_natural *n, const hm_natural *factor)
{
    hm_natural before = *n;
    n->length = 0;
    hm_natural_add_product(n, &before, factor);
}

/* The 32 bits of `n` from bit `first` up. Those below bit 0 are zero. */
static uint32_t bits_from(const hm_natural *n, int first)
{
    int index = (first + LIMB_BITS * HM_NATURAL_LIMBS) / LIMB_BITS - HM_NATURAL_LIMBS;
    uint64_t pair = (uint64_t)limb(n, index + 1) << LIMB_BITS | limb(n, index);
    return (uint32_t)(pair >> (first - index * LIMB_BITS));
}

void hm_natural_shift_down(hm_natural *n, int bits)
{
    for (int i = 0; i < n->length; i++)
        n->limbs[i] = bits_from(n, i * LIMB_BITS + bits);
    trim(n);
}

/* Takes `part` times 2^shift from `n`, if it is there to take. That has no more limbs than `n`. */
static bool take_shifted(hm_natural *n, const hm_natural *part, int shift)
{
    int top = n->length - 1;
    while (top > 0 && n->limbs[top] == bits_from(part, top * LIMB_BITS - shift))
        top--;
    if (limb(n, top) < bits_from(part, top * LIMB_BITS - shift))
        return false;
    uint64_t borrow = 0;
    for (int i = shift / LIMB_BITS; i < n->length; i++) {
        uint64_t taken = borrow + bits_from(part, i * LIMB_BITS - shift);
        borrow = n->limbs[i] < taken;
        n->limbs[i] = (uint32_t)(n->limbs[i] - taken);
    }
    return true;
}

static void divide_by_limb(hm_natural *n, hm_natural *rest, uint32_t divisor)
{
    uint64_t carried = 0;
    for (int i = n->length - 1; i >= 0; i--) {
        carried = carried << LIMB_BITS | n->limbs[i];
        n->limbs[i] = (uint32_t)(carried / divisor);
        carried %= divisor;
    }
    hm_natural_set(rest, carried);
}

static void divide_bit_by_bit(hm_natural *n, hm_natural *rest, const hm_natural *divisor)
{
    *rest = *n;
    n->length = 0;
    extend(n, rest->length);
    for (int shift = hm_natural_bits(rest) - hm_natural_bits(divisor); shift >= 0; shift--)
        if (take_shifted(rest, divisor, shift))
            n->limbs[shift / LIMB_BITS] |= UINT32_C(1) << shift % LIMB_BITS;
    trim(rest);
}

void hm_natural_divide(hm_natural *n, hm_natural *remainder, const hm_natural *divisor)
{
    hm_natural unwanted;
    hm_natural *rest = remainder ? remainder : &unwanted;
    if (divisor->length == 1)
        divide_by_limb(n, rest, divisor->limbs[0]);
    else
        divide_bit_by_bit(n, rest, divisor);
    trim(n);
}

void hm_natural_reduce(hm_natural *a, hm_natural *b)
{
    hm_natural common = *b, rest = *a;
    while (rest.length > 0) {
        hm_natural dividend = common;
        common = rest;
        hm_natural_divide(&dividend, &rest, &common);
    }
    hm_natural_divide(a, NULL, &common);
    hm_natural_divide(b, NULL, &common);
}
