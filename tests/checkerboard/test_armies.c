#include "checkerboard/position.h"

#include <stdio.h>
#include <string.h>

/* The pieces are summed from the printed lists, and the points from the `quality` prices. */
static const struct {
    const char *name;
    int pieces, points;
} lists[] = {
    {"basic/standard", 26, 72},
    {"basic/small", 13, 36},
    {"french-and-indian/britain", 26, 52},
    {"french-and-indian/france", 26, 52},
    {"american-revolution/britain", 25, 63},
    {"american-revolution/united-states", 25, 57},
    {"war-of-1812/britain", 25, 59},
    {"war-of-1812/united-states", 25, 55},
    {"mexican-american/united-states", 22, 62},
    {"mexican-american/mexico", 25, 62},
    {"american-civil-war/union", 27, 72},
    {"american-civil-war/confederacy", 24, 68},
    {"napoleonic/france", 32, 103},
    {"napoleonic/britain", 31, 88},
    {"napoleonic/russia", 32, 99},
    {"napoleonic/prussia", 32, 84},
    {"napoleonic/austria", 32, 87},
    {"napoleonic/spain", 32, 70},
    {"napoleonic/portugal", 32, 70},
    {"napoleonic/naples", 32, 70},
    {"napoleonic/dutch-belgian", 32, 70},
    {"napoleonic/canada", 32, 53},
    {"napoleonic/united-states", 32, 53},
    {"napoleonic/northern-italy", 32, 79},
    {"napoleonic/bavaria", 32, 79},
    {"napoleonic/saxony", 32, 79},
    {"napoleonic/poland", 32, 79},
    {"napoleonic/sweden", 32, 79},
    {"napoleonic/turkey", 32, 91},
};
enum {
    LISTS = sizeof lists / sizeof *lists
};

static void every_list_has_its_printed_pieces_and_points(void **fixture)
{
    hm_catalog *catalog = NULL;
    (void)fixture;
    for (int i = 0; i < LISTS; i++) {
        hm_file_info info = {0};
        assert_int_equal(hm_check_file(&info, lists[i].name, NULL, NULL), HM_OK);
        assert_string_equal(info.kind, "army");
        assert_int_equal(info.pieces, lists[i].pieces);
        assert_int_equal(info.points, lists[i].points);
    }
    assert_int_equal(hm_catalog_load(&catalog, "checkerboard", NULL, NULL), HM_OK);
    assert_int_equal(hm_catalog_count(catalog, "armies"), LISTS);
    hm_catalog_free(catalog);
}

static void any_army_can_meet_its_like_with_a_name_and_colour_of_its_own(void **fixture)
{
    for (int i = 0; i < LISTS; i++) {
        game *g =
            begin(fixture, "{format: 1, rules: checkerboard, sides: [{army: %s}, {army: %s}]}",
                  lists[i].name, lists[i].name);
        hm_side sides[2] = {{0}, {0}};
        hm_side_get(&sides[0], g->state, 0);
        hm_side_get(&sides[1], g->state, 1);
        assert_string_not_equal(sides[0].name, sides[1].name);
        assert_int_not_equal(sides[0].colour, sides[1].colour);
    }
}

static void each_period_allots_its_printed_terrain(void **fixture)
{
    static const char *const kinds[] = {"woods", "hill", "town", "fort", "rough"};
    static const struct {
        const char *scenario;
        int counts[5];
    } periods[] = {{"checkerboard/french-and-indian", {8, 2, 0, 2, 0}},
                   {"checkerboard/american-revolution", {4, 2, 0, 1, 0}},
                   {"checkerboard/war-of-1812", {4, 2, 1, 0, 0}},
                   {"checkerboard/mexican-american", {0, 4, 0, 2, 4}},
                   {"checkerboard/american-civil-war", {4, 2, 0, 2, 0}},
                   {"checkerboard/napoleonic", {2, 4, 1, 0, 0}}};
    for (size_t p = 0; p < sizeof periods / sizeof *periods; p++) {
        game *g = begin_bundled(fixture, periods[p].scenario);
        int laid[5] = {0};
        hm_action action;
        while (strcmp(hm_phase(g->state), "terrain") == 0) {
            hm_legal(&action, 1, g->state);
            const char *kind =
                hm_verb_word(g->scenario, action.verb, HM_ROLE_CHOICE, action.choice);
            for (int k = 0; k < 5; k++)
                laid[k] += strcmp(kind, kinds[k]) == 0;
            assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
        }
        for (int k = 0; k < 5; k++)
            assert_int_equal(laid[k], 2 * periods[p].counts[k]);
    }
}

static hm_status check_list(hm_file_info *info, hm_error *error, const char *keys)
{
    char yaml[512];
    int length = snprintf(yaml, sizeof yaml, "{format: 1, rules: checkerboard, %s}", keys);
    return hm_check_bytes(info, yaml, length, NULL, error);
}

static void a_list_is_priced_even_when_it_is_over_or_illegal(void **fixture)
{
    hm_file_info info = {0};
    hm_error error = {0};
    (void)fixture;
    assert_int_equal(check_list(&info, &error, "points: 10, pieces: [{type: cavalry, count: 3}]"),
                     HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "checkerboard.over-points");
    assert_int_equal(info.points, 12);
    assert_int_equal(info.limit, 10);
    assert_int_equal(check_list(&info, &error, "pieces: {infantry: 33}"), HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "checkerboard.army-too-large");
    assert_int_equal(check_list(&info, &error, "pieces: {}"), HM_ERROR_INVALID);
    assert_string_equal(error.message.key, "checkerboard.army-empty");
    assert_int_equal(
        check_list(&info, &error, "options: {price-list: simple}, pieces: {Light Infantry: 2}"),
        HM_OK);
    assert_int_equal(info.points, 8);
}

static void the_manuals_great_plains_period_loads_and_plays_as_it_says(void **fixture)
{
    hm_file_info info = {0};
    assert_int_equal(
        hm_check_file(&info, HM_SOURCE_DIR "/docs/examples/great-plains.yaml", NULL, NULL), HM_OK);
    assert_string_equal(info.kind, "data");
    game *g = begin_bundled(fixture, HM_SOURCE_DIR "/docs/examples/rosebud.yaml");
    assert_to_act(g, "Lakota");
    assert_attribute(g, NULL, "squares-left", "6");
    play(g, "move scout e4"); /* three squares, through a ravine */
    assert_int_equal(hm_place_find(g->scenario, "e4"), unit_named(g, "scout").place);
    play(g, "end; attack scout e2; roll 1; end; advance scout e5; end");
    assert_to_act(g, "United States");
    play(g, "dismount troop-a");
    assert_string_equal(unit_named(g, "troop-a").type, "infantry");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_list_has_its_printed_pieces_and_points),
        GAME_TEST(any_army_can_meet_its_like_with_a_name_and_colour_of_its_own),
        GAME_TEST(each_period_allots_its_printed_terrain),
        GAME_TEST(a_list_is_priced_even_when_it_is_over_or_illegal),
        GAME_TEST(the_manuals_great_plains_period_loads_and_plays_as_it_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
