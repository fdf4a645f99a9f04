/* Every way to lose the initiative, and every way for a battle to end. */
#include "crossfire/field.h"

#define GUNS "{id: guns, type: foot-battery, at: [1000, 500]}"
#define SHORT_GAME "options: {turn-limit: 2},"

static void assert_lost_by(game *g, const char *actions, int hits, int dice)
{
    play(g, actions);
    cast_all(g, hits, dice);
    assert_told(g, "crossfire.initiative-lost");
    assert_to_act(g, "Red");
    assert_phase(g, "initiative");
    assert_int_equal(hm_turn(g->state), 2);
}

static void the_sides_roll_for_the_first_initiative(void **fixture)
{
    game *g = begin_bundled(fixture, "crossfire/albuera");
    play(g, "roll 3; roll 3; roll 2; roll 4");
    assert_to_act(g, "Allies");
}

static void a_failed_march_loses_it_and_the_unit_stays(void **fixture)
{
    game *g = field(fixture, "", FOOT, "");
    assert_lost_by(g, "move foot 1000,1080; move foot 1000,1160", 0, 3);
    assert_centre(g, "foot", 1000, 1080);
    play(g, "pass; move foot 1000,1160");
    assert_centre(g, "foot", 1000, 1160);
}

static void failed_fire_loses_it_at_either_range(void **fixture)
{
    assert_lost_by(field(fixture, "", FOOT, FOE), "fire foot foe", 0, 6);
    assert_lost_by(field(fixture, "", GUNS, FOE), "fire guns foe", 0, 2);
}

static void an_option_keeps_it_after_failed_long_range_fire_alone(void **fixture)
{
    game *g = field(fixture, "options: {long-range-keeps-initiative: true},",
                    GUNS ", {id: foot, type: wing, at: [1140, 1120], facing: 270}", FOE);
    play(g, "fire guns foe");
    cast_all(g, 0, 2);
    assert_to_act(g, "Blue");
    assert_attribute(g, "guns", "no-fire", "yes");
    assert_lost_by(g, "fire foot foe", 0, 3);
}

static void a_failed_rally_or_reload_loses_it(void **fixture)
{
    const char *unit =
        "{id: foot, type: wing, at: [1000, 1000], attributes: {disorder: 1, no-fire: true}}";
    assert_lost_by(field(fixture, "", unit, ""), "rally foot", 0, 3);
    assert_lost_by(field(fixture, "", unit, ""), "reload foot", 0, 3);
}

static void a_lost_close_combat_loses_it(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    cast(g, 0, 6);
    assert_lost_by(g, "", 1, 6);
}

static void reactive_fire_that_suppresses_or_removes_takes_it(void **fixture)
{
    for (int hits = 2; hits <= 3; hits++)
        assert_lost_by(field(fixture, "", FOOT, FOE), "move foot 1000,1010; reactive-fire foe 5",
                       hits, 6);
}

static void it_passes_after_a_hundred_actions(void **fixture)
{
    game *g = field(fixture, "", FOOT, "");
    play(g, "pivot foot 1");
    for (int action = 2; action <= 100; action++) {
        assert_to_act(g, "Blue");
        play(g, action % 2 ? "pivot foot 1" : "pivot foot 2");
        cast_all(g, 1, 3);
    }
    assert_told(g, "crossfire.initiative-spent");
    assert_to_act(g, "Red");
}

static void six_idle_initiatives_in_a_row_end_the_battle(void **fixture)
{
    game *g = field(fixture, "", FOOT, "");
    play(g, "pass; pass; pass; pass; pivot foot 1; pass; pass; pass; pass; pass; pass");
    assert_to_act(g, "Blue");
    play(g, "pass");
    assert_result(g, "nobody", "crossfire.level");
}

static void at_the_end_objectives_count_before_losses(void **fixture)
{
    static const struct {
        const char *keys, *winner, *reason;
    } cases[] = {
        {SHORT_GAME, "Blue", "crossfire.losses"},
        {SHORT_GAME "objectives: [{at: [300, 1900]}],", "Red", "crossfire.objectives"},
        {SHORT_GAME "objectives: [{line: [[80, 20], [80, 1980]], width: 10}],", "Blue",
         "crossfire.losses"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        game *g = field(fixture, cases[i].keys, FOOT, FOE);
        play(g, "fire foot foe");
        cast_all(g, 3, 6);
        play(g, "pass; pass");
        assert_result(g, cases[i].winner, cases[i].reason);
    }
}

static void an_army_breaks_on_losing_half_its_stands(void **fixture)
{
    game *g = field(fixture, "umpire: true,", FOOT,
                    FOE ", {id: last, type: wing, at: [1500, 1500]},"
                        "{type: wing, at: [1700, 1500]}");
    play(g, "umpire-remove inf5; umpire-remove last; fire foot foe");
    cast_all(g, 3, 6);
    assert_to_act(g, "Blue"); /* 5 of 12 */
    play(g, "umpire-remove wing1");
    assert_result(g, "Blue", "crossfire.army-broken");
}

static void armies_that_break_together_draw(void **fixture)
{
    game *g =
        field(fixture, "options: {close-combat: attrition, break-at: 20},", FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    cast(g, 3, 6);
    cast_all(g, 4, 6);
    assert_result(g, "nobody", "crossfire.both-broken");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_sides_roll_for_the_first_initiative),
        GAME_TEST(a_failed_march_loses_it_and_the_unit_stays),
        GAME_TEST(failed_fire_loses_it_at_either_range),
        GAME_TEST(an_option_keeps_it_after_failed_long_range_fire_alone),
        GAME_TEST(a_failed_rally_or_reload_loses_it),
        GAME_TEST(a_lost_close_combat_loses_it),
        GAME_TEST(reactive_fire_that_suppresses_or_removes_takes_it),
        GAME_TEST(it_passes_after_a_hundred_actions),
        GAME_TEST(six_idle_initiatives_in_a_row_end_the_battle),
        GAME_TEST(at_the_end_objectives_count_before_losses),
        GAME_TEST(an_army_breaks_on_losing_half_its_stands),
        GAME_TEST(armies_that_break_together_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
