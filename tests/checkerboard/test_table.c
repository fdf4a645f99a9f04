/* What a scenario or the umpire has fixed, what a host is asked, and unsound positions. */
#include "checkerboard/position.h"
#include "rules/checkerboard/state.h"
#include "support/tamper.h"

#define assert_asked(g, text) assert_string_equal(prompt_of(g).message.key, text)
#define THREE_SIDES                                                                                \
    "{format: 1, rules: checkerboard, umpire: true, first: Blue, allotment: {}, sides: ["          \
    "{name: Blue, edge: south, headquarters: d1, units: [{id: a, type: infantry, at: d2}]},"       \
    "{name: Green, edge: west, headquarters: a4, units: [{id: b, type: infantry, at: b4}]},"       \
    "{name: Red, edge: north, headquarters: d8, units: [{id: c, type: infantry%s}]}]}"

static void the_turn_of_a_side_that_is_put_out_passes_to_the_next(void **fixture)
{
    game *g = begin(fixture, THREE_SIDES, ", at: d7");
    play(g, "umpire-remove a");
    assert_to_act(g, "Green");
    assert_phase(g, "move");
}

static void a_side_that_is_out_before_play_does_not_move_first(void **fixture)
{
    game *g = begin(fixture, THREE_SIDES, "");
    play(g, "umpire-remove a; place c d8");
    assert_to_act(g, "Green");
}

static void no_terrain_may_shut_infantry_out_of_a_headquarters(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, allotment: {rough: 1, town: 1},"
                    " data: {terrain: {rough: {barred-to: [infantry]}}}, sides: ["
                    "{headquarters: d3, units: [{type: infantry}]}, {units: [{type: infantry}]}]}");
    assert_refused(g, "terrain rough d3", "checkerboard.terrain-on-piece");
    assert_legal(g, "terrain rough e3");
}

static void the_defender_is_asked_for_kills_and_then_for_retreats(void **fixture)
{
    game *g = position(fixture, "a cavalry d4", "x infantry d5, y cavalry d5, z artillery d5", "");
    assert_asked(g, "checkerboard.ask-move");
    play(g, "end; attack a d5; roll 6; roll 5");
    assert_to_act(g, "Red");
    assert_asked(g, "checkerboard.ask-remove");
    play(g, "remove x");
    assert_asked(g, "checkerboard.ask-retreat");
}

static void a_position_that_contradicts_itself_is_unsound(void **fixture)
{
    game *g = position(fixture, "a infantry d4", "foe infantry d5", "");
    assert_contradiction(g, "units.at", 0, HM_NONE, "at");
    assert_contradiction(g, "units.status", 0, HM_UNIT_WAITING, "status");
    assert_contradiction(g, "sides.headquarters", 0, HM_NONE, "headquarters");
    assert_contradiction(g, "sides.terrain-left", 0, 1, "terrain-left");
    play(g, "end; attack a d5");
    assert_contradiction(g, "turn.squares-left", 0, 1, "squares-left");
    assert_contradiction(g, "attack.attacker", 0, HM_NONE, "attacker");
}

/* Eight squares of baseline hold four pieces each. */
static void no_more_is_bought_than_the_baseline_holds(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: checkerboard, sides: [{name: Blue, points: 500}, "
                             "{name: Red, points: 500}]}");
    for (int i = 0; i < 32; i++)
        play(g, "buy infantry regular");
    assert_to_act(g, "Red");
}

static void no_cavalry_is_bought_for_a_baseline_of_woods(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: checkerboard, sides: [{points: 40}, {points: 40}],"
                             " terrain: {woods: [a1, b1, c1, d1, e1, f1, g1, h1]}}");
    assert_refused(g, "buy cavalry regular", "checkerboard.no-room");
    assert_legal(g, "buy infantry regular");
}

static void an_attacks_dice_and_bonus_are_told_before_the_roll(void **fixture)
{
    game *g = position(fixture, "a infantry d4 guard", "foe infantry d5", "");
    play(g, "end; attack a d5");
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 2); /* one die, and +1 for a guard */
}

#define STACKED "foe infantry d5, horse cavalry d5, far infantry g7"

static void nothing_is_left_of_an_attack_or_a_roll_off_between_attacks(void **fixture)
{
    game *g = position(fixture, "a infantry d4", STACKED, "options: {turn-limit: 5}");
    assert_contradiction(g, "attack.kills", 0, 1, "target");
    assert_contradiction(g, "attack.retreats", 0, 1, "target");
    assert_contradiction(g, "attack.target", 0, hm_place_find(g->scenario, "d5"), "target");
    assert_contradiction(g, "attack.attacker", 0, 0, "attacker");
    assert_contradiction(g, "attack.dice", 0, 1, "attacker");
    assert_contradiction(g, "roll-off.waiting", 0, 1, "roll-off");
    assert_contradiction(g, "step.to-act", 0, 1, "to-act");
    assert_contradiction(g, "step.turn", 0, 6, "turn");
    assert_contradiction(g, "step.phase", 0, PHASE_WITHDRAW, "phase");
    assert_contradiction(g, "sides.headquarters", 0, hm_place_find(g->scenario, "h8"),
                         "headquarters");
}

static void an_attack_is_on_an_enemy_square_and_takes_no_more_than_is_there(void **fixture)
{
    game *g = position(fixture, "a infantry d4", STACKED, "");
    play(g, "end; attack a d5");
    assert_contradiction(g, "attack.attacker", 0, hm_unit_find(g->scenario, "far"), "attacker");
    assert_contradiction(g, "attack.target", 0, HM_NONE, "target");
    assert_contradiction(g, "attack.target", 0, hm_place_find(g->scenario, "d4"), "target");
    assert_contradiction(g, "attack.target", 0, hm_place_find(g->scenario, "d6"), "target");
    assert_contradiction(g, "attack.kills", 0, 3, "kills");
    assert_contradiction(g, "attack.retreats", 0, 3, "kills");
    assert_contradiction(g, "step.faces", 0, 5, "faces");
    play(g, "roll 6");
    assert_contradiction(g, "attack.kills", 0, 0, "kills");
    assert_contradiction(g, "attack.retreats", 0, 2, "kills");
    assert_contradiction(g, "attack.target", 0, hm_place_find(g->scenario, "g7"), "kills");
    assert_contradiction(g, "step.to-act", 0, 0, "to-act");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_turn_of_a_side_that_is_put_out_passes_to_the_next),
        GAME_TEST(a_side_that_is_out_before_play_does_not_move_first),
        GAME_TEST(no_terrain_may_shut_infantry_out_of_a_headquarters),
        GAME_TEST(the_defender_is_asked_for_kills_and_then_for_retreats),
        GAME_TEST(a_position_that_contradicts_itself_is_unsound),
        GAME_TEST(no_more_is_bought_than_the_baseline_holds),
        GAME_TEST(no_cavalry_is_bought_for_a_baseline_of_woods),
        GAME_TEST(an_attacks_dice_and_bonus_are_told_before_the_roll),
        GAME_TEST(nothing_is_left_of_an_attack_or_a_roll_off_between_attacks),
        GAME_TEST(an_attack_is_on_an_enemy_square_and_takes_no_more_than_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
