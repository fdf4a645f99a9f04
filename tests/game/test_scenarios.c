/* Loading scenarios, and what they say of themselves. */
#include "support/game.h"

#include "game/registry.h"
#include "scenario/builder.h"
#include "toy/toy.h"

#include <string.h>

#define BASIC "{extends: checkerboard/basic, "

static uint64_t fingerprint_of(game *g)
{
    hm_scenario_info info = {0};
    assert_int_equal(hm_scenario_describe(&info, g->scenario), HM_OK);
    return info.fingerprint;
}

static void handles_may_be_freed_in_any_order(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/basic");
    hm_scenario_free(g->scenario);
    g->scenario = NULL;
    hm_action action = action_from(g, "headquarters d1");
    assert_int_equal(hm_apply(g->state, g->state, &action, g->events, NULL), HM_OK);
    hm_state_free(g->state);
    g->state = NULL;
    hm_event event = {0};
    assert_int_equal(hm_events_get(&event, g->events, 0), HM_OK);
    hm_events_free(g->events);
    g->events = NULL;
    hm_message_text(g->text, sizeof g->text, &event.message);
    assert_string_equal(g->text, "the headquarters of Blue is in d1");
}

static void the_fingerprint_follows_the_data_and_not_its_spelling(void **fixture)
{
    uint64_t plain = fingerprint_of(begin(fixture, BASIC "options: {turn-limit: 40}}"));
    assert_true(plain == fingerprint_of(
                             begin(fixture, BASIC "OPTIONS: {Turn_Limit: '40.0'}, meta: {a: 1}}")));
    assert_true(plain != fingerprint_of(begin(fixture, BASIC "options: {turn-limit: 41}}")));
}

static void every_bundled_scenario_stands_alone_as_text(void **fixture)
{
    for (int i = 0; i < hm_bundled_count(); i++) {
        char name[128];
        hm_bundled_name(name, sizeof name, i);
        game *g = begin_bundled(fixture, name);
        int32_t length = hm_scenario_text(NULL, 0, g->scenario);
        char *text = test_malloc((size_t)length + 1);
        hm_scenario_text(text, length + 1, g->scenario);
        game *copy = begin(fixture, "%s", text);
        test_free(text);
        assert_true(fingerprint_of(g) == fingerprint_of(copy));
        assert_true(hm_state_hash(g->state) == hm_state_hash(copy->state));
    }
}

static void meta_maps_come_back_as_json(void **fixture)
{
    game *g = begin(
        fixture, BASIC
        "meta: {Level: 3}, data: {types: {cavalry: {meta: {sprite: horse.png}}}},"
        " sides: {0: {meta: {flag: true}, units: [{id: x, type: cavalry, meta: {xp: 1.5}}]}}}");
    hm_scenario_info info = {0};
    hm_side side = {0};
    hm_scenario_describe(&info, g->scenario);
    hm_side_get(&side, g->state, 0);
    assert_non_null(strstr(info.meta, "\"Level\""));
    assert_non_null(strstr(side.meta, "true"));
    assert_non_null(strstr(unit_named(g, "x").meta, "1.5"));
    assert_non_null(strstr(unit_named(g, "x").type_meta, "\"horse.png\""));
    assert_string_equal(unit_named(g, "inf1").meta, "");
}

static void made_up_ids_avoid_given_ones_and_never_look_like_squares(void **fixture)
{
    game *g = begin(fixture,
                    BASIC "data: {types: {artillery: {prefix: a}}},"
                          " sides: {0: {units: [{type: infantry}, {id: INF1, type: cavalry}]}}}");
    assert_int_equal(hm_unit_find(g->scenario, "inf2"), 0);
    assert_int_equal(hm_unit_find(g->scenario, "inf1"), 1);
    assert_string_equal(unit_named(g, "a-1").type, "artillery");
}

static void faults_in_the_common_keys_are_named(void **fixture)
{
    assert_problem(fixture, "scenario.too-few-sides", BASIC "sides: [{name: Blue}]}");
    assert_problem(fixture, "scenario.duplicate-name", BASIC "sides: {1: {name: BLUE}}}");
    assert_problem(fixture, "scenario.reserved-name", BASIC "sides: {1: {name: Dice}}}");
    assert_problem(fixture, "scenario.bad-edge", BASIC "sides: {1: {edge: south}}}");
    assert_problem(fixture, "scenario.bad-symbol",
                   BASIC "data: {types: {infantry: {symbol: In}}}}");
    assert_problem(fixture, "scenario.too-many-units",
                   BASIC "sides: {1: {army: {pieces: {infantry: 1280}}}}}");
    assert_problem(fixture, "scenario.wrong-kind",
                   "{format: 1, rules: checkerboard, pieces: {infantry: 1}}");
    assert_problem(fixture, "load.missing-key", "{format: 1, rules: checkerboard}");
    game *g = assert_problem(
        fixture, "scenario.duplicate-name",
        BASIC "sides: {1: {units: [{id: x, type: infantry}, {id: X, type: cavalry}]}}}");
    assert_string_equal(g->error.path, "sides[1].units[1].id");
    g = assert_problem(fixture, "load.unknown-near", "{format: 1, rules: chequerboard, sides: []}");
    assert_non_null(strstr(g->text, "did you mean 'checkerboard'?"));
}

