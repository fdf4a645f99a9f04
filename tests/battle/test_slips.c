/* What is wrong with a script is told as it loads. */
#include "base/integer.h"
#include "battle/field.h"

#include <stdio.h>

#define RULE(keys) "house-rules: [{" keys "}]"
#define UNITS(selector) RULE("stat: move, add: 1, units: " selector)
#define WHEN(condition) "triggers: [{when: " condition ", do: {flag: alarm}}]"
#define DO(effect) "triggers: [{do: " effect "}]"

static void each_slip_is_named(void **fixture)
{
    static const char *const cases[][2] = {
        {UNITS("{in: fram}"), "unknown zone 'fram'; did you mean 'farm'"},
        {UNITS("{tag: brittish}"), "unknown tag 'brittish'; did you mean 'british'"},
        {UNITS("{id: nay}"), "unknown unit 'nay'"},
        {UNITS("{side: Green}"), "unknown side 'Green'"},
        {UNITS("{side: own}"), "unknown side 'own'"},
        {UNITS("{type: camel}"), "unknown type 'camel'"},
        {UNITS("{arm: navy}"), "unknown arm 'navy'"},
        {UNITS("{attributes: {hits: 1}}"), "unknown attribute 'hits'"},
        {UNITS("{attributes: {spent: maybe}}"), "yes or no"},
        {UNITS("{tags: british}"), "unknown key 'tags'; did you mean 'tag'"},
        {UNITS("{quality: guard}"), "'quality' has no meaning in the skirmish rules"},
        {UNITS("{type: gun}"), "script.matches-nobody"},
        {UNITS("{tag: british, side: Red}"), "script.matches-nobody"},
        {UNITS("{tag: british, not: {type: foot}}"), "script.matches-nobody"},
        {UNITS("{near: {units: {near: {units: {}, within: 1}}, within: 1}}"),
         "script.near-in-near"},
        {UNITS("{near: {units: {}}}"), "'within'"},
        {WHEN("{flag: alarum}"), "unknown flag 'alarum'"},
        {WHEN("{holds: mill}"), "unknown zone 'mill'"},
        {WHEN("{side: Red}"), "'side' goes only with 'holds'"},
        {WHEN("{at-least: 2}"), "'at-least' goes only with"},
        {WHEN("{count: {}, lost: {}}"), "give one of count, lost or score"},
        {WHEN("{turn: {from: 4, to: 3}}"), "script.empty-range"},
        {WHEN("{turn: {to: 3, every: 4}}"), "script.empty-range"},
        {WHEN("{turn: 0}"), "out of range"},
        {DO("{clear: alarm}"), "unknown flag 'alarm'"},
        {DO("{say: A, flag: up}"), "script.needs-one-of"},
        {DO("{arrive: {id: ney}}"), "script.nobody-to-arrive"},
        {DO("{end: {winner: Green}}"), "unknown side 'Green'"},
        {DO("{terrain: {zone: farm, type: open}}"), "script.no-meaning"},
        {DO("{set: {units: {}, attributes: {at: a1}}}"), "unknown attribute 'at'"},
        {"triggers: [{when: {turn: 2}}]", "'do'"},
        {"triggers: [{at: noon, do: {say: A}}]", "unknown moment 'noon'"},
        {"triggers: [{chance: {needed: 7}, do: {say: A}}]", "out of range"},
        {"sides: {0: {units: {2: {arrives: later}}}}", "script.never-arrives"},
        {"sides: {0: {units: {2: {arrives: 900}}}}", "script.arrives-too-late"},
        {"sides: {0: {units: {2: {arrives: soon}}}}", "unknown arrival 'soon'"},
        {"zones: {mill: [h9]}", "'h9'"},
        {"zones: {mill: []}", "mill"},
        {RULE("roll: rally, add: 1"), "unknown roll 'rally'"},
        {RULE("stat: speed, add: 1"), "unknown stat 'speed'"},
        {RULE("add: 1"), "give one of roll or stat"},
        {RULE("roll: fire"), "give one of add or dice"},
        {RULE("roll: fire, add: 21"), "out of range"},
        {RULE("roll: fire, set: 1"), "'set' goes only with 'stat'"},
        {RULE("stat: move, add: 1, set: 1"), "give one of add or set"},
        {RULE("stat: move, add: 1, target: {}"), "'target' goes only with 'roll'"},
        {"scoring: [{holds: farm}]", "'side'"},
        {"scoring: [{side: Red}]", "give one of holds, destroys or exits"},
        {"scoring: [{side: Red, exits: {}}]", "'zone'"},
        {"scoring: [{side: Red, destroys: {}, each: turn}]", "'each' goes only with 'holds'"},
        {"scoring: [{side: Blue, destroys: {tag: british}}]", "script.matches-nobody"},
        {"victory: {points: 3}", "unknown key 'points'"},
        {"carry-over: [spent]", "the skirmish rules have no army lists"},
    };
    (void)fixture;
    assert_string_equal(slip_in(UNITS("{in: farm}")), "");
    for (int i = 0; i < HM_COUNT(cases); i++)
        assert_has(slip_in("%s", cases[i][0]), cases[i][1]);
}

