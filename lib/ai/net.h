/* A small network in integers: one hidden layer of rectifiers, beside a direct path from the inputs
 * to the output. Its sums can be built up in parts, so what many rows share is added once. */
#ifndef HM_AI_NET_H
#define HM_AI_NET_H

#include "ai/inputs.h"

enum {
    HM_HIDDEN = 64,
    HM_WEIGHT_ONE = 256,   /* a weight of 1 */
    HM_MOST_WEIGHT = 8191, /* either way */
    HM_OUTPUT_ONE = 1024   /* an output of 1 */
};

typedef struct hm_net {
    bool has_hidden;
    int16_t direct[HM_INPUTS];
    int16_t hidden[HM_INPUTS][HM_HIDDEN];
    int16_t output[HM_HIDDEN];
} hm_net;

typedef struct hm_sums {
    int32_t hidden[HM_HIDDEN];
    int32_t direct;
} hm_sums;

/* Adds the inputs from `first` up to `end`. */
void hm_net_add(hm_sums *sums, const hm_net *net, const hm_inputs *inputs, int first, int end);

int32_t hm_net_output(const hm_sums *sums, const hm_net *net);

#endif
