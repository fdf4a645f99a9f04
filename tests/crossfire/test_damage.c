/* Positions that no play could reach, as a damaged save might hold them. */
#include "crossfire/field.h"
#include "rules/crossfire/state.h"
#include "support/tamper.h"

#define ID(name) hm_unit_find(g->scenario, name)
#define HE "{id: he, type: commander, at: [1000, 920]}, "
#define HIM "{id: him, type: commander, at: [1000, 1400]}, "

static void a_unit_keeps_its_type_and_a_commander_of_its_own_side(void **fixture)
{
    game *g = field(fixture, "", "{id: chief, type: commander-in-chief, at: [1500, 500]}," HE FOOT,
                    HIM FOE);
    const int foot = ID("foot");
    const int wing = hm_word_find(g->scenario->words[HM_WORDS_TYPES], "wing");
    assert_contradiction(g, "units.type", foot, wing, "type");
    assert_contradiction(g, "units.status", foot, HM_UNIT_WAITING, "status");
    assert_contradiction(g, "units.status", foot, HM_UNIT_LEFT, "status");
    assert_contradiction(g, "units.commander", foot, ID("him"), "commander");
    assert_contradiction(g, "units.commander", foot, ID("chief"), "commander");
    assert_contradiction(g, "units.commander", foot, 0, "commander");
    assert_contradiction(g, "units.commander", ID("chief"), ID("he"), "commander");
    assert_contradiction(g, "units.disorder", foot, 3, "disorder");
    assert_contradiction(g, "units.disorder", ID("he"), 1, "disorder");
    assert_contradiction(g, "units.aiming", foot, true, "aiming");
    assert_contradiction(g, "units.reacted", foot, true, "reacted");
}

static void nothing_is_under_way_between_actions(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE);
    assert_contradiction(g, "roll-off.waiting", 0, 1, "roll-off");
    assert_contradiction(g, "initiative.initiative", 0, HM_NOBODY, "initiative");
    assert_contradiction(g, "step.turn", 0, 0, "initiative");
    assert_contradiction(g, "initiative.idle", 0, 7, "actions");
    assert_contradiction(g, "initiative.actions", 0, 101, "actions");
    assert_contradiction(g, "initiative.actions", 0, 100, "to-act");
    assert_contradiction(g, "initiative.ending", 0, true, "ending");
    assert_contradiction(g, "move.limit", 0, 1, "move");
    assert_contradiction(g, "step.phase", 0, PHASE_REACTION, "move");
    assert_contradiction(g, "step.phase", 0, PHASE_CLOSE_COMBAT, "attempt");
    assert_contradiction(g, "attempt.hits", 0, 1, "attempt");
    assert_contradiction(g, "step.to-act", 0, 1, "to-act");
}

static void a_shot_is_by_a_ready_unit_at_an_enemy_and_has_only_its_own_dice(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE);
    play(g, "fire foot foe");
    assert_contradiction(g, "attempt.unit", 0, HM_NONE, "attempt");
    assert_contradiction(g, "attempt.unit", 0, ID("foe"), "attempt");
    assert_contradiction(g, "attempt.target", 0, HM_NONE, "attempt");
    assert_contradiction(g, "attempt.target", 0, 0, "attempt");
    assert_contradiction(g, "units.aiming", ID("foot"), false, "attempt");
    assert_contradiction(g, "units.aiming", ID("foe"), true, "aiming");
    assert_contradiction(g, "units.no-fire", ID("foot"), true, "aiming");
    assert_contradiction(g, "attempt.dice", 0, 0, "dice");
    assert_contradiction(g, "attempt.hits", 0, -1, "dice");
    assert_contradiction(g, "attempt.hits", 0, MAX_POOL - 5, "dice");
    assert_contradiction(g, "attempt.their-dice", 0, 1, "dice");
    assert_contradiction(g, "attempt.their-hits", 0, 1, "dice");
    assert_contradiction(g, "step.faces", 0, 5, "dice");
}

static void a_crossfire_that_is_forming_has_no_dice(void **fixture)
{
    static const char *const dice[] = {"attempt.dice", "attempt.hits", "attempt.their-dice",
                                       "attempt.their-hits"};
    game *g = field(
        fixture, "",
        HE "{id: a, type: wing, at: [950, 1000]}, {id: b, type: wing, at: [1050, 1000]}", FOE);
    play(g, "aim a foe");
    for (int i = 0; i < 4; i++)
        assert_contradiction(g, dice[i], 0, 1, "dice");
}

