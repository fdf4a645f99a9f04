/* The text of a position in each of the four layouts. */
#include "model.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static void expect(int columns, const char *part)
{
    if (!strstr(model_text(columns, 0), part))
        fail_msg("expected\n%s\nin\n%s", part, model_text(columns, 0));
}

static void squares_show_units_terrain_and_where_each_id_stands(void **unused)
{
    (void)unused;
    hm_state *table = model_grid(HM_TABLE_SQUARES, 2, 2);
    model_feature(HM_FEATURE_AREA, "woods", "&", 0);
    model_feature(HM_FEATURE_MARKER, "headquarters", "H", 0);
    model_unit("f1", 0, 0);
    model_unit("f2", 0, 0);
    model_unit("f3", 0, 0);
    model_unit("f4", 0, 0);
    table->units[model_unit("picket", 1, 3)].facing = 270 * HM_DEGREE;
    table->units[model_unit("late", 1, HM_NONE)].status = HM_UNIT_WAITING;
    table->units[model_unit("spy", 1, 1)].status = HM_UNIT_HIDDEN;
    assert_string_equal(model_text(80, 0), "Turn 2: move\n"
                                           "       a        b\n"
                                           "   +--------+--------+\n"
                                           " 2 |        |R:I←    |\n"
                                           "   |        |picket  |\n"
                                           "   +--------+--------+\n"
                                           " 1 |B:IIIIH&|        |\n"
                                           "   |woods   |        |\n"
                                           "   +--------+--------+\n"
                                           "       a        b\n"
                                           "  I infantry  & woods  H headquarters\n"
                                           "B Blue\n"
                                           "  a1 I:f1 f2 f3 f4\n"
                                           "R Red\n"
                                           "  b2 I:picket\n"
                                           "  waiting I:late\n");
}

static void a_crowded_square_runs_on_to_its_second_line(void **unused)
{
    (void)unused;
    hm_state *table = model_grid(HM_TABLE_SQUARES, 1, 1);
    for (int i = 0; i < 4; i++)
        table->units[model_unit("f", 0, 0)].facing = i * 90 * HM_DEGREE;
    expect(80, " 1 |B:I↑I→I↓|\n"
               "   |I←      |\n");
}

static void odd_hex_rows_lie_half_a_hex_to_the_east(void **unused)
{
    (void)unused;
    hm_state *table = model_grid(HM_TABLE_HEXES, 2, 2);
    table->units[model_unit("guards", 0, 0)].facing = 60 * HM_DEGREE;
    table->units[model_unit("levy", 1, 3)].facing = 240 * HM_DEGREE;
    model_attribute(HM_OBJECT_UNIT, 1, (hm_attribute){0, HM_VALUE_FLAG, "disordered", 1, 1, "yes"});
    expect(80, "        .-' '-. .-' '-.\n"
               " 2     | a2    |R:I↙!  |\n"
               "       |       |levy   |\n"
               "    .-' '-. .-' '-. .-'\n"
               " 1 |B:I↗   | b1    |\n"
               "   |guards |       |\n"
               "    '-. .-' '-. .-'\n");
    expect(80, "b2 I:levy (disordered)\n");
}

static void wide_and_accented_names_keep_the_walls_straight(void **unused)
{
    (void)unused;
    hm_state *table = model_grid(HM_TABLE_SQUARES, 3, 1);
    table->sides[1].name = "幕府\x1b[2J";
    model_unit("e\xcc\x81lite", 0, 0);
    model_unit("新選組", 1, 1);
    model_feature(HM_FEATURE_AREA, "a深い深い森", "森", 2);
    expect(80, " 1 |1:I     |2:I     |      森|\n"
               "   |e\xcc\x81lite   |新選組  |a深い深 |\n");
    expect(80, "2 幕府?[2J\n");
}

static void only_notable_attributes_are_told(void **unused)
{
    (void)unused;
    model_grid(HM_TABLE_SQUARES, 1, 1);
    model_unit("f", 0, 0);
    model_attribute(HM_OBJECT_UNIT, 0, (hm_attribute){0, HM_VALUE_WORD, "quality", 0, 1, "guard"});
    model_attribute(HM_OBJECT_UNIT, 0, (hm_attribute){0, HM_VALUE_FLAG, "moved", 0, 0, "no"});
    model_attribute(HM_OBJECT_UNIT, 0, (hm_attribute){0, HM_VALUE_NUMBER, "hits", 3, 1, "3"});
    model_attribute(HM_OBJECT_SIDE, 1, (hm_attribute){0, HM_VALUE_NUMBER, "points", 7, 1, "7"});
    model_attribute(HM_OBJECT_GAME, 0, (hm_attribute){0, HM_VALUE_WORD, "weather", 1, 1, "rain"});
    expect(80, "a1 I:f (guard, hits 3)\nR Red (points 7)\n");
    expect(80, "Turn 2: move (weather rain)\n");
}

