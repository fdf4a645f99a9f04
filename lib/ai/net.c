#include "ai/net.h"

_Static_assert((int64_t)HM_INPUTS *INT8_MAX *HM_MOST_WEIGHT < INT32_MAX, "a sum cannot overflow");

/* Most inputs are zero. Compilers make vector code of the inner loop. */
void hm_net_add(hm_sums *restrict sums, const hm_net *restrict net,
                const hm_inputs *restrict inputs, int first, int end)
{
    hm_sums total = *sums;
    for (int i = first; i < end; i++) {
        const int16_t input = inputs->values[i];
        if (input == 0)
            continue;
        total.direct += input * net->direct[i];
        if (net->has_hidden)
            for (int h = 0; h < HM_HIDDEN; h++)
                total.hidden[h] += input * net->hidden[i][h];
    }
    *sums = total;
}

int32_t hm_net_output(const hm_sums *sums, const hm_net *net)
{
    enum {
        SUM_ONE = HM_ONE * HM_WEIGHT_ONE,
        MOST_ACTIVATION = 15 * HM_WEIGHT_ONE /* so that the products' sum fits too */
    };
    int32_t hidden = 0;
    if (net->has_hidden)
        for (int h = 0; h < HM_HIDDEN; h++)
            hidden += (int16_t)(hm_clamp(sums->hidden[h], 0, MOST_ACTIVATION * HM_ONE) / HM_ONE) *
                      net->output[h];
    return (sums->direct / (SUM_ONE / HM_OUTPUT_ONE)) +
           (hidden / (HM_WEIGHT_ONE * HM_WEIGHT_ONE / HM_OUTPUT_ONE));
}
