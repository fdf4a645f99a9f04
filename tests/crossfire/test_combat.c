/* Close combat, decisive and by attrition, with its supports. */
#include "crossfire/field.h"

#include <stdio.h>

#define ATTRITION "options: {close-combat: attrition},"
#define FLANKER "{id: flanker, type: wing, at: [1100, 1070], facing: 270}"
#define GUNS_AND_ESCORT                                                                            \
    "{id: foe, type: foot-battery, at: [1000, 1040]}, {id: escort, type: wing, at: [1000, 1160]}," \
    "{id: second, type: wing, at: [1160, 1100]}, {id: far, type: wing, at: [800, 1300]},"          \
    "{id: he, type: commander-in-chief, at: [900, 1120]}"

/* Asserts each side's dice by the factors, and then that just so many are rolled. */
static void fight_out(game *g, int hits, int dice, int their_hits, int their_dice)
{
    int told[2] = {0, 0};
    hm_event event = {0};
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++)
        told[event.side] += event.value;
    assert_int_equal(told[0], dice);
    assert_int_equal(told[1], their_dice);
    cast(g, hits, dice);
    cast_all(g, their_hits, their_dice);
}

static void the_side_with_more_hits_removes_the_other(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    fight_out(g, 2, 6, 1, 6);
    assert_gone(g, "foe");
    assert_attribute(g, "foot", "disorder", "0");
    assert_attribute(g, "foot", "in-contact", "no");
    assert_to_act(g, "Blue");
    assert_refused(field(fixture, "", FOOT, FOE), "fight foot foe", "crossfire.no-contact");
}

static void a_tie_returns_to_the_very_same_state(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    uint64_t before = hm_state_hash(g->state);
    cast(g, 3, 6);
    cast(g, 3, 6);
    assert_told(g, "crossfire.combat-tied");
    assert_true(hm_state_hash(g->state) == before);
}

