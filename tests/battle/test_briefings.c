/* What a side is told of how it may still win. */
#include "battle/five.h"

#include <stdio.h>
#include <string.h>

/* Each line of a side's briefing as its key and then its numbers, but for the side itself. */
static const char *prospects(game *g, int side)
{
    hm_event event = {0};
    hm_arg arg = {0};
    int length = 0;
    *g->told = '\0';
    assert_int_equal(hm_briefing(g->events, g->state, HM_OBJECT_SIDE, side), HM_OK);
    for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++) {
        length += snprintf(g->told + length, sizeof g->told - length, "%s%s", i > 0 ? "; " : "",
                           strchr(event.message.key, '.') + 1);
        for (int k = 0; hm_message_arg(&arg, &event.message, k) == HM_OK; k++)
            if (arg.type == HM_VALUE_NUMBER || arg.type == HM_VALUE_SIGNED)
                length += snprintf(g->told + length, sizeof g->told - length, " %d", arg.number);
    }
    return g->told;
}

/* More than half of four is three, and of two is both. */
static void operational_tells_losses_objectives_and_what_breaks_a_tie(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: operational, umpire: true,"
                    " objectives: [{at: c5, holder: Blue}, d5, e5], sides: ["
                    "{name: Blue, objectives-to-win: 2, units: [{type: regular, at: a1},"
                    " {type: regular, at: b1}, {type: commander, at: c1}]},"
                    "{name: Red, units: [{id: u, type: regular, at: a9}, {type: regular, at: b9},"
                    " {type: regular, at: c9}, {type: regular, at: d9}]}]}");
    assert_string_equal(prospects(g, 0),
                        "destroy 3 4; take 2 1; more-objectives 1 0; fewer-losses 0 0; time 20");
    play(g, "umpire-remove u");
    assert_has(prospects(g, 0), "destroy 2 3; take 2 1; more-objectives 1 0; fewer-losses 0 1;");
    assert_string_equal(prospects(g, 1),
                        "destroy 2 2; more-objectives 0 1; fewer-losses 1 0; time 20");
}

static void onehour_tells_each_side_only_its_own_ways(void **fixture)
{
    game *g = begin(
        fixture, "{format: 1, rules: onehour, objectives: [{name: farm, at: [8, 4], diameter: 4},"
                 " {name: mill, at: [18, 18], diameter: 4}], sides: ["
                 "{name: Blue, victory: {hold: [farm, mill], destroy: 1, leave: {units: 2, edge:"
                 " north}}, units: [{type: cavalry, at: [8, 4]}], reserves: [{type: cavalry}]},"
                 "{name: Red, victory: {destroy: 5}, units: [{type: infantry, at: [10, 33]},"
                 " {type: infantry, at: [20, 33]}]}]}");
    assert_string_equal(prospects(g, 0),
                        "leave 2; destroy 1 2; hold 2 1; fewer-losses 0 0; time 15");
    assert_string_equal(prospects(g, 1), "destroy 2 2; fewer-losses 0 0; time 15");
}

#define SCORED                                                                                     \
    "scoring: [{side: Blue, holds: camp, points: 2}, {side: Red, destroys: {}, points: 5},"        \
    " {side: Red, holds: waste, each: game, points: 7}],"                                          \
    " triggers: [{when: {turn: 3}, do: [{score: {side: Blue, points: 3}},"                         \
    " {score: {side: Red, points: 4}}]}, {when: {flag: won}, do: {end: {winner: Red}}},"           \
    " {when: {turn: 4}, do: {flag: won}}], victory: {standard: false, score: 30, margin: 6}"

static void a_script_tells_each_side_only_its_own_ways_in_any_rule_set(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, SCORED);
        assert_string_equal(prospects(g, 0), "score 0; way-hold 2; way-trigger 3; way-to-win 30; "
                                             "way-to-win-at-end 4 6; time 4");
        assert_string_equal(prospects(g, 1),
                            "score 0; way-destroy 5; way-hold-at-end 7; way-trigger 4; trigger; "
                            "way-to-win 30; way-to-win-at-end 4 6; time 4");
        pass_until(g, 3);
        assert_has(prospects(g, 0), "score 7; way-hold 2; way-to-win 30;");
        briefing_on(g, NULL);
        assert_int_equal(count_told(g, "script.way-trigger"), 2);
        assert_int_equal(count_told(g, "prospect.trigger"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(operational_tells_losses_objectives_and_what_breaks_a_tie),
        GAME_TEST(onehour_tells_each_side_only_its_own_ways),
        GAME_TEST(a_script_tells_each_side_only_its_own_ways_in_any_rule_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