/* `item` is repeated, with its number in place of any %d, and put in place of the %s of `whole`. */
static const char *slip_with(const char *whole, const char *item, int count)
{
    static char items[1 << 15];
    int length = 0;
    for (int i = 0; i < count; i++)
        length += snprintf(items + length, sizeof items - length, item, i);
    return slip_in(whole, items);
}

static void each_limit_can_be_reached_and_not_passed(void **fixture)
{
    static const struct {
        const char *whole, *item;
        int most;
        const char *told;
    } limits[] = {
        {"zones: {%s}", "z%d: a1, ", 64 - 3, "64"},
        {"sides: {0: {units: {2: {tags: [%s]}}}}", "t%d, ", 16, "16"},
        {"house-rules: [%s]", "{roll: fire, add: 1}, ", 64, "64"},
        {"data: {house-rules: [{roll: fire, add: 1}]}, house-rules: [%s]", "{roll: fire, add: 1}, ",
         63, "64 house rules"},
        {"triggers: [%s]", "{do: {say: A}}, ", 128, "128"},
        {"triggers: [{do: [%s]}]", "{say: A}, ", 32, "32"},
        {"triggers: [%s]", "{do: {flag: f%d}}, ", 64, "64 flags"},
        {"scoring: [%s]", "{side: Red, holds: farm}, ", 64, "64"},
        {"triggers: [{when: [%s], do: {say: A}}]", "{}, ", 2047, "2048 selectors and conditions"},
        {"triggers: [{do: {say: %s}}]", "a", 255, "255 bytes"},
        {"triggers: [{meta: {k: %s}, do: {say: A}}]", "a", 255 - sizeof "{'k':''}" + 1,
         "255 bytes"},
    };
    (void)fixture;
    for (int i = 0; i < HM_COUNT(limits); i++) {
        assert_string_equal(slip_with(limits[i].whole, limits[i].item, limits[i].most), "");
        assert_has(slip_with(limits[i].whole, limits[i].item, limits[i].most + 1), limits[i].told);
    }
}

static void count_problem(void *context, const hm_error *problem)
{
    (void)problem;
    ++*(int *)context;
}

static void sending_for_nobody_is_one_problem_whatever_the_cause(void **fixture)
{
    static const char *const selectors[] = {"{type: cavalry}", "{type: artillery}"};
    (void)fixture;
    for (int i = 0; i < 2; i++) {
        hm_scenario *scenario = NULL;
        char yaml[512];
        int count = 0;
        const hm_load_options options = {.report = count_problem, .context = &count};
        const int length =
            snprintf(yaml, sizeof yaml,
                     "{format: 1, rules: operational, triggers: [{do: {arrive: %s}}], sides: ["
                     "{units: [{type: cavalry, at: d3}]}, {units: [{type: regular, at: h9}]}]}",
                     selectors[i]);
        assert_int_not_equal(hm_scenario_parse(&scenario, yaml, length, &options, NULL), HM_OK);
        assert_int_equal(count, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_slip_is_named),
        GAME_TEST(each_limit_can_be_reached_and_not_passed),
        GAME_TEST(sending_for_nobody_is_one_problem_whatever_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
