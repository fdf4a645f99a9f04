/* Positions that no play could reach, as a damaged save might hold them. */
#include "operational/position.h"
#include "rules/operational/state.h"
#include "support/tamper.h"

#include <string.h>

#define REGIMENT "left regular c2, right regular d2"
#define ID(name) hm_unit_find(g->scenario, name)
#define TILE(name) hm_place_find(g->scenario, name)

static void a_position_that_contradicts_itself_is_unsound(void **fixture)
{
    game *g = orders(fixture, REGIMENT, "foe regular f8", "");
    assert_contradiction(g, "units.status", 0, HM_UNIT_WAITING, "status");
    assert_contradiction(g, "units.side", 0, 1, "side");
    assert_contradiction(g, "units.type", 0, HM_NONE, "type");
    assert_contradiction(g, "units.at", 0, HM_NONE, "at");
    assert_contradiction(g, "units.partner", 0, HM_NONE, "partner");
    assert_contradiction(g, "units.fired", 0, true, "fired");
    assert_contradiction(g, "units.locked", 0, true, "locked");
    assert_contradiction(g, "step.turn", 0, 0, "turn");
    play(g, "activate left");
    assert_contradiction(g, "units.activated", 0, false, "activated");
    assert_contradiction(g, "units.activated", 1, true, "may-follow");
}

static void a_unit_stays_what_the_scenario_made_it(void **fixture)
{
    game *g = orders(fixture, "own regular d2, gun artillery a1", "foe regular h9", "");
    const int artillery = hm_word_find(g->scenario->words[HM_WORDS_TYPES], "artillery");
    const int regular = hm_word_find(g->scenario->words[HM_WORDS_TYPES], "regular");
    assert_contradiction(g, "units.type", ID("own"), artillery, "type");
    assert_contradiction(g, "units.type", ID("gun"), regular, "type");
    assert_contradiction(g, "units.status", ID("own"), HM_UNIT_LEFT, "status");
    assert_contradiction(g, "units.locks", ID("own"), 1, "locked");
}

static void the_initiative_has_just_its_own_dice(void **fixture)
{
    game *g = deployed(fixture, "own regular d2", "foe regular f8", "");
    assert_contradiction(g, "turn.first", 0, 0, "first");
    assert_contradiction(g, "turn.active", 0, HM_NOBODY, "active");
    assert_contradiction(g, "turn.dice", 0, 3, "dice");
    assert_contradiction(g, "turn.rolled", 0, 1, "rolled");
    assert_contradiction(g, "turn.rolled", 0, -1, "rolled");
    assert_contradiction(g, "roll-off.waiting", 0, 1, "roll-off");
    assert_contradiction(g, "combat.step", 0, STEP_RETREAT, "step");
    assert_contradiction(g, "step.faces", 0, 5, "faces");
    play(g, "roll 6");
    assert_contradiction(g, "turn.rolled", 0, 7, "rolled");
}

static void nothing_is_left_of_an_order_or_a_combat_between_orders(void **fixture)
{
    static const char *const order_fields[] = {"order.spent", "order.spent-turning", "order.moved",
                                               "order.turned", "order.attack"};
    static const char *const combat_fields[] = {"combat.attacker", "combat.from", "combat.to",
                                                "combat.kind", "combat.second-target"};
    game *g = orders(fixture, REGIMENT, "foe regular f8", "");
    for (int i = 0; i < 5; i++) {
        assert_contradiction(g, order_fields[i], 0, 1, "order");
        assert_contradiction(g, combat_fields[i], 0, 1, "combat");
    }
    assert_contradiction(g, "order.from", 0, 1, "may-follow");
    assert_contradiction(g, "order.to", 0, 1, "may-follow");
    assert_contradiction(g, "combat.target", 0, 1, "target");
    assert_contradiction(g, "turn.first", 0, HM_NOBODY, "first");
    assert_contradiction(g, "turn.active", 0, HM_NOBODY, "active");
    assert_contradiction(g, "turn.dice", 0, 1, "dice");
    assert_contradiction(g, "step.to-act", 0, 1, "to-act");
}

static void an_order_is_given_to_a_unit_of_the_side_and_shared_only_with_its_partner(void **fixture)
{
    game *g =
        orders(fixture, REGIMENT ", gun artillery a1, spare regular h1", "foe regular f8", "");
    play(g, "activate left");
    assert_contradiction(g, "order.unit", 0, ID("foe"), "order");
    assert_contradiction(g, "step.phase", 0, PHASE_ARTILLERY, "order");
    assert_contradiction(g, "order.unit", 0, HM_NONE, "order");
    assert_contradiction(g, "order.may-follow", 0, ID("spare"), "may-follow");
    assert_contradiction(g, "order.spent-turning", 0, 1, "spent");
    assert_contradiction(g, "order.attack", 0, ATTACK_ARTILLERY, "attack");
    play(g, "activate gun");
    assert_contradiction(g, "units.fired", ID("gun"), true, "activated");
}

