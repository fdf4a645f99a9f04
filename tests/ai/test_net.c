/* The network's arithmetic. An input of 1 is 32, a weight of 1 is 256, and an output of 1 is 1024.
 */
#include "ai/net.h"
#include "support/game.h"

static int32_t output_of(const hm_net *net, const hm_inputs *row)
{
    hm_sums sums = {0};
    hm_net_add(&sums, net, row, 0, HM_INPUTS);
    return hm_net_output(&sums, net);
}

/* 1 x 1.5 - 0.5 x 2 + 2 x -0.125 = 0.25 */
static void the_direct_path_is_a_weighted_sum(void **fixture)
{
    const hm_net net = {.direct = {384, 512, [HM_INPUTS - 1] = -32}};
    (void)fixture;
    assert_int_equal(output_of(&net, &(hm_inputs){{32, -16, [HM_INPUTS - 1] = 64}}), 256);
}

/* The two rectifiers are x - y and y - x, so the output is 2|x - y| one way and -|x - y| the other,
 * with x / 2 besides. */
static const hm_net difference = {
    .has_hidden = true,
    .direct = {128},
    .hidden = {{256, [HM_HIDDEN - 1] = -256}, {-256, [HM_HIDDEN - 1] = 256}},
    .output = {512, [HM_HIDDEN - 1] = -256}};

static void a_rectifier_passes_only_what_is_above_zero(void **fixture)
{
    (void)fixture;
    assert_int_equal(output_of(&difference, &(hm_inputs){{32, 8}}), 1536 + 512);
    assert_int_equal(output_of(&difference, &(hm_inputs){{32, 32}}), 512);
    assert_int_equal(output_of(&difference, &(hm_inputs){{32, 96}}), -2048 + 512);
}

static void sums_may_be_built_up_in_parts(void **fixture)
{
    const hm_inputs row = {{32, 96}};
    hm_sums sums = {0};
    (void)fixture;
    hm_net_add(&sums, &difference, &row, 0, 1);
    assert_int_equal(hm_net_output(&sums, &difference), 2048 + 512);
    hm_net_add(&sums, &difference, &row, 1, HM_INPUTS);
    assert_int_equal(hm_net_output(&sums, &difference), -2048 + 512);
}

/* Each of the 64 rectifiers stops at 15, and so they give 64 x 15 x 8191 / 256 x 1024. */
static void the_greatest_weights_and_inputs_do_not_overflow(void **fixture)
{
    hm_net net = {.has_hidden = true};
    hm_inputs row;
    (void)fixture;
    for (int i = 0; i < HM_INPUTS; i++) {
        row.values[i] = INT8_MAX;
        net.direct[i] = HM_MOST_WEIGHT;
        for (int h = 0; h < HM_HIDDEN; h++)
            net.hidden[i][h] = net.output[h] = HM_MOST_WEIGHT;
    }
    assert_int_equal(output_of(&net, &row), (64 * 15 * 8191 * 4) + (HM_INPUTS * 127 * 8191 / 8));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_direct_path_is_a_weighted_sum),
        cmocka_unit_test(a_rectifier_passes_only_what_is_above_zero),
        cmocka_unit_test(sums_may_be_built_up_in_parts),
        cmocka_unit_test(the_greatest_weights_and_inputs_do_not_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
