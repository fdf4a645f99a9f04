/* Who has room: commanders who give way, reserves at their edge, and units that cross water. */
#include "onehour/field.h"

#define INF "inf infantry 3,20 0"
#define THREE                                                                                      \
    " | reserves: [{id: first, type: infantry}, {id: second, type: cavalry}, {id: third, type: "   \
    "skirmishers}]"
#define WOODED_EDGE "terrain: [{type: woods, polygon: [[0, 0], [36, 0], [36, 3], [0, 3]]}]"
#define STREAM "terrain: [{type: stream, line: [[0, 12], [36, 12]], width: 2}]"

static void a_commander_gives_way_to_a_commander(void **fixture)
{
    game *g = at_move(fixture, INF "; one commander 18,10 0; two commander 25,15 0",
                      "foe commander 18,15 180; " FAR_RED, "");
    play(g, "move one 18,15");
    assert_stands(g, "one", 1800, 1500, 0);
    assert_stands(g, "foe", 1800, 1600, 180);
    play(g, "move two 18,15");
    assert_stands(g, "one", 1800, 1400, 0);
}

static void a_commander_does_not_give_way_onto_another(void **fixture)
{
    /* The spot that he would take first, an inch to the south, is the other's. */
    game *g =
        at_move(fixture, INF "; cav cavalry 10,15 0; one commander 18,15 0; two commander 18,14 0",
                FAR_RED, "");
    play(g, "move cav 18,15");
    assert_int_equal(count_told(g, "onehour.displaced"), 1);
    assert_stands(g, "two", 1800, 1400, 0);
    const hm_point at = unit_named(g, "one").at;
    assert_true(at.y >= spot(0, 1600).y || at.y <= spot(0, 1300).y || at.x <= spot(1700, 0).x ||
                at.x >= spot(1900, 0).x);
}

static void a_commander_from_the_reserve_displaces_one_at_the_edge(void **fixture)
{
    game *g =
        at_event(fixture, INF "; one commander 18,0.5 0 | reserves: [{id: two, type: commander}]",
                 FAR_RED, "");
    play(g, "roll 6; enter two 18,0.5 0");
    assert_int_equal(count_told(g, "onehour.displaced"), 1);
}

static void
commanders_that_start_stacked_are_parted_by_the_first_unit_to_stop_on_them(void **fixture)
{
    game *g = at_move(fixture, "inf infantry 18,5 0; one commander 18,10 0; two commander 18,10 0",
                      FAR_RED, "");
    play(g, "move inf 18,10");
    assert_int_equal(count_told(g, "onehour.displaced"), 2);
    assert_stands(g, "one", 1800, 900, 0);
    assert_false(unit_named(g, "two").at.x == spot(1800, 0).x &&
                 unit_named(g, "two").at.y == spot(0, 900).y);
}

static void the_next_reserve_that_has_room_comes_instead(void **fixture)
{
    game *g = at_event(fixture, INF THREE, FAR_RED, WOODED_EDGE);
    play(g, "roll 6");
    assert_int_equal(prompt_of(g).subject, hm_unit_find(g->scenario, "third"));
    assert_refused(g, "enter first 18,0.5 0", "onehour.barred");
    play(g, "enter third 18,0.5 0");
    assert_int_equal(count_told(g, "onehour.reserve-waits"), 2);
    play(g, "end; roll 6; end; roll 6");
    assert_int_equal(count_told(g, "onehour.reserve-waits"), 2);
    assert_phase(g, "move");
}

static void a_reserve_finds_a_gap_that_only_just_takes_it(void **fixture)
{
    game *g = at_event(fixture, INF THREE, FAR_RED,
                       "terrain: [{type: lake, polygon: [[0, 0], [7.03, 0], [7.03, 1], [11.05, 1], "
                       "[11.05, 0], [36, 0], [36, 3], [0, 3]]}]");
    play(g, "roll 6");
    assert_int_equal(count_listed(g, "enter first 9.03,0.5 0"), 1);
    assert_refused(g, "enter second 9.03,0.5 0", "onehour.not-next-reserve");
}

static void a_crossing_goes_no_more_than_the_width_of_the_unit_along_the_water(void **fixture)
{
    game *g = at_move(fixture, "cav cavalry 10,10.5 0; chief commander 25,10.5 0", FAR_RED, STREAM);
    assert_legal(g, "move cav 14,13.5");
    assert_legal(g, "move cav 6,13.5");
    assert_string_equal(assert_refused(g, "move cav 14.5,13.5", "onehour.along-the-water"),
                        "cav may go 4in along the stream as it crosses, not 4.5in");
    assert_refused(g, "move cav 5.99,13.5", "onehour.along-the-water");
    assert_legal(g, "move chief 26,13.5");
    assert_refused(g, "move chief 26.01,13.5", "onehour.along-the-water");
}