static void an_attack_is_by_the_active_unit_on_an_enemy_and_both_are_where_it_says(void **fixture)
{
    game *g =
        orders(fixture, "own regular d4, spare regular h1", "foe regular d5, far regular h9", "");
    play(g, "activate spare; activate own; melee own foe");
    assert_contradiction(g, "combat.kind", 0, ATTACK_NONE, "kind");
    assert_contradiction(g, "combat.kind", 0, ATTACK_ARTILLERY, "kind");
    assert_contradiction(g, "combat.attacker", 0, ID("foe"), "attacker");
    assert_contradiction(g, "combat.from", 0, TILE("c5"), "attacker");
    assert_contradiction(g, "order.unit", 0, ID("spare"), "attacker");
    assert_contradiction(g, "combat.to", 0, HM_NONE, "to");
    assert_contradiction(g, "combat.to", 0, TILE("d6"), "to");
    assert_contradiction(g, "combat.to", 0, TILE("c4"), "target");
    assert_contradiction(g, "combat.target", 0, ID("far"), "target");
    assert_contradiction(g, "turn.dice", 0, 0, "dice");
    assert_contradiction(g, "turn.dice", 0, 3, "dice");
    play(g, "roll 6");
    assert_contradiction(g, "turn.rolled", 0, -7, "rolled");
    play(g, "roll 6");
    assert_contradiction(g, "combat.step", 0, STEP_OCCUPY, "to");
    assert_contradiction(g, "combat.step", 0, STEP_SECOND_TARGET, "second-target");
    assert_contradiction(g, "step.to-act", 0, 0, "to-act");
}

static void a_rally_is_of_the_sides_own_unit(void **fixture)
{
    game *g = orders(fixture, "own regular d2 n disordered, he commander d1", "foe regular f8", "");
    play(g, "rally own");
    assert_contradiction(g, "combat.target", 0, ID("foe"), "target");
    assert_contradiction(g, "turn.dice", 0, 3, "dice");
}

static void shots_are_kept_in_one_run_until_they_are_felt(void **fixture)
{
    game *g = gunfire(fixture, "gun artillery d2, other artillery h1",
                      "foe regular d5, far regular h6", "");
    assert_contradiction(g, "shots.target", 1, ID("foe"), "shots");
    assert_contradiction(g, "shots.from", 1, 0, "shots");
    assert_contradiction(g, "shots.result", 1, 0, "shots");
    play(g, "fire gun foe");
    assert_contradiction(g, "combat.kind", 0, ATTACK_SHOOTING, "kind");
    assert_contradiction(g, "units.fired", ID("gun"), false, "attacker");
    play(g, "roll 6; roll 6");
    assert_contradiction(g, "shots.from", 0, HM_NONE, "shots");
    assert_contradiction(g, "combat.step", 0, STEP_RETREAT, "step");
    assert_contradiction(g, "step.phase", 0, PHASE_ORDERS, "shots");
    play(g, "end");
    assert_phase(g, "artillery-results");
    assert_contradiction(g, "combat.step", 0, STEP_NONE, "step");
    assert_contradiction(g, "combat.from", 0, HM_NONE, "target");
    assert_contradiction(g, "combat.target", 0, ID("far"), "target");
}

/* A 3 and a 2, with 1 for a regular, are a stand-off. */
static void a_lock_is_mutual_and_a_locked_commander_stands_alone(void **fixture)
{
    game *g = orders(fixture, "own regular d4", "he commander d5, spare regular h9",
                     "options: {melee-lock: true, attached-commanders: true}");
    play(g, "activate own; melee own he; decline; roll 3; roll 2");
    assert_contradiction(g, "units.locks", ID("own"), 1 | 2 | 4 | 8, "locks");
    assert_contradiction(g, "units.locks", ID("own"),
                         battle_of(g->state)->troops[ID("own")].locks | 16, "locks");
    troop *troops = battle_to_change(g->state)->troops, *spare = &troops[ID("spare")];
    spare->at = troops[ID("he")].at;
    spare->locks = troops[ID("he")].locks;
    spare->is_locked = true;
    g->scenario->rules->rebuild(g->state);
    assert_int_equal(hm_state_verify(g->state, &g->error), HM_ERROR_INVALID);
    hm_error_text(g->text, sizeof g->text, &g->error);
    assert_non_null(strstr(g->text, "the field 'locks' "));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_position_that_contradicts_itself_is_unsound),
        GAME_TEST(a_unit_stays_what_the_scenario_made_it),
        GAME_TEST(the_initiative_has_just_its_own_dice),
        GAME_TEST(nothing_is_left_of_an_order_or_a_combat_between_orders),
        GAME_TEST(an_order_is_given_to_a_unit_of_the_side_and_shared_only_with_its_partner),
        GAME_TEST(an_attack_is_by_the_active_unit_on_an_enemy_and_both_are_where_it_says),
        GAME_TEST(a_rally_is_of_the_sides_own_unit),
        GAME_TEST(shots_are_kept_in_one_run_until_they_are_felt),
        GAME_TEST(a_lock_is_mutual_and_a_locked_commander_stands_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
