/* Zones, the ways to score, and winning by it. */
#include "battle/field.h"

#include <string.h>

static void a_zone_is_a_feature_in_each_of_its_places(void **fixture)
{
    game *g = begin_field(
        fixture, "zones: {south: null, gate: null,"
                 " farm: {at: [a7, {from: b6, to: a5}], holder: Blue, meta: {roof: red}}}");
    static const char *const cells[] = {"a5", "b5", "a6", "b6", "a7"};
    hm_feature marker = {0};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(hm_feature_get(&marker, g->state, i), HM_OK);
        assert_int_equal(marker.place, hm_place_find(g->scenario, cells[i]));
        assert_string_equal(marker.meta, "{\"roof\":\"red\"}");
    }
    assert_int_equal(hm_feature_get(&marker, g->state, 5), HM_ERROR_ARGUMENT);
    assert_string_equal(holder_of(g, "farm"), "Blue");
}

static void every_picture_shows_a_zone(void **fixture)
{
    static char picture[1 << 16];
    game *g = begin_field(fixture, "name: Pictures");
    hm_state_text(picture, sizeof picture, g->state, NULL);
    assert_has(picture, "Zone farm, held by Red: c2 c3\nZone gate: g4\n");
    hm_state_svg(picture, sizeof picture, g->state, NULL, NULL);
    assert_has(picture, ">farm<");
    assert_has(picture, ">gate<");
    hm_state_json(picture, sizeof picture, g->state, NULL, 0);
    assert_has(
        picture,
        "\"type\":\"zone\",\"form\":\"marker\",\"name\":\"farm\",\"side\":\"Red\",\"at\":\"c2\"");
}

static void a_zone_changes_hands_only_to_a_side_that_is_alone_in_it(void **fixture)
{
    game *g = begin_field(fixture, "name: The farm");
    play(g, "move anna c2; end; end");
    assert_string_equal(holder_of(g, "farm"), "Red");
    play(g, "move boris c4");
    assert_has(g->told, "script.zone-taken farm falls to Blue");
    play(g, "end; end; move anna c1");
    assert_string_equal(holder_of(g, "farm"), "Blue");
}

static void a_zone_pays_as_each_turn_ends_or_once_after_the_last(void **fixture)
{
    game *g = begin_field(fixture, "scoring: [{side: Red, holds: farm, points: 2, each: turn},"
                                   " {side: Blue, holds: south, points: 13, each: game},"
                                   " {side: Blue, holds: farm, points: 50}]");
    play(g, FIVE_ROUNDS);
    assert_attribute(g, "Red", "score", "10");
    assert_attribute(g, "Blue", "score", "0");
    play(g, ROUND);
    assert_attribute(g, "Red", "score", "12");
    assert_attribute(g, "Blue", "score", "13");
    assert_result(g, "Blue", "script.higher-score");
}

static void a_loss_pays_once_by_every_line_that_it_meets(void **fixture)
{
    game *g = begin_field(fixture, "umpire: true, scoring: [{side: Blue, destroys: {}},"
                                   " {side: Blue, destroys: {tag: guard}, points: 4},"
                                   " {side: Blue, destroys: {in: farm}, points: -2}]");
    play(g, "end; fire anna boris; roll 6;" ROUND);
    assert_attribute(g, "Blue", "score", "3");
    play(g, "umpire-remove carl");
    assert_attribute(g, "Blue", "score", "4");
    play(g, "umpire-remove anna"); /* a guard, but its own */
    assert_attribute(g, "Blue", "score", "4");
}

static void a_unit_that_reaches_its_exit_leaves_and_scores(void **fixture)
{
    game *g = begin_field(fixture,
                          "scoring: [{side: Blue, exits: {type: horse}, zone: gate, points: 3}]");
    play(g, "move ney g4");
    assert_has(g->told, "script.exited ney leaves by gate");
    assert_attribute(g, "Blue", "score", "3");
    play(g, "end; end; move dora g4");
    assert_string_equal(units_that_are(g, HM_UNIT_LEFT), "ney");
}

#define RED_SCORES_ONE "scoring: [{side: Red, holds: farm}]"

static void the_winning_score_wins_at_once(void **fixture)
{
    game *g = begin_field(fixture, RED_SCORES_ONE ", victory: {score: 2}");
    play(g, ROUND ";" ROUND);
    assert_result(g, "Red", "script.score-reached");
    assert_int_equal(hm_turn(g->state), 2);
}

