/* The two optional rules. */
#include "operational/position.h"

#define LOCKING "options: {melee-lock: true}"
#define assert_locked(g, unit, text) assert_attribute(g, unit, "locked", text)

static void an_opposed_roll_adds_seven_less_the_defenders_dice(void **fixture)
{
    game *g = orders(fixture, "inf militia d4", "foe regular d5", "options: {opposed-rolls: true}");
    play(g, "activate inf; fire inf foe; roll 3");
    assert_asked(g, "operational.ask-attack-die");
    play(g, "roll 4");
    assert_asked(g, "operational.ask-defence-die");
    play(g, "roll 4; roll 4"); /* 7 + 7 - 8 */
    assert_in_order(g, "foe");
    next_turn(g);
    play(g, "activate inf; fire inf foe; roll 1; roll 1; roll 1; roll 1"); /* 2 + 7 - 2 */
    assert_disordered(g, "foe");
}

static game *stalled_melee(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = orders(fixture, blue, red, more);
    play(g, "activate inf; melee inf foe; roll 3; roll 3");
    return g;
}

static void nothing_locks_by_default(void **fixture)
{
    game *g = stalled_melee(fixture, "inf foot-dragoons d4", "foe regular d5", "");
    play(g, "end; activate foe");
    assert_legal(g, "move foe d6");
}

static void a_locked_unit_may_only_melee_the_unit_that_holds_it(void **fixture)
{
    game *g = stalled_melee(fixture, "inf foot-dragoons d4, other regular c4", "foe regular d5",
                            "grid: hexes, " LOCKING);
    assert_locked(g, "foe", "yes");
    play(g, "end; activate foe");
    assert_refused(g, "move foe d6", "operational.locked");
    assert_refused(g, "face foe n", "operational.locked");
    assert_refused(g, "fire foe inf", "operational.locked");
    assert_refused(g, "melee foe other", "operational.locked");
    play(g, "melee foe inf; roll 1; roll 1");
    assert_locked(g, "foe", "yes");
    next_turn(g);
    play(g, "activate inf");
    assert_refused(g, "mount inf", "operational.locked");
}

static void a_locked_gun_cannot_fire(void **fixture)
{
    game *g = stalled_melee(fixture, "inf militia d4", "foe artillery d5", LOCKING);
    next_turn(g);
    assert_phase(g, "orders");
}

static void others_may_attack_a_locked_unit_and_its_retreat_frees_both(void **fixture)
{
    game *g =
        stalled_melee(fixture, "inf foot-dragoons d4, cav cavalry f5 w", "foe regular d5", LOCKING);
    play(g, "activate cav; move cav e5; melee cav foe");
    assert_int_equal(modifier_rolled(g), 2 + 1);
    play(g, "retreat foe c5; occupy cav d5");
    assert_locked(g, "inf", "no");
    assert_locked(g, "foe", "no");
    assert_locked(g, "cav", "no");
}

static void a_unit_locked_with_two_stays_locked_when_one_is_eliminated(void **fixture)
{
    game *g = stalled_melee(fixture,
                            "inf regular d4 n disordered, other foot-dragoons c4, spare regular a1",
                            "foe regular d5", "grid: hexes, " LOCKING);
    play(g, "activate other; melee other foe; roll 3; roll 3");
    play(g, "end; activate foe; melee foe inf; roll 6; roll 6");
    assert_gone(g, "inf");
    assert_locked(g, "foe", "yes");
    assert_int_equal(count_listed(g, "occupy"), 0);
}

static void a_repulsed_attacker_that_retreats_is_not_locked(void **fixture)
{
    game *g = orders(fixture, "inf regular d4 n disordered", "foe regular d5", LOCKING);
    play(g, "activate inf; melee inf foe; roll 1; roll 1; retreat inf d3");
    assert_locked(g, "foe", "no");
}

static void a_locked_commander_may_still_evade(void **fixture)
{
    game *g = orders(fixture, "inf foot-dragoons d4", "gen commander d5, foe regular h9", LOCKING);
    play(g, "activate inf; melee inf gen; decline; roll 3; roll 3");
    assert_locked(g, "gen", "yes");
    next_turn(g);
    play(g, "activate inf; melee inf gen; evade gen; retreat gen d6");
    assert_locked(g, "inf", "no");
}

static void a_failed_attack_locks_nobody(void **fixture)
{
    game *g = orders(fixture, "inf militia c5 e", "foe regular d5", LOCKING);
    play(g, "activate inf; melee inf foe; roll 2; roll 3"); /* -1 for militia, +1 for the flank */
    assert_disordered(g, "inf");
    assert_locked(g, "inf", "no");
    assert_locked(g, "foe", "no");
}