static void the_dice_follow_morale_disorder_facing_and_arm(void **fixture)
{
    static const struct {
        const char *blue, *red;
        int dice, their_dice;
    } cases[] = {
        {"type: battalion, morale: good", "type: wing, morale: poor, at: [1000, 1040]", 8, 2},
        {"type: battalion, attributes: {disorder: 1}",
         "type: battalion, at: [1000, 1040], attributes: {disorder: 2}", 5, 4},
        {"type: battalion", "type: battalion, at: [1150, 1040]", 6, 6},
        {"type: battalion", "type: battalion, at: [1000, 1040], facing: 0", 6, 4},
        {"type: battalion", "type: battalion, at: [1000, 1100], facing: 90", 6, 4},
        {"type: battalion", "type: battalion, formation: square, at: [1000, 1060], facing: 90", 6,
         6},
        {"type: regiment", "type: battalion, formation: square, at: [1000, 1060]", 4, 6},
        {"type: regiment", "type: foot-battery, at: [1000, 1040]", 6, 4},
        {"type: wing", "type: section, morale: poor, at: [1000, 1040], facing: 0", 3, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char blue[128], red[128];
        snprintf(blue, sizeof blue, "{id: foot, at: [1000, 1000], %s}", cases[i].blue);
        snprintf(red, sizeof red, "{id: foe, %s}", cases[i].red);
        game *g = field(fixture, "", blue, red);
        play(g, "fight foot foe");
        fight_out(g, 1, cases[i].dice, 0, cases[i].their_dice);
    }
}

static void one_unit_counts_on_each_face_and_all_who_lose_are_removed(void **fixture)
{
    game *g = field(fixture, "",
                    "{id: left, type: wing, at: [950, 1000]}, {id: right, type: wing, morale: good,"
                    " at: [1030, 1000]}," FLANKER,
                    FOE_IN_CONTACT);
    play(g, "fight right foe");
    cast(g, 0, 4 + 3);
    cast(g, 1, 6 - 2);
    assert_gone(g, "right");
    assert_gone(g, "flanker");
    fight_out(g, 1, 3, 0, 6); /* the wing that did not count fights as the initiative ends */
    assert_gone(g, "foe");
    assert_to_act(g, "Red");
}

static void a_commander_who_supports_adds_dice_and_falls_with_the_unit(void **fixture)
{
    const char *blue = "{id: he, type: commander, command: good, at: [1000, 900]}," FOOT;
    game *g = field(fixture, "", blue, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    assert_phase(g, "close-combat");
    play(g, "support he");
    fight_out(g, 0, 8, 1, 6);
    assert_gone(g, "he");
    g = field(fixture, "", blue, FOE_IN_CONTACT);
    play(g, "fight foot foe; decline");
    fight_out(g, 0, 6, 1, 6);
    assert_centre(g, "he", 1000, 900);
}

static void one_infantry_unit_supports_guns_and_shares_their_fate(void **fixture)
{
    game *g = field(fixture, "", FOOT, GUNS_AND_ESCORT);
    play(g, "fight foot foe");
    assert_to_act(g, "Red");
    assert_int_equal(count_listed(g, "support "), 3);
    assert_refused(g, "support far", "crossfire.cannot-support");
    play(g, "support escort");
    assert_refused(g, "support second", "crossfire.already-supported");
    play(g, "support he");
    fight_out(g, 1, 6, 0, 4 + 3 + 1);
    assert_gone(g, "foe");
    assert_gone(g, "escort");
    assert_gone(g, "he");
    assert_centre(g, "second", 1160, 1100);
}

static void by_attrition_each_hit_is_a_disorder_and_survivors_stay_in_contact(void **fixture)
{
    game *g = field(fixture, ATTRITION, FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    fight_out(g, 2, 6, 1, 6);
    assert_attribute(g, "foot", "disorder", "1");
    assert_attribute(g, "foe", "disorder", "2");
    assert_attribute(g, "foe", "in-contact", "yes");
    play(g, "pass");
    assert_to_act(g, "Red");
    assert_refused(g, "fight foe foot", "crossfire.suppressed");
    play(g, "pass");
    cast(g, 2, 4);
    cast_all(g, 1, 5);
    assert_gone(g, "foot");
    assert_gone(g, "foe");
}

static void
by_attrition_a_tie_loses_the_initiative_and_an_escort_takes_the_same_hits(void **fixture)
{
    game *g = field(fixture, ATTRITION, FOOT, GUNS_AND_ESCORT);
    play(g, "fight foot foe; support escort; decline");
    fight_out(g, 1, 6, 1, 4 + 3);
    assert_attribute(g, "foe", "disorder", "1");
    assert_attribute(g, "escort", "disorder", "1");
    assert_to_act(g, "Red");
}

static void a_contact_left_unfought_is_fought_as_the_initiative_ends(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE_IN_CONTACT);
    play(g, "pass");
    fight_out(g, 1, 6, 0, 6);
    assert_gone(g, "foe");
    assert_to_act(g, "Red");
}

static void a_side_is_asked_who_supports_its_unit(void **fixture)
{
    game *g =
        field(fixture, "", "{id: he, type: commander, at: [1000, 900]}," FOOT, FOE_IN_CONTACT);
    play(g, "fight foot foe");
    assert_string_equal(prompt_of(g).message.key, "crossfire.ask-support");
    assert_int_equal(prompt_of(g).subject, action_from(g, "rally foot").unit);
}

static void contact_ends_for_both_when_the_umpire_moves_one(void **fixture)
{
    game *g = field(fixture, "umpire: true,", FOOT, FOE_IN_CONTACT);
    assert_attribute(g, "foe", "in-contact", "yes");
    play(g, "umpire-place foot 1000,800 0");
    assert_attribute(g, "foe", "in-contact", "no");
}

static void a_charge_cannot_reach_its_target_through_another_enemy(void **fixture)
{
    game *g = field(fixture, "", "{id: horse, type: regiment, at: [1000, 1000]}",
                    "{id: screen, type: battalion, at: [1000, 1070]}, " FOE);
    assert_refused(g, "charge horse foe", "crossfire.blocked");
    assert_legal(g, "charge horse screen");
}

/* Each attacker wins by one hit, which is the last that the wing behind can bear. */
static void a_unit_that_has_fought_fights_again_if_it_charges_another(void **fixture)
{
    game *g = field(fixture, "options: {close-combat: attrition},",
                    FOOT ", {id: wing, type: wing, at: [1140, 1060], facing: 270}",
                    FOE_IN_CONTACT ", {id: behind, type: wing, at: [1180, 1060], facing: 270,"
                                   " attributes: {disorder: 2}}");
    play(g, "fight foot foe");
    cast_all(g, 1, 6 + 6);
    play(g, "fight wing behind");
    cast_all(g, 1, 2 + 1);
    assert_gone(g, "behind");
    play(g, "charge wing foe; pass");
    assert_told(g, "crossfire.fought");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_side_with_more_hits_removes_the_other),
        GAME_TEST(a_tie_returns_to_the_very_same_state),
        GAME_TEST(the_dice_follow_morale_disorder_facing_and_arm),
        GAME_TEST(one_unit_counts_on_each_face_and_all_who_lose_are_removed),
        GAME_TEST(a_commander_who_supports_adds_dice_and_falls_with_the_unit),
        GAME_TEST(one_infantry_unit_supports_guns_and_shares_their_fate),
        GAME_TEST(by_attrition_each_hit_is_a_disorder_and_survivors_stay_in_contact),
        GAME_TEST(by_attrition_a_tie_loses_the_initiative_and_an_escort_takes_the_same_hits),
        GAME_TEST(a_contact_left_unfought_is_fought_as_the_initiative_ends),
        GAME_TEST(a_side_is_asked_who_supports_its_unit),
        GAME_TEST(contact_ends_for_both_when_the_umpire_moves_one),
        GAME_TEST(a_charge_cannot_reach_its_target_through_another_enemy),
        GAME_TEST(a_unit_that_has_fought_fights_again_if_it_charges_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