/* In 40 columns, a table of 32 by 8 inches has one column to the inch and one line to two. */
static void the_plane_is_drawn_to_scale(void **unused)
{
    (void)unused;
    hm_state *table = model_table(HM_TABLE_PLANE, 32, 8);
    const hm_point wood[] = {inches(0, 4), inches(4, 4), inches(4, 8), inches(0, 8)};
    const hm_point stream[] = {inches(20, 0), inches(20, 8)};
    const hm_point base[] = {inches(8, 0), inches(13, 0), inches(13, 2), inches(8, 2)};
    table->features[model_feature(HM_FEATURE_AREA, "woods", "&", HM_NONE)].at = inches(2, 6);
    table->features[model_feature(HM_FEATURE_BAND, "stream", "~", HM_NONE)].at = inches(20, 4);
    model_outline(HM_OBJECT_FEATURE, 0, wood, 4);
    model_outline(HM_OBJECT_FEATURE, 1, stream, 2);
    model_outline(HM_OBJECT_UNIT, model_unit("line", 0, HM_NONE), base, 4);
    table->units[0].at = inches(10, 1);
    table->units[0].facing = 0;
    expect(40, "     +--------------------------------+\n"
               "     |&&&&                ~           |\n"
               "     |&&&&                ~           |\n"
               "     |                    ~           |\n"
               "   0 |        ░BI↑░       ~           |\n"
               "     +--------------------------------+\n"
               "      0         10        20        30\n");
}

/* A triangle of 3, 4 and 5 has the angles 36.87 and 53.13 degrees. */
static void the_plane_gives_range_and_bearing_to_the_nearest_enemy(void **unused)
{
    (void)unused;
    hm_state *table = model_table(HM_TABLE_PLANE, 36, 36);
    table->units[model_unit("a", 0, HM_NONE)].at = inches(10, 10);
    table->units[model_unit("b", 0, HM_NONE)].at = inches(21, 8);
    table->units[model_unit("y", 1, HM_NONE)].at = inches(13, 14);
    table->units[model_unit("z", 1, HM_NONE)].at = (hm_point){HM_INCH / 4, 10 * HM_INCH};
    table->units[0].facing = 3750;
    expect(80, "  I:a (10, 10) 37.5°       y 5in at 37°\n"
               "  I:b (21, 8)              y 10in at 307°\n");
    expect(80, "  I:y (13, 14)             a 5in at 217°\n"
               "  I:z (0.25, 10)           a 9.75in at 90°\n");
}

static void a_map_lists_who_holds_each_box_and_where_its_links_lead(void **unused)
{
    (void)unused;
    model_table(HM_TABLE_MAP, 39, 6);
    int west = model_place("Port", inches(6, 5)), east = model_place("Newton", inches(30, 5));
    int south = model_place("Raleigh", inches(6, 1));
    model_link("road", south, west);
    model_link("rail", west, east);
    model_unit("troop", 0, west);
    model_unit("guard", 1, west);
    expect(40, "    [BR]Port =================oNewton\n"
               "      .\n"
               "      oRaleigh\n"
               "  I infantry  . road  = rail\n");
    expect(40, "Places\n"
               "  Port\n"
               "    B I:troop\n"
               "    R I:guard\n"
               "    road: Raleigh\n"
               "    rail: Newton\n");
}

static void long_lists_wrap_within_the_width(void **unused)
{
    (void)unused;
    hm_state *table = model_grid(HM_TABLE_SQUARES, 1, 1);
    for (int i = 0; i < 5; i++)
        table->units[model_unit("grenadiers", 0, HM_NONE)].status = HM_UNIT_WAITING;
    expect(40, "  waiting I:grenadiers grenadiers\n"
               "      grenadiers grenadiers grenadiers\n");
}

static void colour_adds_codes_and_changes_no_character(void **unused)
{
    (void)unused;
    char bare[2048] = "";
    model_grid(HM_TABLE_HEXES, 2, 2);
    model_unit("f", 1, 0);
    model_feature(HM_FEATURE_AREA, "woods", "&", 3);
    const char *coloured = model_text(80, HM_TEXT_COLOUR);
    assert_non_null(strstr(coloured, "48;5;196mR:I")); /* 196 is the pure red of the colour cube */
    for (char *end = bare; *coloured; coloured++) {
        if (*coloured == '\x1b')
            coloured = strchr(coloured, 'm');
        else
            *end++ = *coloured;
    }
    assert_string_equal(bare, model_text(80, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_show_units_terrain_and_where_each_id_stands),
        cmocka_unit_test(a_crowded_square_runs_on_to_its_second_line),
        cmocka_unit_test(odd_hex_rows_lie_half_a_hex_to_the_east),
        cmocka_unit_test(wide_and_accented_names_keep_the_walls_straight),
        cmocka_unit_test(only_notable_attributes_are_told),
        cmocka_unit_test(the_plane_is_drawn_to_scale),
        cmocka_unit_test(the_plane_gives_range_and_bearing_to_the_nearest_enemy),
        cmocka_unit_test(a_map_lists_who_holds_each_box_and_where_its_links_lead),
        cmocka_unit_test(long_lists_wrap_within_the_width),
        cmocka_unit_test(colour_adds_codes_and_changes_no_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
