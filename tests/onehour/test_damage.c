/* Positions that no play could reach, as a damaged save might hold them. */
#include "onehour/field.h"
#include "rules/onehour/state.h"
#include "support/tamper.h"

/* Only under a script can a roll have several dice. */
#define SCRIPTED "house-rules: [{roll: rally, dice: 1}]"
#define ID(name) hm_unit_find(g->scenario, name)

static void a_unit_has_only_what_its_type_allows(void **fixture)
{
    game *g = at_move(fixture,
                      "foot infantry 10,10 0; worn infantry 16,10 0 attributes: {bases-lost: 1};"
                      "cav cavalry 22,10 0; he commander 10,4 0",
                      FAR_RED, "");
    assert_contradiction(g, "units.bases-lost", ID("foot"), 2, "bases-lost");
    assert_contradiction(g, "units.hits", ID("he"), 1, "hits");
    assert_contradiction(g, "units.square", ID("cav"), true, "square");
    assert_contradiction(g, "units.square", ID("worn"), true, "square");
    assert_contradiction(g, "units.status", ID("foot"), HM_UNIT_UNUSED, "status");
    assert_contradiction(g, "units.status", ID("foot"), HM_UNIT_LOST, "x");
}

static void a_turn_has_a_side_and_an_event_that_suits_its_phase(void **fixture)
{
    game *g = at_event(fixture, "foot infantry 10,10 0", FAR_RED, SCRIPTED);
    assert_contradiction(g, "turn.active", 0, HM_NOBODY, "active");
    assert_contradiction(g, "step.turn", 0, 0, "turn");
    assert_contradiction(g, "step.turn", 0, 16, "turn");
    assert_contradiction(g, "turn.event", 0, EVENT_CONFUSION, "event");
    assert_contradiction(g, "turn.event", 0, EVENT_SHORTAGE, "event");
    assert_contradiction(g, "step.faces", 0, 3, "faces");
    play(g, "roll 1");
    assert_contradiction(g, "turn.event", 0, EVENT_RALLY, "event");
    assert_contradiction(g, "step.to-act", 0, 1, "to-act");
    assert_contradiction(g, "combat.unit", 0, 0, "step");
    assert_contradiction(g, "combat.target", 0, 0, "step");
    assert_contradiction(g, "roll.dice-left", 0, 1, "dice-left");
    assert_contradiction(g, "roll.pips", 0, 1, "dice-left");
}

static void a_rally_is_rolled_for_its_event(void **fixture)
{
    game *g = at_event(fixture, "foot infantry 10,10 0 attributes: {hits: 2}; he commander 10,4 0",
                       FAR_RED, "");
    play(g, "roll 4; rally foot");
    assert_contradiction(g, "turn.event", 0, EVENT_INITIATIVE, "event");
    assert_contradiction(g, "combat.unit", 0, ID("far"), "unit");
}

static void a_shot_is_by_the_side_at_an_enemy_in_its_own_phase(void **fixture)
{
    game *g = at_shoot(fixture, "foot infantry 18,10 0", "foe infantry 18,14 180", SCRIPTED);
    play(g, "shoot foot foe");
    assert_contradiction(g, "combat.unit", 0, HM_NONE, "unit");
    assert_contradiction(g, "combat.unit", 0, ID("foe"), "unit");
    assert_contradiction(g, "combat.target", 0, HM_NONE, "target");
    assert_contradiction(g, "combat.target", 0, ID("picket"), "target");
    assert_contradiction(g, "combat.step", 0, STEP_CHARGE_DIE, "step");
    assert_contradiction(g, "combat.step", 0, STEP_RALLY_DIE, "step");
    assert_contradiction(g, "roll.pips", 0, (MOST_DICE * MAX_DIE) - 2, "pips");
    assert_contradiction(g, "step.faces", 0, 6, "faces");
}

static void a_reply_is_asked_only_of_a_target_that_could_make_one(void **fixture)
{
    game *g = at_charge(fixture, "cav cavalry 18,10 0", "foe infantry 18,20 180", "");
    play(g, "charge cav foe");
    assert_contradiction(g, "step.to-act", 0, 0, "to-act");
    assert_contradiction(g, "combat.outflanking", 0, true, "target");
    assert_contradiction(g, "units.facing", ID("cav"), 180 * HM_DEGREE, "target");
    play(g, "shoot foe cav");
    assert_contradiction(g, "combat.step", 0, STEP_SHOT_DIE, "step");
    play(g, "roll 1");
    assert_contradiction(g, "combat.answered", 0, false, "answered");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_unit_has_only_what_its_type_allows),
        GAME_TEST(a_turn_has_a_side_and_an_event_that_suits_its_phase),
        GAME_TEST(a_rally_is_rolled_for_its_event),
        GAME_TEST(a_shot_is_by_the_side_at_an_enemy_in_its_own_phase),
        GAME_TEST(a_reply_is_asked_only_of_a_target_that_could_make_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