static void nor_along_a_broad_ford(void **fixture)
{
    game *g = at_move(fixture, "cav cavalry 10,10.5 0", FAR_RED,
                      "terrain: [{type: river, line: [[0, 12], [36, 12]], width: 2}, "
                      "{type: ford, line: [[5, 12], [25, 12]], width: 3}]");
    assert_legal(g, "move cav 14,13.5");
    assert_refused(g, "move cav 18,13.5", "onehour.along-the-water");
}

static void a_move_that_comes_back_to_its_own_bank_is_no_crossing(void **fixture)
{
    /* A loop of the stream, with its outer banks at x = 17 and 20. */
    game *g = at_move(fixture, "cav cavalry 16.5,12 90", FAR_RED,
                      "terrain: [{type: stream, line: [[17.5, 0], [17.5, 20], [19.5, 20], [19.5, "
                      "0]], width: 1}]");
    assert_refused(g, "move cav 20.5,12 90", "onehour.water");
}

static void a_drag_far_along_the_water_still_gets_over_it(void **fixture)
{
    game *g = at_move(fixture, "cav cavalry 10,10.5 0", FAR_RED, STREAM);
    const hm_action wanted = action_from(g, "move cav 15,15 0");
    hm_action found;
    assert_int_equal(hm_nearest(&found, g->state, &wanted, NULL), HM_OK);
    assert_in_range(found.point.y, spot(0, 1350).y, spot(0, 1351).y);
    assert_in_range(found.point.x, spot(1300, 0).x, spot(1400, 0).x);
    const hm_action farther = action_from(g, "move cav 16,14 0");
    assert_int_equal(hm_nearest(&found, g->state, &farther, NULL), HM_OK);
    assert_in_range(found.point.y, spot(0, 1350).y, spot(0, 1351).y);
}

/* The gap is 3.8 inches wide, and there are 1.9 behind the unit's centre. A base needs 4 of the one
 * if it faces ahead and 2 of the other if it is side on, but 3.54 and 1.77 at 45 degrees. */
static void a_unit_may_travel_in_the_facing_that_it_ends_in(void **fixture)
{
    game *g =
        at_move(fixture, "foot infantry 18,10 0", FAR_RED,
                "terrain: [{type: marsh, polygon: [[10, 13], [16.1, 13], [16.1, 15], [10, 15]]},"
                " {type: marsh, polygon: [[19.9, 13], [26, 13], [26, 15], [19.9, 15]]},"
                " {type: marsh, polygon: [[10, 6], [26, 6], [26, 8.1], [10, 8.1]]}]");
    assert_legal(g, "move foot 18,18 45");
    assert_refused(g, "move foot 18,18 0", "onehour.barred");
    assert_refused(g, "move foot 18,18 90", "onehour.barred");
}

/* Muskets reach 6 inches from front to front, and the foot halts half an inch within that. */
static void the_list_offers_a_halt_in_range_a_full_advance_and_a_retreat(void **fixture)
{
    game *g = at_move(fixture, "foot infantry 18,12 0", "foe infantry 18,24 180", "");
    assert_int_equal(count_listed(g, "move foot 18,17.5 0"), 1);
    assert_int_equal(count_listed(g, "move foot 18,20.95 0"), 1);
    assert_int_equal(count_listed(g, "move foot 18,3.05 0"), 1);
}

static void with_no_enemy_and_no_objective_the_only_march_is_to_the_middle(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: onehour, sides: ["
                             "{units: [{id: foot, type: infantry, at: [18, 12]}]},"
                             "{units: [], reserves: [{type: infantry}]}]}");
    play(g, "roll 3");
    assert_int_equal(count_listed(g, "move foot 18,18 "), 1);
    assert_int_equal(count_listed(g, "move foot "), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_commander_gives_way_to_a_commander),
        GAME_TEST(a_commander_does_not_give_way_onto_another),
        GAME_TEST(a_commander_from_the_reserve_displaces_one_at_the_edge),
        GAME_TEST(commanders_that_start_stacked_are_parted_by_the_first_unit_to_stop_on_them),
        GAME_TEST(the_next_reserve_that_has_room_comes_instead),
        GAME_TEST(a_reserve_finds_a_gap_that_only_just_takes_it),
        GAME_TEST(a_crossing_goes_no_more_than_the_width_of_the_unit_along_the_water),
        GAME_TEST(nor_along_a_broad_ford),
        GAME_TEST(a_move_that_comes_back_to_its_own_bank_is_no_crossing),
        GAME_TEST(a_drag_far_along_the_water_still_gets_over_it),
        GAME_TEST(a_unit_may_travel_in_the_facing_that_it_ends_in),
        GAME_TEST(the_list_offers_a_halt_in_range_a_full_advance_and_a_retreat),
        GAME_TEST(with_no_enemy_and_no_objective_the_only_march_is_to_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
