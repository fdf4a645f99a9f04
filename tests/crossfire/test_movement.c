/* Formations, allowances, marches and charges. */
#include "crossfire/field.h"

#include <stdio.h>

#define FAR_FOE "{id: foe, type: battalion, at: [1000, 1800]}"
#define HORSE "{id: horse, type: regiment, at: [1000, 1000]}"
#define WOOD                                                                                       \
    "terrain: [{type: woods, polygon: [[900, 1050], [1100, 1050], [1100, 1200], [900, 1200]]}],"

enum {
    NO = -1
};

static const char *const formations[] = {"line", "column", "square", "limbered"};

/* The allowance in each formation, in base widths. */
static const struct {
    const char *type;
    int stands, moves[4];
} table[] = {
    {"battalion", 2, {1, 2, 0, NO}},
    {"wing", 1, {1, NO, NO, NO}},
    {"regiment", 2, {2, 4, NO, NO}},
    {"squadron", 1, {2, NO, NO, NO}},
    {"foot-battery", 2, {0, NO, NO, 2}},
    {"horse-battery", 2, {0, NO, NO, 4}},
    {"section", 1, {0, NO, NO, NO}},
    {"commander", 1, {4, NO, NO, NO}},
    {"commander-in-chief", 1, {4, NO, NO, NO}},
};

static game *alone(void **fixture, const char *type, const char *formation)
{
    char unit[128];
    snprintf(unit, sizeof unit, "{id: it, type: %s, formation: %s, at: [1000, 1000]}", type,
             formation);
    return field(fixture, "", unit, FAR_FOE);
}

static void assert_footprint(game *g, int width, int depth)
{
    hm_point corners[4];
    assert_int_equal(
        hm_outline(corners, 4, g->state, HM_OBJECT_UNIT, hm_unit_find(g->scenario, "it")), 4);
    assert_int_equal(corners[1].x - corners[0].x, width * MM);
    assert_int_equal(corners[1].y - corners[2].y, depth * MM);
}

static void each_type_has_its_own_formations_and_footprints(void **fixture)
{
    for (size_t t = 0; t < sizeof table / sizeof *table; t++)
        for (int f = 0; f < 4; f++) {
            game *g = alone(fixture, table[t].type, "line");
            char form[32];
            snprintf(form, sizeof form, "form it %s", formations[f]);
            if (f == 0) {
                assert_footprint(g, 80 * table[t].stands, 40);
                assert_refused(g, form, "crossfire.no-change");
            } else if (table[t].moves[f] == NO) {
                assert_refused(g, form, "crossfire.no-such-formation");
            } else {
                play(g, form);
                assert_attribute(g, "it", "formation", formations[f]);
                assert_footprint(g, 80, 80);
            }
        }
}

static void assert_allowance(game *g, int millimetres)
{
    char move[64];
    snprintf(move, sizeof move, "move it 1000,%d.001", 1000 + millimetres);
    assert_refused(g, move, millimetres > 0 ? "crossfire.too-far" : "crossfire.pivot-only");
    snprintf(move, sizeof move, "move it 1000,%d 33", 1000 + millimetres);
    play(g, move);
    assert_centre(g, "it", 1000, 1000 + millimetres);
    assert_int_equal(unit_named(g, "it").facing, 33 * HM_DEGREE);
}

static void each_formation_moves_its_allowance_and_not_a_micrometre_more(void **fixture)
{
    for (size_t t = 0; t < sizeof table / sizeof *table; t++)
        for (int f = 0; f < 4; f++)
            if (table[t].moves[f] != NO && f != 2)
                assert_allowance(alone(fixture, table[t].type, formations[f]),
                                 80 * table[t].moves[f]);
}

static void a_move_that_is_too_long_is_told_both_distances(void **fixture)
{
    assert_string_equal(assert_refused(field(fixture, "", FOOT, FAR_FOE), "move foot 1080.001,1000",
                                       "crossfire.too-far"),
                        "foot can move 80mm, and that would be 80.001mm");
}

static void a_square_neither_moves_nor_pivots(void **fixture)
{
    game *g = alone(fixture, "battalion", "square");
    assert_refused(g, "move it 1000,1010", "crossfire.square-stands");
    assert_refused(g, "pivot it 90", "crossfire.square-stands");
    assert_legal(g, "form it column");
}

static void every_distance_follows_the_base_width(void **fixture)
{
    game *g = field(fixture, "options: {base-width: 40},",
                    "{id: it, type: battalion, at: [1000, 1000]}", FAR_FOE);
    assert_footprint(g, 80, 20);
    assert_allowance(g, 40);
}

