/* The list finds a unit's attacks by short cuts: it looks only so far, only in the arc, and not
 * into shadows. It must still have every attack that hm_check() allows, and no other. */
#include "crossfire/field.h"
#include "engine/scenario.h"

#include <stdio.h>
#include <string.h>

enum {
    ROOM = 4096,
    RANKS = 4,
    FILES = 5,
    DECISIONS = 120
};

static bool is_among(const hm_action *legal, int count, const hm_action *action)
{
    for (int i = 0; i < count; i++)
        if (memcmp(&legal[i], action, sizeof *action) == 0)
            return true;
    return false;
}

/* Tries one verb from every unit at every other, and gives how many were legal. */
static int match_with_rules(game *g, const hm_action *legal, int count, const char *example)
{
    const int units = g->scenario->unit_count;
    hm_action attack = action_from(g, example);
    int allowed = 0;
    attack.actor = hm_to_act(g->state);
    for (attack.unit = 0; attack.unit < units; attack.unit++)
        for (attack.target = 0; attack.target < units; attack.target++) {
            const bool is_legal = hm_check(g->state, &attack, NULL) == HM_OK;
            assert_int_equal(is_among(legal, count, &attack), is_legal);
            allowed += is_legal;
        }
    return allowed;
}

/* Staggered ranks of guns, foot and horse, all facing different ways. */
static void write_army(char *text, size_t size, const char *name, int first_y)
{
    static const char *const types[] = {"foot-battery", "battalion", "section", "squadron"};
    size_t length = (size_t)snprintf(text, size, "{id: %s, type: commander, at: [600, %d]}", name,
                                     first_y + 300);
    for (int i = 0; i < RANKS * FILES; i++)
        length += (size_t)snprintf(
            text + length, size - length, ", {type: %s, at: [%d, %d], facing: %d}", types[i % 4],
            750 + (i % FILES * 220) + (i / FILES * 30), first_y + (i / FILES * 200), i * 77 % 360);
}

static void match_in_play(void **fixture, const char *keys)
{
    static const char *const examples[] = {"fire he him", "aim he him", "charge he him",
                                           "fight he him"};
    static hm_action legal[ROOM];
    char blue[2048], red[2048];
    int allowed[4] = {0};
    hm_action action;
    hm_rng rng;
    write_army(blue, sizeof blue, "he", 200);
    write_army(red, sizeof red, "him", 970);
    game *g = field(fixture, keys, blue, red);
    hm_rng_seed(&rng, 1);
    for (int made = 0; made < DECISIONS && hm_pick(&action, g->state, &rng) == HM_OK;) {
        if (action.actor >= 0 && made++ % 4 == 0) {
            const int count = hm_legal(legal, ROOM, g->state);
            for (int verb = 0; verb < 4; verb++)
                allowed[verb] += match_with_rules(g, legal, count, examples[verb]);
        }
        assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
    }
    for (int verb = 0; verb < 4; verb++)
        assert_true(allowed[verb] > 0);
}

#define WOOD "terrain: [{type: woods, polygon: [[1000, 885], [1200, 885], [1100, 888]]}],"

static void just_the_legal_attacks_are_listed(void **fixture)
{
    match_in_play(fixture, WOOD);
}

static void so_they_are_with_an_arc_that_reaches_behind(void **fixture)
{
    match_in_play(fixture, WOOD "data: {fire: {arc: 120}},");
}

/* The wood hides the two wings behind it, but not the one that stands in it. */
static void a_target_in_a_wood_is_not_in_its_shadow(void **fixture)
{
    game *g =
        field(fixture,
              "terrain: [{type: woods, polygon: [[800, 900], [1200, 900], [1200, 1000], "
              "[800, 1000]]}, {type: woods, polygon: [[950, 1000], [1050, 1000], "
              "[1050, 1200], [950, 1200]]}],",
              "{id: gun, type: section, at: [1000, 500]}",
              "{id: inside, type: wing, at: [1000, 1150]}, {id: hid1, type: wing, at: [800, 1400]},"
              "{id: hid2, type: wing, at: [1200, 1400]}");
    assert_int_equal(count_listed(g, "fire gun inside"), 1);
    assert_int_equal(count_listed(g, "fire gun hid"), 0);
}

/* The mover's front is within a base width of the foe's from 30 mm on. */
static void fire_is_offered_at_its_first_chance_and_its_last(void **fixture)
{
    game *g = field(fixture, "", FOOT, "{id: foe, type: battalion, at: [1000, 1150]}");
    play(g, "move foot 1000,1060");
    assert_int_equal(count_listed(g, "reactive-fire foe 30"), 1);
    assert_int_equal(count_listed(g, "reactive-fire foe 60"), 1);
    assert_int_equal(count_listed(g, "reactive-fire"), 2);
}

static void a_commander_is_offered_a_post_behind_the_unit_that_needs_him_most(void **fixture)
{
    for (int disorder = 0; disorder < 2; disorder++) {
        char blue[256];
        (void)snprintf(blue, sizeof blue,
                       "{id: he, type: commander, at: [1100, 750]}, " FOOT
                       ", {type: battalion, at: [1200, 900], attributes: {disorder: %d}}",
                       disorder);
        game *g = field(fixture, "", blue, "{type: battalion, at: [1000, 1400]}");
        assert_int_equal(count_listed(g, "move he 1000,920"), !disorder);
        assert_int_equal(count_listed(g, "move he 1200,820"), disorder);
    }
}

/* Two long lines of guns, in which most can fire at most of the enemy. */
static void the_longest_list_allows_for_a_large_army(void **fixture)
{
    char lines[2][4096];
    hm_scenario_info info = {.size = sizeof info};
    for (int side = 0; side < 2; side++)
        for (int i = 0, length = 0; i < 50; i++)
            length +=
                snprintf(lines[side] + length, sizeof lines[side] - length,
                         "{type: section, at: [%d, %d]},", 50 + (i * 100), 100 + (side * 4800));
    game *g = begin(fixture,
                    "{format: 1, rules: crossfire, first: Blue, table: {width: 5000, depth: 5000},"
                    " sides: [{name: Blue, units: [%s]}, {name: Red, units: [%s]}]}",
                    lines[0], lines[1]);
    assert_int_equal(hm_scenario_describe(&info, g->scenario), HM_OK);
    assert_in_range(hm_legal(NULL, 0, g->state), 50 * 50 / 2, info.legal_limit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(just_the_legal_attacks_are_listed),
        GAME_TEST(so_they_are_with_an_arc_that_reaches_behind),
        GAME_TEST(a_target_in_a_wood_is_not_in_its_shadow),
        GAME_TEST(fire_is_offered_at_its_first_chance_and_its_last),
        GAME_TEST(a_commander_is_offered_a_post_behind_the_unit_that_needs_him_most),
        GAME_TEST(the_longest_list_allows_for_a_large_army),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