static void nor_does_one_whose_attacker_cannot_fall_back(void **fixture)
{
    game *g =
        orders(fixture, "inf regular a1 n disordered, wall regular b1", "foe regular a2", LOCKING);
    play(g, "activate inf; melee inf foe; roll 1; roll 1");
    assert_told(g, "operational.hemmed-in");
    assert_locked(g, "foe", "no");
}

static void nor_does_a_failure_that_the_data_makes_harmless(void **fixture)
{
    game *g = orders(
        fixture, "inf regular d4", "foe regular d5",
        LOCKING ", data: {results: {failure: {ordered-attacker: [], disordered-attacker: []}}}");
    play(g, "activate inf; melee inf foe; roll 2; roll 2");
    assert_in_order(g, "inf");
    assert_locked(g, "foe", "no");
}

static void a_success_that_leaves_the_defender_in_place_locks(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe regular d5", LOCKING);
    play(g, "activate inf; melee inf foe; roll 3; roll 3");
    assert_disordered(g, "foe");
    assert_locked(g, "foe", "yes");
}

static void a_unit_locked_from_the_flank_may_turn_only_to_face_its_opponent(void **fixture)
{
    game *g = stalled_melee(fixture, "inf militia c5 e", "foe regular d5", LOCKING);
    play(g, "end; activate foe");
    assert_refused(g, "melee foe inf", "operational.out-of-arc");
    assert_refused(g, "face foe e", "operational.locked");
    assert_int_equal(count_listed(g, "face"), 1);
    play(g, "face foe w");
    assert_locked(g, "foe", "yes");
    assert_legal(g, "melee foe inf");
}

static void on_hexes_either_corner_beside_the_opponent_will_do(void **fixture)
{
    game *g =
        stalled_melee(fixture, "inf militia c5 ne", "foe regular d5", "grid: hexes, " LOCKING);
    play(g, "end; activate foe");
    assert_int_equal(count_listed(g, "face"), 2);
    assert_legal(g, "face foe sw");
    assert_legal(g, "face foe nw");
}

static void a_unit_that_faces_one_opponent_may_not_turn_to_another(void **fixture)
{
    game *g = stalled_melee(fixture, "inf foot-dragoons d4, other militia c5 e", "foe regular d5",
                            LOCKING);
    play(g, "activate other; melee other foe; roll 3; roll 3; end; activate foe");
    assert_locked(g, "other", "yes");
    assert_refused(g, "face foe w", "operational.locked");
}

static void the_defenders_dice_and_the_par_are_told_only_of_an_opposed_roll(void **fixture)
{
    for (int is_opposed = 0; is_opposed < 2; is_opposed++) {
        game *g = orders(fixture, "own regular d4", "foe regular d5",
                         is_opposed ? "options: {opposed-rolls: true}" : "");
        play(g, "activate own; fire own foe");
        assert_int_equal(count_told(g, "operational.dice"), 1);
        assert_int_equal(count_told(g, "operational.opposed-dice"), is_opposed);
        assert_int_equal(count_told(g, "operational.modifier-opposed"), is_opposed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_opposed_roll_adds_seven_less_the_defenders_dice),
        GAME_TEST(nothing_locks_by_default),
        GAME_TEST(a_locked_unit_may_only_melee_the_unit_that_holds_it),
        GAME_TEST(a_locked_gun_cannot_fire),
        GAME_TEST(others_may_attack_a_locked_unit_and_its_retreat_frees_both),
        GAME_TEST(a_unit_locked_with_two_stays_locked_when_one_is_eliminated),
        GAME_TEST(a_repulsed_attacker_that_retreats_is_not_locked),
        GAME_TEST(a_locked_commander_may_still_evade),
        GAME_TEST(a_failed_attack_locks_nobody),
        GAME_TEST(nor_does_one_whose_attacker_cannot_fall_back),
        GAME_TEST(nor_does_a_failure_that_the_data_makes_harmless),
        GAME_TEST(a_success_that_leaves_the_defender_in_place_locks),
        GAME_TEST(a_unit_locked_from_the_flank_may_turn_only_to_face_its_opponent),
        GAME_TEST(on_hexes_either_corner_beside_the_opponent_will_do),
        GAME_TEST(a_unit_that_faces_one_opponent_may_not_turn_to_another),
        GAME_TEST(the_defenders_dice_and_the_par_are_told_only_of_an_opposed_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