static void a_second_move_of_any_kind_is_a_march_on_training(void **fixture)
{
    static const char *const firsts[] = {"move foot 1000,1010", "pivot foot 10",
                                         "form foot square"};
    for (int i = 0; i < 3; i++) {
        game *g = field(fixture, "", FOOT, FAR_FOE);
        play(g, firsts[i]);
        assert_to_act(g, "Blue");
        play(g, "form foot column");
        cast_all(g, 1, 3);
        assert_attribute(g, "foot", "formation", "column");
        assert_to_act(g, "Blue");
    }
}

static void a_column_marches_with_a_die_more_and_limbered_guns_do_not(void **fixture)
{
    game *g =
        field(fixture, "",
              "{id: foot, type: battalion, training: poor, formation: column, at: [1000, 1000]},"
              "{id: guns, type: foot-battery, training: good, at: [1300, 1000]}",
              FAR_FOE);
    play(g, "move foot 1000,1100; move foot 1000,1200");
    cast_all(g, 1, 2 + 1);
    assert_centre(g, "foot", 1000, 1200);
    play(g, "form guns limbered; move guns 1300,1100");
    cast_all(g, 1, 4);
    assert_centre(g, "guns", 1300, 1100);
}

static void a_commander_marches_on_his_command_rating(void **fixture)
{
    game *g =
        field(fixture, "", "{id: he, type: commander, command: good, at: [1000, 1000]}", FAR_FOE);
    play(g, "move he 1000,1100; move he 1000,1200");
    cast_all(g, 1, 4);
    assert_centre(g, "he", 1000, 1200);
}

static void units_and_the_edge_bar_the_way(void **fixture)
{
    game *g = field(fixture, "", HORSE ", {id: screen, type: wing, at: [1000, 1060]}", FAR_FOE);
    assert_refused(g, "move horse 1000,1150", "crossfire.blocked");
    assert_refused(g, "pivot horse 90", "crossfire.blocked");
    assert_legal(g, "move horse 1000,1020");
    assert_refused(g, "move inf1 79.999,20", "crossfire.off-table");
    assert_refused(g, "move foe 1000,1790", "crossfire.not-yours");
}

static void difficult_ground_is_barred_to_cavalry_and_guns_alone(void **fixture)
{
    game *g = field(fixture, WOOD, HORSE, FAR_FOE);
    assert_legal(g, "move horse 1000,1030");
    assert_refused(g, "move horse 1000,1030.001", "crossfire.difficult-ground");
    g = field(fixture, WOOD,
              "{id: guns, type: horse-battery, formation: limbered, at: [1000, 1000]}", FAR_FOE);
    assert_refused(g, "move guns 1000,1300", "crossfire.difficult-ground");
    assert_legal(field(fixture, WOOD, FOOT, FAR_FOE), "move foot 1000,1080");
}

static void pinned_and_suppressed_units_stay_as_they_are(void **fixture)
{
    game *g = field(fixture, "",
                    "{id: one, type: battalion, at: [1000, 1000], attributes: {disorder: 1}},"
                    "{id: two, type: battalion, at: [1300, 1000], attributes: {disorder: 2}}",
                    FOE);
    assert_refused(g, "pivot one 5", "crossfire.pinned");
    assert_refused(g, "form one square", "crossfire.pinned");
    assert_refused(g, "charge one foe", "crossfire.pinned");
    assert_legal(g, "fire one foe");
    assert_refused(g, "move two 1300,990", "crossfire.suppressed");
    assert_refused(g, "fire two foe", "crossfire.suppressed");
    assert_refused(g, "reload two", "crossfire.suppressed");
    assert_int_equal(count_listed(g, "rally two"), 1);
}

static void a_charge_is_a_move_into_contact_and_the_fight_is_another_action(void **fixture)
{
    static const char *const ways[] = {"charge foot foe; decline", "move foot 1000,1080; decline"};
    for (int i = 0; i < 2; i++) {
        game *g = field(fixture, "", FOOT, FOE);
        play(g, ways[i]);
        assert_told(g, "crossfire.charged");
        assert_centre(g, "foot", 1000, 1080);
        assert_attribute(g, "foe", "in-contact", "yes");
        assert_to_act(g, "Blue");
        assert_refused(g, "move foot 1000,1070", "crossfire.in-contact");
        assert_int_equal(count_listed(g, "fight foot foe"), 1);
    }
}

static void a_charge_at_an_odd_angle_is_listed_and_makes_contact(void **fixture)
{
    game *g = field(fixture, "", HORSE, "{id: foe, type: section, at: [1090, 1130], facing: 17}");
    assert_int_equal(count_listed(g, "charge horse foe"), 1);
    play(g, "charge horse foe");
    assert_attribute(g, "horse", "in-contact", "yes");
}

