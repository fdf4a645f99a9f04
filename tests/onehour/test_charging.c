#include "onehour/field.h"

#define CAV "cav cavalry 18,10 0"
#define FOOT "foe infantry 18,20 180"
#define HORSE "foe cavalry 18,20 180"

static void a_charge_meets_fire_and_then_retires_six_inches(void **fixture)
{
    game *g = at_charge(fixture, CAV, FOOT, "");
    play(g, "charge cav foe");
    assert_to_act(g, "Red");
    assert_int_equal(prompt_of(g).subject, hm_unit_find(g->scenario, "foe"));
    assert_refused(g, "end", "onehour.reply-first");
    assert_refused(g, "counter-charge foe cav", "onehour.only-cavalry-charge");
    assert_refused(g, "shoot post cav", "onehour.no-such-charge");
    play(g, "shoot foe cav");
    assert_stands(g, "cav", 1800, 1900, 0);
    play(g, "roll 2");
    assert_hits(g, "foe", 0);
    play(g, "roll 1");
    assert_hits(g, "foe", 3);
    assert_hits(g, "cav", 1);
    assert_stands(g, "cav", 1800, 1300, 0);
    assert_refused(g, "charge cav foe", "onehour.no-action-left");
    assert_refused(g, "stand", "onehour.no-such-charge");
}

static void a_finished_target_still_replies_and_the_charger_stays(void **fixture)
{
    game *g = at_charge(fixture, CAV, "foe artillery 18,20 180", "");
    play(g, "charge cav foe; shoot foe cav; roll 3; roll 3");
    assert_hits(g, "cav", 3);
    assert_stands(g, "cav", 1800, 1850, 0);
    end_turn(g);
    assert_gone(g, "foe");
}

static void cavalry_counter_charges_three_inches_and_rolls_as_a_charger(void **fixture)
{
    game *g = at_charge(fixture, CAV, HORSE " attributes: {bases-lost: 1}", "");
    play(g, "charge cav foe");
    assert_refused(g, "shoot foe cav", "onehour.cannot-shoot");
    play(g, "counter-charge foe cav; roll 2; roll 3");
    assert_stands(g, "foe", 1800, 1700, 180);
    assert_stands(g, "cav", 1800, 1000, 0);
    assert_hits(g, "foe", 2); /* 2 - 1 + 1 */
    assert_hits(g, "cav", 2); /* 3 - 1 */
}

static void a_short_counter_charge_goes_three_inches_or_into_contact(void **fixture)
{
    game *g = at_charge(fixture, CAV, "foe cavalry 18,15 180", "");
    play(g, "charge cav foe; counter-charge foe cav");
    assert_stands(g, "foe", 1800, 1200, 180);
    assert_stands(g, "cav", 1800, 1100, 0);
    g = at_charge(fixture, CAV, "foe cavalry 18,13 180", "");
    play(g, "charge cav foe; counter-charge foe cav");
    assert_stands(g, "foe", 1800, 1100, 180);
    assert_stands(g, "cav", 1800, 1000, 0);
    play(g, "roll 1; roll 1");
    assert_stands(g, "cav", 1800, 400, 0);
}

static void a_flank_or_rear_takes_double_and_cannot_reply(void **fixture)
{
    static const char *const targets[] = {"foe infantry 18,20 90", "foe infantry 18,20 0"};
    for (int i = 0; i < 2; i++) {
        game *g = at_charge(fixture, CAV, targets[i], "");
        play(g, "charge cav foe; roll 2");
        assert_hits(g, "foe", 6);
        assert_to_act(g, "Blue");
    }
}

static void skirmishers_take_double_just_once_and_fire_at_one_less(void **fixture)
{
    game *g = at_charge(fixture, CAV " attributes: {bases-lost: 1}", "foe skirmishers 18,20 0", "");
    play(g, "charge cav foe; roll 1");
    assert_hits(g, "foe", 2);
    g = at_charge(fixture, CAV " attributes: {bases-lost: 1}", "foe skirmishers 18,20 180", "");
    play(g, "charge cav foe; shoot foe cav; roll 1; roll 3");
    assert_hits(g, "foe", 2);
    assert_hits(g, "cav", 2);
}

static void a_hill_or_cavalry_takes_one_off_but_not_two(void **fixture)
{
    static const struct {
        const char *target, *hill, *hits;
    } cases[] = {{FOOT, BLOCK("hill", 15, 22), "2"},
                 {HORSE, BLOCK("hill", 15, 22), "2"},
                 {FOOT, BLOCK("hill", 8, 22), "3"}};
    for (int i = 0; i < 3; i++) {
        game *g = at_charge(fixture, CAV, cases[i].target, cases[i].hill);
        play(g, "charge cav foe; stand; roll 2");
        assert_attribute(g, "foe", "hits", cases[i].hits);
        assert_hits(g, "cav", 0);
    }
}

static void cover_squares_and_escorted_guns_are_not_charged(void **fixture)
{
    assert_refused(at_charge(fixture, CAV, FOOT, BLOCK("town", 19.75, 24)), "charge cav foe",
                   "onehour.target-in-cover");
    assert_refused(at_charge(fixture, CAV, FOOT " attributes: {square: yes}", ""), "charge cav foe",
                   "onehour.target-in-square");
    assert_refused(at_charge(fixture, CAV, "foe artillery 18,20 180; by infantry 22,20 180", ""),
                   "charge cav foe", "onehour.guns-escorted");
    assert_legal(at_charge(fixture, CAV, "foe artillery 18,20 180; by infantry 22.01,20 180", ""),
                 "charge cav foe");
    assert_legal(at_charge(fixture, CAV, "foe artillery 18,20 180; by skirmishers 22,20 180", ""),
                 "charge cav foe");
}