static void a_march_that_is_rolled_for_has_not_begun_and_could_be_made(void **fixture)
{
    game *g = field(fixture, "", FOOT, "");
    play(g, "move foot 1000,1010; move foot 1000,1050");
    assert_contradiction(g, "move.unit", 0, 0, "move");
    assert_contradiction(g, "attempt.unit", 0, 0, "move");
    assert_contradiction(g, "move.reached", 0, 1, "move");
    assert_contradiction(g, "move.from-y", 0, 1090 * MM, "move");
    assert_contradiction(g, "move.limit", 0, 39 * MM, "move");
    assert_contradiction(g, "units.disorder", ID("foot"), 1, "move");
}

static void a_move_under_way_agrees_with_its_mover(void **fixture)
{
    game *g = field(fixture, "", FOOT, "{id: foe, type: battalion, at: [1000, 1150]}");
    play(g, "move foot 1000,1060");
    assert_to_act(g, "Red");
    assert_contradiction(g, "move.unit", 0, ID("foe"), "move");
    assert_contradiction(g, "move.facing", 0, 1, "move");
    assert_contradiction(g, "move.formation", 0, SQUARE, "move");
    assert_contradiction(g, "move.reached", 0, 10 * MM, "move");
    assert_contradiction(g, "move.limit", 0, (60 * MM) + 1, "move");
    assert_contradiction(g, "step.to-act", 0, 0, "to-act");
    play(g, "reactive-fire foe 40");
    assert_contradiction(g, "move.limit", 0, 39 * MM, "move");
    assert_contradiction(g, "attempt.target", 0, 0, "attempt");
    assert_contradiction(g, "attempt.purpose", 0, FOR_HASTY_SQUARE, "attempt");
}

static void a_reaction_is_one_that_could_be_made_to_that_move(void **fixture)
{
    game *g = field(fixture, "", "{id: horse, type: squadron, at: [1000, 950]}", FOE);
    play(g, "charge horse foe; hasty-square foe 0");
    assert_contradiction(g, "attempt.unit", 0, ID("horse"), "attempt");
    assert_contradiction(g, "attempt.target", 0, 0, "attempt");
    assert_contradiction(g, "attempt.purpose", 0, FOR_COUNTER_CHARGE, "attempt");
    assert_contradiction(g, "attempt.purpose", 0, FOR_EVADE, "attempt");
    assert_contradiction(g, "attempt.purpose", 0, FOR_RALLY, "attempt");
    assert_contradiction(g, "units.reacted", ID("foe"), true, "attempt");
}

static void a_combat_is_between_enemies_in_contact_with_their_own_supports(void **fixture)
{
    game *g =
        field(fixture, "", HE FOOT, HIM FOE_IN_CONTACT ", {id: far, type: wing, at: [1500, 1500]}");
    play(g, "fight foot foe; support he");
    assert_contradiction(g, "attempt.unit", 0, HM_NONE, "attempt");
    assert_contradiction(g, "attempt.unit", 0, 0, "attempt");
    assert_contradiction(g, "attempt.target", 0, HM_NONE, "attempt");
    assert_contradiction(g, "attempt.target", 0, ID("foot"), "attempt");
    assert_contradiction(g, "attempt.target", 0, ID("far"), "attempt");
    assert_contradiction(g, "attempt.leaders", 0, ID("him"), "attempt");
    assert_contradiction(g, "attempt.leaders", 0, ID("foot"), "attempt");
    assert_contradiction(g, "attempt.escorts", 0, ID("he"), "attempt");
    assert_contradiction(g, "attempt.escorts", 0, 0, "attempt");
    assert_contradiction(g, "attempt.their-hits", 0, 1, "dice");
    assert_contradiction(g, "step.phase", 0, PHASE_INITIATIVE, "attempt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_unit_keeps_its_type_and_a_commander_of_its_own_side),
        GAME_TEST(nothing_is_under_way_between_actions),
        GAME_TEST(a_shot_is_by_a_ready_unit_at_an_enemy_and_has_only_its_own_dice),
        GAME_TEST(a_crossfire_that_is_forming_has_no_dice),
        GAME_TEST(a_march_that_is_rolled_for_has_not_begun_and_could_be_made),
        GAME_TEST(a_move_under_way_agrees_with_its_mover),
        GAME_TEST(a_reaction_is_one_that_could_be_made_to_that_move),
        GAME_TEST(a_combat_is_between_enemies_in_contact_with_their_own_supports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