static void contact_is_made_only_by_infantry_or_cavalry_front_first(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE);
    assert_refused(g, "move foot 1000,1080 180", "crossfire.not-head-on");
    g = field(fixture, "", FOOT, "{id: foe, type: battalion, at: [1000, 1060]}");
    assert_refused(g, "form foot square", "crossfire.not-head-on");
    g = field(fixture, "", "{id: he, type: commander, at: [1000, 1000]}", FOE);
    assert_refused(g, "move he 1000,1080", "crossfire.cannot-charge");
    g = field(fixture, "", "{id: guns, type: foot-battery, formation: limbered, at: [1000, 1000]}",
              FOE);
    assert_refused(g, "charge guns foe", "crossfire.cannot-charge");
    assert_refused(field(fixture, "", FOOT, FAR_FOE), "charge foot foe", "crossfire.too-far");
}

static void a_commander_is_no_target_and_gives_way_towards_his_own_edge(void **fixture)
{
    game *g = field(fixture, "", FOOT, "{id: he, type: commander, at: [1000, 1110]}");
    assert_refused(g, "charge foot he", "crossfire.not-a-target");
    assert_refused(g, "fire foot he", "crossfire.not-a-target");
    play(g, "move foot 1000,1080");
    assert_told(g, "crossfire.displaced");
    assert_centre(g, "he", 1000, 1150);
}

static void a_commander_rides_through_friends_but_cannot_stop_on_them(void **fixture)
{
    game *g = field(fixture, "", FOOT ", {id: he, type: commander, at: [1000, 900]}", FOE);
    assert_refused(g, "move he 1000,1000", "crossfire.blocked");
    assert_refused(g, "move he 1000,1200", "crossfire.blocked");
    play(g, "move he 1000,1060");
    assert_to_act(g, "Blue");
}

static void a_pivot_and_a_change_of_formation_are_each_told_as_just_that(void **fixture)
{
    game *g = field(fixture, "", FOOT ", {id: other, type: battalion, at: [1400, 1000]}", "");
    play(g, "form foot column");
    assert_int_equal(count_told(g, "crossfire.formed"), 1);
    assert_int_equal(count_told(g, "crossfire.pivoted"), 0);
    play(g, "pivot other 30");
    assert_int_equal(count_told(g, "crossfire.formed"), 0);
    assert_int_equal(count_told(g, "crossfire.pivoted"), 1);
}

static void a_column_adds_a_die_to_a_march_and_to_no_other_roll(void **fixture)
{
    static const char column[] = "{id: foot, type: battalion, at: [1000, 1000], formation: column,"
                                 " attributes: {no-fire: true, disorder: %d}}";
    static const char *const rolls[] = {"rally foot", "reload foot",
                                        "move foot 1000,1010; move foot 1000,1020"};
    for (int i = 0; i < 3; i++) {
        char blue[256];
        (void)snprintf(blue, sizeof blue, column, i == 0);
        game *g = field(fixture, "", blue, "");
        play(g, rolls[i]);
        cast_all(g, 0, i == 2 ? 4 : 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_has_its_own_formations_and_footprints),
        GAME_TEST(each_formation_moves_its_allowance_and_not_a_micrometre_more),
        GAME_TEST(a_move_that_is_too_long_is_told_both_distances),
        GAME_TEST(a_square_neither_moves_nor_pivots),
        GAME_TEST(every_distance_follows_the_base_width),
        GAME_TEST(a_second_move_of_any_kind_is_a_march_on_training),
        GAME_TEST(a_column_marches_with_a_die_more_and_limbered_guns_do_not),
        GAME_TEST(a_commander_marches_on_his_command_rating),
        GAME_TEST(units_and_the_edge_bar_the_way),
        GAME_TEST(difficult_ground_is_barred_to_cavalry_and_guns_alone),
        GAME_TEST(pinned_and_suppressed_units_stay_as_they_are),
        GAME_TEST(a_charge_is_a_move_into_contact_and_the_fight_is_another_action),
        GAME_TEST(a_charge_at_an_odd_angle_is_listed_and_makes_contact),
        GAME_TEST(contact_is_made_only_by_infantry_or_cavalry_front_first),
        GAME_TEST(a_commander_is_no_target_and_gives_way_towards_his_own_edge),
        GAME_TEST(a_commander_rides_through_friends_but_cannot_stop_on_them),
        GAME_TEST(a_pivot_and_a_change_of_formation_are_each_told_as_just_that),
        GAME_TEST(a_column_adds_a_die_to_a_march_and_to_no_other_roll),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