static void a_charge_goes_twelve_inches_after_a_pivot_of_45_degrees(void **fixture)
{
    assert_legal(at_charge(fixture, CAV, "foe infantry 18,23 180", ""), "charge cav foe");
    assert_string_equal(assert_refused(at_charge(fixture, CAV, "foe infantry 18,23.5 180", ""),
                                       "charge cav foe", "onehour.charge-falls-short"),
                        "cav charges 12in, and foe is 12.5in away");
    game *g = at_charge(fixture, CAV, "foe infantry 25,17 225; wide infantry 8,10 90", "");
    assert_refused(g, "charge-along cav foe 45.01", "onehour.pivot-too-wide");
    assert_refused(g, "charge-along cav foe 0", "onehour.charge-misses");
    assert_refused(g, "charge cav wide", "onehour.charge-misses");
    play(g, "charge-along cav foe 45");
    assert_int_equal(unit_named(g, "cav").facing, 45 * HM_DEGREE);
}

static void a_charge_needs_a_clear_path_and_no_water(void **fixture)
{
    assert_refused(at_charge(fixture, CAV "; own infantry 18,15 0", FOOT, ""), "charge cav foe",
                   "onehour.way-blocked");
    assert_refused(at_charge(fixture, CAV, FOOT, BLOCK("difficult", 14, 16)), "charge cav foe",
                   "onehour.barred");
    assert_refused(at_charge(fixture, CAV, FOOT,
                             "terrain: [{type: stream, line: [[0, 15], [36, 15]], width: 1}]"),
                   "charge cav foe", "onehour.water");
}

static void a_charge_finds_its_way_round_the_end_of_an_obstacle(void **fixture)
{
    /* The friend covers x from 19.5, so a charge straight ahead clips it, and one 10 degrees left
     * does not. */
    game *g = at_charge(fixture, CAV "; own infantry 21.5,16 0", FOOT, "");
    assert_refused(g, "charge-along cav foe 0", "onehour.way-blocked");
    assert_legal(g, "charge-along cav foe 350");
    assert_int_equal(count_listed(g, "charge cav foe"), 1);
}

static void each_face_takes_one_charge_a_turn(void **fixture)
{
    game *g = at_charge(fixture, CAV "; second cavalry 23,12 330; third cavalry 8,20 90", FOOT, "");
    play(g, "charge cav foe; stand; roll 1");
    assert_refused(g, "charge second foe", "onehour.face-taken");
    assert_legal(g, "charge third foe");
}

static void only_cavalry_that_has_not_moved_charges(void **fixture)
{
    game *g = at_move(fixture, CAV "; other cavalry 8,20 90; inf infantry 30,4 0", FOOT, "");
    play(g, "move cav 18,11; end");
    assert_refused(g, "charge cav foe", "onehour.no-action-left");
    assert_refused(g, "charge inf foe", "onehour.only-cavalry-charge");
}

static void a_retirement_stops_at_an_obstacle(void **fixture)
{
    game *g = at_charge(fixture, "cav cavalry 18,17 0; own infantry 18,15 0", FOOT, "");
    play(g, "charge cav foe; stand; roll 1");
    assert_stands(g, "cav", 1800, 1600, 0);
    g = at_charge(fixture, "cav cavalry 18,17 0; own skirmishers 18,13.5 0", FOOT, "");
    play(g, "charge cav foe; stand; roll 1");
    assert_stands(g, "cav", 1800, 1450, 0);
}

static void a_retirement_stops_short_of_a_town(void **fixture)
{
    game *g = at_charge(fixture, "cav cavalry 18,17 0", FOOT, BLOCK("town", 10, 15));
    play(g, "charge cav foe; stand; roll 1");
    assert_int_equal(unit_named(g, "cav").at.y, 15 * HM_INCH + 1);
}

static void a_charge_may_pass_through_friendly_skirmishers_but_not_end_on_them(void **fixture)
{
    assert_legal(at_charge(fixture, "cav cavalry 18,10 0; screen skirmishers 18,15 0",
                           "foe infantry 18,20 180", ""),
                 "charge-along cav foe 0");
    assert_refused(at_charge(fixture, "cav cavalry 18,10 0; screen skirmishers 18,18.4 0",
                             "foe infantry 18,20 180", ""),
                   "charge-along cav foe 0", "onehour.occupied");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_charge_meets_fire_and_then_retires_six_inches),
        GAME_TEST(a_finished_target_still_replies_and_the_charger_stays),
        GAME_TEST(cavalry_counter_charges_three_inches_and_rolls_as_a_charger),
        GAME_TEST(a_short_counter_charge_goes_three_inches_or_into_contact),
        GAME_TEST(a_flank_or_rear_takes_double_and_cannot_reply),
        GAME_TEST(skirmishers_take_double_just_once_and_fire_at_one_less),
        GAME_TEST(a_hill_or_cavalry_takes_one_off_but_not_two),
        GAME_TEST(cover_squares_and_escorted_guns_are_not_charged),
        GAME_TEST(a_charge_goes_twelve_inches_after_a_pivot_of_45_degrees),
        GAME_TEST(a_charge_needs_a_clear_path_and_no_water),
        GAME_TEST(a_charge_finds_its_way_round_the_end_of_an_obstacle),
        GAME_TEST(each_face_takes_one_charge_a_turn),
        GAME_TEST(only_cavalry_that_has_not_moved_charges),
        GAME_TEST(a_retirement_stops_at_an_obstacle),
        GAME_TEST(a_retirement_stops_short_of_a_town),
        GAME_TEST(a_charge_may_pass_through_friendly_skirmishers_but_not_end_on_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
