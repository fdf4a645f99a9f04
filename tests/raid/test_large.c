/* A raid too large for a copy on the stack does all that a small one does. */
#include "engine/state.h"
#include "raid/county.h"

#include <stdio.h>
#include <stdlib.h>

#define TENFOLD HM_SOURCE_DIR "/tests/bench/raid-tenfold.yaml"

enum {
    STEPS = 60
};

static void *allocate(void *is_refusing, uint64_t bytes)
{
    return *(bool *)is_refusing ? NULL : malloc(bytes);
}

static void release(void *context, void *block)
{
    (void)context;
    free(block);
}

static void ten_times_the_forces_play_and_cross_a_network(void **fixture)
{
    static uint8_t bytes[HM_MAX_STATE_BYTES];
    game *g = begin_file(fixture, TENFOLD, NULL);
    hm_scenario_info info = {0};
    hm_record *record = NULL, *view = NULL;
    hm_rng rng;
    hm_action action;
    hm_scenario_describe(&info, g->scenario);
    assert_true(info.state_bytes > HM_SMALL_STATE_BYTES);
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_record_new(&record, g->scenario), HM_OK);
    for (int step = 0; step < STEPS; step++) {
        assert_int_equal(hm_pick(&action, hm_record_state(record), &rng), HM_OK);
        assert_int_equal(hm_record_apply(record, &action, NULL, NULL), HM_OK);
    }
    const int32_t length = hm_state_encode(bytes, sizeof bytes, hm_record_state(record));
    assert_int_equal(hm_state_decode(g->state, bytes, length, NULL), HM_OK);
    assert_int_equal(hm_state_hash(g->state), hm_state_hash(hm_record_state(record)));
    assert_int_equal(hm_record_recall(NULL, g->events, record, STEPS), HM_OK);
    assert_true(hm_events_count(g->events) > 0);
    assert_int_equal(hm_record_view(&view, record, 1), HM_OK);
    assert_int_equal(hm_state_view(g->state, g->state, 1), HM_OK);
    assert_int_equal(hm_state_hash(g->state), hm_state_hash(hm_record_state(view)));
    hm_record_free(view);
    hm_record_free(record);
}

static void only_the_umpires_steps_need_memory(void **fixture)
{
    (void)fixture;
    bool is_refusing = false;
    const hm_load_options options = {.allocator =
                                         &(hm_allocator){0, allocate, release, &is_refusing},
                                     .overrides = "umpire: true"};
    hm_scenario *scenario = NULL;
    hm_state *state = NULL;
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_scenario_load(&scenario, TENFOLD, &options, NULL), HM_OK);
    assert_int_equal(hm_state_new(&state, scenario), HM_OK);
    is_refusing = true;
    for (int step = 0; step < STEPS; step++) {
        assert_int_equal(hm_pick(&action, state, &rng), HM_OK);
        assert_int_equal(hm_apply(state, state, &action, NULL, NULL), HM_OK);
    }
    const uint64_t before = hm_state_hash(state);
    assert_int_equal(hm_action_parse(&action, state, "umpire-remove cadets-j", NULL), HM_OK);
    assert_int_equal(hm_apply(state, state, &action, NULL, NULL), HM_ERROR_MEMORY);
    assert_int_equal(hm_state_hash(state), before);
    is_refusing = false;
    assert_int_equal(hm_apply(state, state, &action, NULL, NULL), HM_OK);
    assert_int_not_equal(hm_state_hash(state), before);
    hm_state_free(state);
    hm_scenario_free(scenario);
}

static void a_script_needs_a_small_position(void **fixture)
{
    (void)fixture;
    const hm_load_options options = {.overrides = "zones: {town: [Oxford]}"};
    hm_scenario *scenario = NULL;
    hm_error error = {0};
    assert_int_equal(hm_scenario_load(&scenario, TENFOLD, &options, &error), HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "script.position-too-large");
}

/* 183 regiments of six are 1,098 elements, which could have more figures than 16 bits hold. */
static void one_side_cannot_have_nearly_all_the_units(void **fixture)
{
    static char units[12000];
    for (int i = 0, length = 0; i < 183; i++)
        length += snprintf(units + length, sizeof units - length,
                           "{id: r%d, formation: cavalry-regiment, at: Oxford},", i);
    assert_problem(fixture, "raid.too-many-elements",
                   "{format: 1, extends: raid/horse-soldiers, sides: {1: {units: [%s]}}}", units);
}

/* Each may join any of the others. */
static void the_longest_list_allows_for_a_crowd_of_columns_in_one_box(void **fixture)
{
    char raiders[4096];
    hm_scenario_info info = {.size = sizeof info};
    for (int i = 0, length = 0; i < 60; i++)
        length += snprintf(raiders + length, sizeof raiders - length, SQUADRON("s%d", "Birch"), i);
    game *g = raid(fixture, raiders, BYSTANDER, "");
    assert_int_equal(hm_scenario_describe(&info, g->scenario), HM_OK);
    assert_in_range(hm_legal(NULL, 0, g->state), 60 * 59, info.legal_limit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(ten_times_the_forces_play_and_cross_a_network),
        cmocka_unit_test(only_the_umpires_steps_need_memory),
        cmocka_unit_test(a_script_needs_a_small_position),
        GAME_TEST(one_side_cannot_have_nearly_all_the_units),
        GAME_TEST(the_longest_list_allows_for_a_crowd_of_columns_in_one_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
