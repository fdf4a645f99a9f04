/* Every line of the three lists of modifiers, and the unit table. Blue's `unit` attacks Red's
 * `foe`. The attackers of the lists are a gun, whose own +1 is in each sum, and dragoons on foot,
 * who add nothing. */
#include "operational/position.h"

#include <stdio.h>

static int gun(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = gunfire(fixture, blue, red, more);
    play(g, "fire unit foe");
    return modifier_rolled(g);
}

static int musket(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = orders(fixture, blue, red, more);
    play(g, "activate unit; fire unit foe");
    return modifier_rolled(g);
}

static int melee(void **fixture, const char *blue, const char *red, const char *more)
{
    game *g = orders(fixture, blue, red, more);
    play(g, "activate unit; melee unit foe");
    return modifier_rolled(g);
}

#define GUN "unit artillery d1"
#define FOOT "unit foot-dragoons d4"
#define FOE "foe regular d5"

static void each_type_adds_its_own_figure(void **fixture)
{
    assert_int_equal(gun(fixture, GUN, FOE, ""), +1);
    assert_int_equal(musket(fixture, "unit regular d4", FOE, ""), +1);
    assert_int_equal(musket(fixture, "unit militia d4", FOE, ""), 0);
    assert_int_equal(musket(fixture, "unit irregular d4", FOE, ""), 0);
    assert_int_equal(musket(fixture, FOOT, FOE, ""), 0);
    assert_int_equal(melee(fixture, "unit regular d4", FOE, ""), +1);
    assert_int_equal(melee(fixture, "unit militia d4", FOE, ""), -1);
    assert_int_equal(melee(fixture, "unit irregular d4", FOE, ""), -1);
    assert_int_equal(melee(fixture, "unit dragoons d4", FOE, ""), +1);
    assert_int_equal(melee(fixture, FOOT, FOE, ""), 0);
    assert_int_equal(melee(fixture, "unit cavalry d4", FOE, ""), +2);
}

static void every_attack_gains_one_into_flank_or_rear(void **fixture)
{
    static const char *const turned[] = {FOE " e", FOE " w", FOE " n"};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(gun(fixture, GUN, turned[i], ""), 1 + 1);
        assert_int_equal(musket(fixture, FOOT, turned[i], ""), +1);
        assert_int_equal(melee(fixture, FOOT, turned[i], ""), +1);
    }
}

/* On hexes d4 lies south-east of d5, at 150 degrees. */
static void on_hexes_two_neighbours_are_in_front_and_four_on_flank_or_rear(void **fixture)
{
    static const char *const facings[] = {"se", "s", "sw", "nw", "n", "ne"};
    for (int i = 0; i < 6; i++) {
        char red[32];
        (void)snprintf(red, sizeof red, FOE " %s", facings[i]);
        assert_int_equal(melee(fixture, FOOT, red, "grid: hexes"), i < 2 ? 0 : 1);
    }
}

static void a_unit_in_a_town_has_no_flank(void **fixture)
{
    assert_int_equal(melee(fixture, FOOT, FOE " n", "terrain: {town: d5}"), 0);
    assert_int_equal(musket(fixture, FOOT, FOE " n", "terrain: {town: d5}"), -1);
}

static void only_a_gun_gains_one_within_half_range(void **fixture)
{
    assert_int_equal(gun(fixture, GUN, "foe regular d4", ""), 1 + 1);
    assert_int_equal(gun(fixture, GUN, "foe regular d5", ""), 1);
    assert_int_equal(musket(fixture, FOOT, "foe regular d5", ""), 0);
}

static void fire_loses_one_at_a_target_in_forest_or_town_but_not_on_a_hill(void **fixture)
{
    assert_int_equal(gun(fixture, GUN, FOE, "terrain: {forest: d5}"), 1 - 1);
    assert_int_equal(gun(fixture, GUN, FOE, "terrain: {town: d5}"), 1 - 1);
    assert_int_equal(gun(fixture, GUN, FOE, "terrain: {hill: d5}"), 1);
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {forest: d5}"), -1);
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {town: d5}"), -1);
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {hill: d5}"), 0);
}