static void level_sides_play_on_past_the_winning_score(void **fixture)
{
    game *g = begin_field(fixture, "scoring: [{side: Red, holds: farm}, {side: Blue, holds: south},"
                                   " {side: Blue, destroys: {}}], victory: {score: 1}");
    play(g, ROUND "; end; fire anna boris; roll 5");
    assert_result(g, "Blue", "script.score-reached");
}

static void a_lead_smaller_than_the_margin_is_a_draw(void **fixture)
{
    game *g = begin_field(fixture, RED_SCORES_ONE ", victory: {margin: 6}");
    play(g, SIX_ROUNDS);
    assert_result(g, "Red", "script.higher-score");
    g = begin_field(fixture, RED_SCORES_ONE ", victory: {margin: 7}");
    play(g, SIX_ROUNDS);
    assert_result(g, "nobody", "script.drawn");
}

static void level_scores_are_left_to_the_rule_book_unless_there_is_a_margin(void **fixture)
{
    game *g = begin_field(fixture, "umpire: true, scoring: [{side: Red, holds: gate}]");
    play(g, "umpire-remove dora;" SIX_ROUNDS);
    assert_result(g, "Blue", "battle.fewer-losses");
    g = begin_field(fixture,
                    "umpire: true, scoring: [{side: Red, holds: gate}], victory: {margin: 1}");
    play(g, "umpire-remove dora;" SIX_ROUNDS);
    assert_result(g, "nobody", "script.drawn");
}

static void without_the_standard_victory_the_turn_limit_still_ends_the_game(void **fixture)
{
    game *g = begin_field(fixture, RED_SCORES_ONE ", umpire: true, victory: {standard: false}");
    play(g, "umpire-remove boris; umpire-remove carl; umpire-remove dora;" SIX_ROUNDS);
    assert_result(g, "Red", "script.higher-score");
}

static void the_briefing_gives_the_prologue_and_each_way_to_score(void **fixture)
{
    game *g = begin_field(
        fixture,
        "scoring: [{side: Red, holds: farm}, {side: Red, holds: gate, each: game, points: 5},"
        " {side: Red, destroys: {tag: [british, guard]}, points: 2},"
        " {side: Blue, exits: {}, zone: gate}], victory: {score: 9, margin: 2},"
        " triggers: [{do: {say: It has rained}},"
        " {name: Nightfall, when: {turn: 6}, do: [{say: Dusk}, {score: {side: Blue, points: "
        "4}}]}]");
    assert_string_equal(
        briefing_on(g, NULL),
        "script.say It has rained\n"
        "script.way-hold Red will score +1 for holding farm at the end of each turn\n"
        "script.way-hold-at-end Red will score +5 for holding gate at the end\n"
        "script.way-destroy Red will score +2 for each enemy destroyed (tag british or guard)\n"
        "script.way-exit Blue will score +1 for each unit that leaves by gate (any)\n"
        "script.way-trigger Blue will score +4 on: Nightfall\n"
        "script.way-to-win a side wins at once on reaching 9\n"
        "script.way-to-win-at-end after turn 6, a lead of 2 or more wins\n");
    assert_string_equal(briefing_on(begin_field(fixture, "zones: null"), NULL), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_zone_is_a_feature_in_each_of_its_places),
        GAME_TEST(every_picture_shows_a_zone),
        GAME_TEST(a_zone_changes_hands_only_to_a_side_that_is_alone_in_it),
        GAME_TEST(a_zone_pays_as_each_turn_ends_or_once_after_the_last),
        GAME_TEST(a_loss_pays_once_by_every_line_that_it_meets),
        GAME_TEST(a_unit_that_reaches_its_exit_leaves_and_scores),
        GAME_TEST(the_winning_score_wins_at_once),
        GAME_TEST(level_sides_play_on_past_the_winning_score),
        GAME_TEST(a_lead_smaller_than_the_margin_is_a_draw),
        GAME_TEST(level_scores_are_left_to_the_rule_book_unless_there_is_a_margin),
        GAME_TEST(without_the_standard_victory_the_turn_limit_still_ends_the_game),
        GAME_TEST(the_briefing_gives_the_prologue_and_each_way_to_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
