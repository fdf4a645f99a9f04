/* What the scouts report, and the events by which a host follows each change. */
#include "raid/county.h"

#include <string.h>

enum {
    UNION,
    CONFEDERACY
};

/* The type of the marker that shows a viewer what the command in `from` heard of `at`, or "". */
static const char *report(game *g, int viewer, const char *from, const char *at)
{
    hm_state *view = NULL;
    hm_feature feature = {0};
    const char *type = "";
    assert_int_equal(hm_state_new(&view, g->scenario), HM_OK);
    assert_int_equal(hm_state_view(view, g->state, viewer), HM_OK);
    for (int i = 0; hm_feature_get(&feature, view, i) == HM_OK; i++)
        if (feature.place == hm_place_find(g->scenario, at) && strcmp(feature.name, from) == 0)
            type = feature.type;
    hm_state_free(view);
    return type;
}

static void the_first_mornings_scouts_count_starting_losses(void **fixture)
{
    game *g =
        raid(fixture, SQUADRON("a", "Ash"), LONE_WITH("b", "company", "Birch", "losses: 3"), "");
    assert_attribute(g, "Birch", "enemy-strength", "weaker"); /* 7 to 12 */
    g = raid(fixture, LONE_WITH("a", "squadron", "Ash", "losses: 6"), LONE("b", "company", "Birch"),
             "");
    assert_attribute(g, "Birch", "enemy-strength", "stronger"); /* 10 to 6 */
}

static void each_command_has_its_own_report(void **fixture)
{
    game *g = raid(fixture,
                   SQUADRON("a", "Ash") HORSE("iowa", "Glen", "") HORSE("ohio", "Cedar", "")
                       HORSE("maine", "Cedar", ""),
                   FOOT("foot", "Birch", ""), "");
    assert_string_equal(report(g, UNION, "Ash", "Birch"), "stronger-enemy"); /* 55 to 12 */
    assert_string_equal(report(g, UNION, "Glen", "Birch"), "equal-enemy");   /* to 65 */
    assert_string_equal(report(g, UNION, "Cedar", "Birch"), "weaker-enemy"); /* to 130 */
    assert_string_equal(report(g, CONFEDERACY, "Ash", "Birch"), "");
    assert_attribute(g, "Birch", "enemy-strength", "weaker");
    play(g, "move ohio Mill; move maine Dale; end; end; end; end");
    assert_said(g, "scouts from Ash find the enemy at Birch: infantry, stronger");
    assert_said(g, "scouts from Mill find the enemy at Birch: infantry, equal");
    assert_said(g, "scouts from Dale find no enemy near");
    assert_string_equal(report(g, UNION, "Cedar", "Birch"), "");
}

static void a_report_that_lapses_is_told(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), LONE("b", "company", "Birch"), "");
    play(g, "move a North; end; end");
    assert_said(g, "the report from Birch is out of date");
    assert_said(g, "the report from Ash is out of date");
}

static void a_column_is_no_longer_bound_for_the_box_that_it_has_reached(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch"), BYSTANDER, "");
    play(g, "move a Cedar; end");
    assert_attribute(g, "a", "bound-for", "Cedar");
    play(g, "end");
    assert_string_equal(prompt_of(g).message.key, "raid.ask-collect");
    assert_string_not_equal(attribute_of(g, "a", "bound-for"), "Cedar");
}

static void a_battles_end_names_those_who_leave_it_and_the_side_that_scores(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""),
                   LONE_WITH("b", "company", "Birch", "disordered: true"), "");
    play(g, "wait iowa; move iowa Birch; end; end");
    assert_said(g, "10 to Union for figures killed");
    assert_int_equal(count_told(g, "raid.disengaged"), 6);
}

static void points_given_away_for_activation_are_told_as_the_unions(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), HORSE("horse", "Yard", ""),
                   "data: {pool: {start: 45}}");
    play(g, "end; activate horse");
    assert_said(g, "that will give Union 15 points");
}

static void each_die_of_the_deal_tells_both_boxes_that_it_changes(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: raid, map: {size: [9, 9], counters: [10, 20, 30], boxes: {"
                    " A: {at: [1, 1], supplies: true}, B: {at: [5, 5], supplies: true},"
                    " C: {at: [8, 8], supplies: true}}}, sides: ["
                    " {nation: union, units: [" SQUADRON(
                        "a", "A") "]},"
                                  " {nation: confederacy, units: [" SQUADRON("b", "C") "]}]}");
    play(g, "roll 3");
    assert_said(g, "the supplies at A are worth 30");
    assert_said(g, "the counter worth 10 waits at C");
    play(g, "roll 1");
    assert_said(g, "the supplies at B are worth 20");
    assert_said(g, "the supplies at C are worth 10");
    assert_int_equal(count_told(g, "raid.counter-moved"), 0);
}

/* Asserts that the last action had so many events with a key, and that they make up one group. */
static void assert_simultaneous(const game *g, const char *key, int count)
{
    hm_event event = {0};
    int group = HM_NONE, found = 0, members = 0;
    for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++)
        if (strcmp(event.message.key, key) == 0) {
            group = found++ == 0 ? event.group : group;
            assert_int_equal(event.group, group);
        }
    for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++)
        members += event.group == group;
    assert_int_equal(found, count);
    assert_int_equal(members, count);
}

static void what_a_whole_regiment_does_is_told_as_one(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash") HORSE("iowa", "Ash", "") SQUADRON("b", "Elm"),
                   FOOT("foot", "Glen", "") BYSTANDER, "");
    play(g, "join iowa a");
    assert_simultaneous(g, "raid.follows", 6);
    play(g, "move a North; end; activate foot");
    assert_simultaneous(g, "raid.activated", 6);
    play(g, "end");
    assert_simultaneous(g, "raid.marched", 7);
    assert_simultaneous(g, "raid.reached-safety", 7);
    assert_simultaneous(g, "raid.report-lapsed", 2);
}

static void flags_that_are_brought_home_are_told_with_their_points(void **fixture)
{
    game *g = raid(fixture,
                   LONE_WITH("a", "squadron", "Ash", "captured-flags: 2") SQUADRON("b", "Elm")
                       SQUADRON("c", "Birch"),
                   BYSTANDER, "");
    play(g, "move a North; end; end");
    assert_int_equal(count_told(g, "raid.flags-home"), 1);
    assert_attribute(g, "Union", "flags-captured", "10");
    play(g, "move b South; end; end");
    assert_int_equal(count_told(g, "raid.flags-home"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_first_mornings_scouts_count_starting_losses),
        GAME_TEST(each_command_has_its_own_report),
        GAME_TEST(a_report_that_lapses_is_told),
        GAME_TEST(a_column_is_no_longer_bound_for_the_box_that_it_has_reached),
        GAME_TEST(a_battles_end_names_those_who_leave_it_and_the_side_that_scores),
        GAME_TEST(points_given_away_for_activation_are_told_as_the_unions),
        GAME_TEST(each_die_of_the_deal_tells_both_boxes_that_it_changes),
        GAME_TEST(what_a_whole_regiment_does_is_told_as_one),
        GAME_TEST(flags_that_are_brought_home_are_told_with_their_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