static void shooting_gains_one_from_cover(void **fixture)
{
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {forest: d4}"), +1);
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {town: d4}"), +1);
    assert_int_equal(musket(fixture, FOOT, FOE, "terrain: {hill: d4}"), 0);
}

static void every_attack_loses_one_in_disorder(void **fixture)
{
    assert_int_equal(gun(fixture, GUN " n disordered", FOE, ""), 1 - 1);
    assert_int_equal(musket(fixture, FOOT " n disordered", FOE, ""), -1);
    assert_int_equal(melee(fixture, FOOT " n disordered", FOE, ""), -1);
}

static void every_attack_loses_one_for_commanders_beside_the_target(void **fixture)
{
    static const char two[] = FOE ", gen commander d6, aide commander c5";
    assert_int_equal(gun(fixture, GUN, two, ""), 1 - 1);
    assert_int_equal(musket(fixture, FOOT, two, ""), -1);
    assert_int_equal(melee(fixture, FOOT, two, ""), -1);
    assert_int_equal(melee(fixture, FOOT, FOE ", gen commander c4", ""), 0);
}

static void only_a_melee_gains_one_for_a_commander_beside_the_attacker(void **fixture)
{
    assert_int_equal(melee(fixture, FOOT ", gen commander d3", FOE, ""), +1);
    assert_int_equal(melee(fixture, FOOT ", gen commander c5", FOE, ""), 0);
    assert_int_equal(musket(fixture, FOOT ", gen commander d3", FOE, ""), 0);
    assert_int_equal(gun(fixture, GUN ", gen commander c1", FOE, ""), 1);
}

static void a_melee_gains_one_from_hill_or_forest_into_the_open(void **fixture)
{
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {hill: d4}"), +1);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {forest: d4}"), +1);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {town: d4}"), 0);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {hill: d4, town: d5}"), 0);
}

static void a_melee_loses_one_from_the_open_into_hill_or_forest(void **fixture)
{
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {hill: d5}"), -1);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {forest: d5}"), -1);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {hill: d4, forest: d5}"), 0);
    assert_int_equal(melee(fixture, FOOT, FOE, "terrain: {town: d4, forest: d5}"), 0);
}

static void only_a_melee_gains_one_against_artillery(void **fixture)
{
    assert_int_equal(melee(fixture, FOOT, "foe artillery d5", ""), +1);
    assert_int_equal(musket(fixture, FOOT, "foe artillery d5", ""), 0);
    assert_int_equal(gun(fixture, GUN, "foe artillery d5", ""), 1);
}

static void modifiers_add_up_and_come_from_the_data(void **fixture)
{
    assert_int_equal(melee(fixture, "unit cavalry d4, gen commander d3", "foe artillery d5 e",
                           "terrain: {hill: d4}"),
                     2 + 1 + 1 + 1 + 1);
    assert_int_equal(melee(fixture, FOOT, FOE " e", "data: {modifiers: {melee: {flank: 3}}}"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_adds_its_own_figure),
        GAME_TEST(every_attack_gains_one_into_flank_or_rear),
        GAME_TEST(on_hexes_two_neighbours_are_in_front_and_four_on_flank_or_rear),
        GAME_TEST(a_unit_in_a_town_has_no_flank),
        GAME_TEST(only_a_gun_gains_one_within_half_range),
        GAME_TEST(fire_loses_one_at_a_target_in_forest_or_town_but_not_on_a_hill),
        GAME_TEST(shooting_gains_one_from_cover),
        GAME_TEST(every_attack_loses_one_in_disorder),
        GAME_TEST(every_attack_loses_one_for_commanders_beside_the_target),
        GAME_TEST(only_a_melee_gains_one_for_a_commander_beside_the_attacker),
        GAME_TEST(a_melee_gains_one_from_hill_or_forest_into_the_open),
        GAME_TEST(a_melee_loses_one_from_the_open_into_hill_or_forest),
        GAME_TEST(only_a_melee_gains_one_against_artillery),
        GAME_TEST(modifiers_add_up_and_come_from_the_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