static void count_problem(void *count, const hm_error *problem)
{
    *(int *)count += problem->line > 0 && *problem->path;
}

static void every_problem_is_reported_with_its_place(void **fixture)
{
    static const char yaml[] = "format: 1\nrules: checkerboard\nterrain: {wods: d4, hill: z9}\n"
                               "sides:\n- units: [{type: infantry, quallity: guard}]\n"
                               "- units: [{type: lancer}]\n";
    int count = 0;
    hm_scenario *scenario = NULL;
    hm_load_options options = {.report = count_problem, .context = &count};
    (void)fixture;
    assert_int_equal(hm_scenario_parse(&scenario, yaml, sizeof yaml - 1, &options, NULL),
                     HM_ERROR_INVALID);
    assert_null(scenario);
    assert_int_equal(count, 4);
}

static void text_from_memory_reads_no_file(void **fixture)
{
    assert_problem(fixture, "load.files-forbidden", "{extends: '%s/docs/examples/rosebud.yaml'}",
                   HM_SOURCE_DIR);
}

static void maps_that_differ_only_in_letter_case_have_their_own_fingerprints(void **fixture)
{
    static const char yaml[] = "{format: 1, rules: operational, sides: [{units: []}, {units: []}],"
                               " data: {terrain: {wheat: {symbol: w}, wall: {symbol: W}}}, map: "
                               "[..%c., ...., ...., ....]}";
    assert_true(fingerprint_of(begin(fixture, yaml, 'w')) !=
                fingerprint_of(begin(fixture, yaml, 'W')));
}

static void a_unit_may_have_a_name_beside_its_id(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, umpire: true, sides: ["
                    "{headquarters: d1, units: [{id: a, name: 1st Guards, type: cavalry, at: a1}]},"
                    "{headquarters: d8, units: [{id: b, type: infantry, at: a8}]}]}");
    assert_string_equal(unit_named(g, "a").title, "1st Guards");
    assert_string_equal(unit_named(g, "b").title, "");
    assert_int_equal(unit_named(g, "a").arm, HM_ARM_CAVALRY);
    assert_int_equal(unit_named(g, "extra1").arm, HM_NONE);
}

/* 227 lines of 9 points are 2,043, which leaves room for 5 more. */
static void terrain_has_a_limit_to_its_points_in_all(void **fixture)
{
    static const char format[] =
        "{extends: onehour/bridge, terrain: [&a {type: hill, width: 1, line: [[1,1], [2,1], [3,1], "
        "[4,1], [5,1], [6,1], [7,1], [8,1], [9,1]]}%s, {type: hill, width: 1, line: [[1,1], [2,1], "
        "[3,1], [4,1], [5,1]%s]}]}";
    char copies[226 * 3 + 1] = "";
    for (size_t i = 0; i < sizeof copies - 1; i++)
        copies[i] = ",*a"[i % 3];
    begin(fixture, format, copies, "");
    assert_problem(fixture, "scenario.too-many-points", format, copies, ", [6,1]");
}

static int blocks_wanted;

static void load_with_more_blocks(hm_builder *builder)
{
    hm_toy_rules.load(builder);
    hm_block empty = builder->scenario->blocks[1];
    empty.count = 0;
    for (int count = 2; count < blocks_wanted; count++) /* the toy has two */
        hm_add_block(builder, empty);
}

static void a_rule_set_with_too_many_blocks_is_refused(void **unused)
{
    (void)unused;
    hm_rules rules = hm_toy_rules;
    rules.load = load_with_more_blocks;
    const hm_registry registry = {&(const hm_rules *){&rules}, 1};
    hm_error error = {0};
    for (blocks_wanted = HM_MAX_BLOCKS - HM_ENGINE_BLOCKS; blocks_wanted < HM_MAX_BLOCKS;
         blocks_wanted++) {
        hm_scenario *scenario = NULL;
        assert_int_equal(hm_scenario_parse_by(&scenario, &registry, hm_toy_scenario,
                                              (int32_t)strlen(hm_toy_scenario), NULL, &error),
                         blocks_wanted + HM_ENGINE_BLOCKS <= HM_MAX_BLOCKS ? HM_OK
                                                                           : HM_ERROR_INVALID);
        hm_scenario_free(scenario);
    }
    assert_string_equal(error.message.key, "scenario.too-many-blocks");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(handles_may_be_freed_in_any_order),
        GAME_TEST(the_fingerprint_follows_the_data_and_not_its_spelling),
        GAME_TEST(every_bundled_scenario_stands_alone_as_text),
        GAME_TEST(meta_maps_come_back_as_json),
        GAME_TEST(made_up_ids_avoid_given_ones_and_never_look_like_squares),
        GAME_TEST(faults_in_the_common_keys_are_named),
        GAME_TEST(every_problem_is_reported_with_its_place),
        GAME_TEST(text_from_memory_reads_no_file),
        GAME_TEST(maps_that_differ_only_in_letter_case_have_their_own_fingerprints),
        GAME_TEST(a_unit_may_have_a_name_beside_its_id),
        GAME_TEST(terrain_has_a_limit_to_its_points_in_all),
        cmocka_unit_test(a_rule_set_with_too_many_blocks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
