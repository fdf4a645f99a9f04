#include "checkerboard/position.h"

#include <stdio.h>

static int dice_of(game *g, const char *attack)
{
    int dice = 0;
    for (play(g, attack); hm_to_act(g->state) == HM_DICE; dice++)
        play(g, "roll 1");
    return dice;
}

static void each_type_has_the_range_and_dice_of_the_unit_table(void **fixture)
{
    static const struct {
        const char *type;
        int range, dice;
    } table[] = {{"infantry", 2, 1},       {"cavalry", 1, 2},       {"artillery", 4, 1},
                 {"light-infantry", 2, 1}, {"light-cavalry", 1, 1}, {"light-artillery", 3, 1},
                 {"indian", 1, 1}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        char blue[64], red[64], beyond[32], within[32];
        (void)snprintf(blue, sizeof blue, "p %s b2", table[i].type);
        (void)snprintf(red, sizeof red, "near infantry b%d, far infantry %c2", 2 + table[i].range,
                       'c' + table[i].range);
        (void)snprintf(beyond, sizeof beyond, "attack p %c2", 'c' + table[i].range);
        (void)snprintf(within, sizeof within, "attack p b%d", 2 + table[i].range);
        game *g = position(fixture, blue, red, "");
        play(g, "end");
        assert_refused(g, beyond, "checkerboard.out-of-range");
        assert_int_equal(dice_of(g, within), table[i].dice);
    }
}

static void an_attack_is_along_a_rank_or_file_at_an_enemy_and_once_a_turn(void **fixture)
{
    game *g = position(fixture, "foot infantry d4, friend infantry c4",
                       "ahead infantry d5, aslant infantry e5", "");
    play(g, "end");
    assert_refused(g, "attack foot e5", "checkerboard.no-diagonals");
    assert_refused(g, "attack foot e4", "checkerboard.no-enemy");
    assert_refused(g, "attack foot c4", "checkerboard.no-enemy");
    play(g, "attack foot d5; roll 4");
    assert_told(g, "checkerboard.no-effect");
    assert_refused(g, "attack foot d5", "checkerboard.already-attacked");
}

static void infantry_may_move_and_then_fire_through_anything(void **fixture)
{
    game *g = position(fixture, "foot infantry d3", "screen infantry d5, foe infantry d6",
                       "terrain: {woods: d5}");
    play(g, "move foot d4; end");
    assert_legal(g, "attack foot d6");
}

static void under_the_option_infantry_needs_a_clear_line_but_not_the_nearest(void **fixture)
{
    game *g = position(fixture, "foot infantry d4",
                       "hidden infantry d6, near infantry c4, open infantry f4",
                       "terrain: {woods: d5}, options: {infantry-line-of-sight: true}");
    play(g, "end");
    assert_refused(g, "attack foot d6", "checkerboard.fire-blocked");
    assert_legal(g, "attack foot f4");
}

static void cavalry_cannot_attack_into_woods_towns_forts_or_rough(void **fixture)
{
    game *g = position(fixture, "horse cavalry d4, foot infantry d4",
                       "p infantry d5, q infantry e4, r infantry d3, s infantry c4",
                       "terrain: {woods: d5, town: e4, fort: d3, rough: c4}");
    play(g, "end");
    assert_int_equal(count_listed(g, "attack horse"), 0);
    assert_int_equal(count_listed(g, "attack foot"), 4);
    assert_string_equal(assert_refused(g, "attack horse d5", "checkerboard.cannot-attack-into"),
                        "horse cannot attack d5: cavalry cannot attack into woods");
}

static void no_gun_fires_after_moving_or_from_a_stream(void **fixture)
{
    game *g = position(fixture,
                       "heavy artillery b2, light light-artillery c1, wet artillery d3, "
                       "foot infantry e4",
                       "p infantry b5, q infantry c5, r infantry d5, s infantry e5",
                       "terrain: {stream: d3}");
    play(g, "move heavy b3; move light c3; end");
    assert_refused(g, "attack heavy b5", "checkerboard.gun-moved");
    assert_refused(g, "attack light c5", "checkerboard.gun-moved");
    assert_refused(g, "attack wet d5", "checkerboard.gun-in-stream");
}

static void a_gun_is_blocked_by_high_terrain_and_fires_over_low(void **fixture)
{
    static const char *const kinds[] = {"woods", "hill",   "town",  "fort",
                                        "rough", "stream", "river", "bridge"};
    for (int i = 0; i < 8; i++) {
        char terrain[64];
        (void)snprintf(terrain, sizeof terrain, "terrain: {%s: [d4]}", kinds[i]);
        game *g =
            position(fixture, "gun artillery d2, foot infantry e6", "foe infantry d6", terrain);
        play(g, "end");
        if (i < 4)
            assert_string_equal(assert_refused(g, "attack gun d6", "checkerboard.fire-blocked"),
                                "gun cannot fire at d6: d4 is in the way");
        else
            assert_legal(g, "attack gun d6");
    }
}

static void a_gun_on_a_hill_fires_over_friends_but_not_over_terrain_or_enemies(void **fixture)
{
    game *g = position(fixture,
                       "low artillery b2, p infantry b3, high artillery d2, q infantry d3, "
                       "wooded artillery f2, shy artillery h2",
                       "r infantry b5, s infantry d5, t infantry f5, u infantry h4, v infantry h5",
                       "terrain: {hill: [d2, f2, h2], woods: f3}");
    play(g, "end");
    assert_refused(g, "attack low b5", "checkerboard.fire-blocked");
    assert_legal(g, "attack high d5");
    assert_refused(g, "attack wooded f5", "checkerboard.fire-blocked");
    assert_refused(g, "attack shy h5", "checkerboard.fire-blocked");

    hm_sight sight = {0};
    hm_point at = unit_named(g, "t").at;
    assert_int_equal(
        hm_sight_get(&sight, g->state, hm_unit_find(g->scenario, "wooded"), at.x, at.y), HM_OK);
    assert_false(sight.clear);
    assert_int_equal(sight.index, hm_place_find(g->scenario, "f3"));
}

static void a_gun_takes_a_nearest_target_of_those_that_it_could_attack(void **fixture)
{
    game *g =
        position(fixture, "gun artillery d4, screen infantry d3",
                 "north infantry d8, east infantry g4, west infantry a4, south infantry d2", "");
    play(g, "end");
    assert_refused(g, "attack gun d8", "checkerboard.not-nearest");
    assert_legal(g, "attack gun g4");
    assert_legal(g, "attack gun a4");
    assert_int_equal(count_listed(g, "attack gun"), 2);
}

static void canister_doubles_the_dice_close_up_except_against_cover(void **fixture)
{
    static const struct {
        const char *gun, *target, *more;
        int dice;
    } cases[] = {
        {"artillery", "d3", "", 2},
        {"artillery", "d4", "", 2},
        {"artillery", "d5", "", 1},
        {"light-artillery", "d3", "", 2},
        {"light-artillery", "d4", "", 1},
        {"artillery", "d4", "terrain: {woods: d4}", 1},
        {"artillery", "d4", "terrain: {town: d4}", 1},
        {"artillery", "d4", "terrain: {fort: d4}", 1},
        {"artillery", "d4", "terrain: {rough: d4}", 2},
        {"artillery", "d4", "terrain: {hill: d4}", 2},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char blue[64], red[64], more[128], attack[32];
        (void)snprintf(blue, sizeof blue, "gun %s d2", cases[i].gun);
        (void)snprintf(red, sizeof red, "foe infantry %s", cases[i].target);
        (void)snprintf(more, sizeof more, "options: {canister: yes}, %s", cases[i].more);
        (void)snprintf(attack, sizeof attack, "end; attack gun %s", cases[i].target);
        assert_int_equal(dice_of(position(fixture, blue, red, more), attack), cases[i].dice);
    }
    game *off = position(fixture, "gun artillery d2", "foe infantry d3", "");
    assert_int_equal(dice_of(off, "end; attack gun d3"), 1);
}

/* What each face does to a lone piece in d5, as `.`, `R` or `X`. */
static void assert_faces(game *g, const char *expected)
{
    char found[7] = "";
    hm_state *declared = NULL;
    play(g, "end; attack foot d5");
    assert_int_equal(hm_state_clone(&declared, g->state), HM_OK);
    int needed = prompt_of(g).needed, first_effect = 0;
    for (int face = 6; face >= 1; face--) {
        char roll[16];
        (void)snprintf(roll, sizeof roll, "roll %d", face);
        hm_state_copy(g->state, declared);
        play(g, roll);
        found[face - 1] = (char)(count_told(g, "checkerboard.killed")      ? 'X'
                                 : count_told(g, "checkerboard.retreated") ? 'R'
                                                                           : '.');
        first_effect = found[face - 1] == '.' ? first_effect : face;
    }
    hm_state_free(declared);
    assert_string_equal(found, expected);
    assert_int_equal(needed, first_effect);
}

static void every_pairing_of_modifiers_and_terrain_gives_the_right_results(void **fixture)
{
    /* Worked by hand for each sum of the other modifiers, from -1 to +3. */
    static const struct {
        const char *terrain, *by_sum[5];
    } table[] = {
        {"bridge", {".....R", "....RX", "...RXX", "..RXXX", ".RXXXX"}},
        {"hill", {"......", ".....R", "....RX", "...RXX", "..RXXX"}},
        {"woods", {".....R", "....RR", "...RRR", "..RRRR", ".RRRRR"}},
        {"rough", {".....R", "....RR", "...RRR", "..RRRR", ".RRRRR"}},
        {"town", {"......", ".....X", "....XX", "...XXX", "..XXXX"}},
        {"fort", {"......", ".....X", "....XX", "...XXX", "..XXXX"}},
    };
    for (size_t t = 0; t < sizeof table / sizeof *table; t++)
        for (int set = 0; set < 16; set++) {
            int guard = set & 1, militia = set >> 1 & 1, british = set >> 2 & 1, wet = set >> 3;
            char more[64];
            (void)snprintf(more, sizeof more, "terrain: {%s: d5, %s}", table[t].terrain,
                           wet ? "stream: d4" : "");
            game *g =
                period_position(fixture, "napoleonic", british ? "britain" : "austria",
                                guard ? "foot infantry d4 guard" : "foot infantry d4", "france",
                                militia ? "foe infantry d5 militia" : "foe infantry d5", more);
            assert_faces(g, table[t].by_sum[1 + guard + militia + british - wet]);
        }
}

static void the_british_bonus_is_for_napoleonic_infantry_at_range_one(void **fixture)
{
    const char *foe = "foe infantry d5";
    assert_faces(period_position(fixture, "napoleonic", "britain", "foot light-infantry d4", "null",
                                 foe, ""),
                 "...RXX");
    assert_faces(
        period_position(fixture, "napoleonic", "britain", "foot infantry d3", "null", foe, ""),
        "....RX");
    assert_faces(
        period_position(fixture, "napoleonic", "britain", "foot artillery d4", "null", foe, ""),
        "....RX");
    assert_faces(
        period_position(fixture, "war-of-1812", "britain", "foot infantry d4", "null", foe, ""),
        "....RX");
}

static void militia_count_when_they_are_half_the_square(void **fixture)
{
    game *half = position(fixture, "foot infantry d4", "p infantry d5 militia, q infantry d5", "");
    game *third = position(fixture, "foot infantry d4",
                           "p infantry d5 militia, q infantry d5, r infantry d5", "");
    play(half, "end; attack foot d5");
    play(third, "end; attack foot d5");
    assert_told(half, "checkerboard.at-militia");
    assert_int_equal(prompt_of(half).needed, 4);
    assert_int_equal(prompt_of(third).needed, 5);
}

static void the_attack_table_comes_from_data(void **fixture)
{
    assert_faces(position(fixture, "foot infantry d4", "foe infantry d5",
                          "data: {attack: {results: {1: kill, 5: null, 6: retreat}}}"),
                 "X....R");
}

static void the_first_printed_example_plays_out(void **fixture)
{
    game *g = position(fixture,
                       "one infantry a3, two infantry c3, three infantry c3, four cavalry c4, "
                       "five cavalry e3, six artillery e2, seven artillery f5",
                       "p infantry c5, q infantry c5, r infantry a6, s infantry e6, "
                       "t infantry f8, u infantry f8",
                       "");
    play(g, "end");
    assert_refused(g, "attack one a6", "checkerboard.out-of-range");
    play(g, "attack two c5; roll 3; attack three c5; roll 5; retreat p");
    assert_at(g, "p", "c7");
    play(g, "attack four c5; roll 3; roll 6");
    assert_gone(g, "q");
    assert_refused(g, "attack five e6", "checkerboard.out-of-range");
    assert_refused(g, "attack six e6", "checkerboard.fire-blocked");
    assert_refused(g, "attack seven c5", "checkerboard.no-enemy");
    play(g, "attack seven f8; roll 3");
    assert_told(g, "checkerboard.no-effect");
}

static void the_second_printed_example_plays_out_but_for_its_canister(void **fixture)
{
    game *g =
        position(fixture,
                 "one infantry a3, two infantry b3 guard, three infantry d3, four cavalry d4, "
                 "five light-cavalry g4, six artillery f5, seven light-artillery h3",
                 "horse cavalry b5, p infantry b5, q infantry d5, r infantry d5, "
                 "levy infantry g3 militia, s infantry g3, t infantry h6, u infantry a6",
                 "terrain: {hill: a4, woods: d5, town: h4}, options: {canister: on}");
    play(g, "end");
    assert_refused(g, "attack one a6", "checkerboard.out-of-range");
    play(g, "attack two b5; roll 4; retreat horse; attack three d5; roll 5; retreat q");
    assert_at(g, "horse", "b7");
    assert_refused(g, "attack four d5", "checkerboard.cannot-attack-into");
    play(g, "attack five g3; roll 5; remove levy");
    play(g, "attack six d5; roll 6"); /* the example rolls two dice here, against its own rule */
    assert_at(g, "r", "d7");
    assert_refused(g, "attack seven h6", "checkerboard.fire-blocked");
    play(g, "end; advance one a4");
    assert_refused(g, "advance four d5", "checkerboard.barred");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_has_the_range_and_dice_of_the_unit_table),
        GAME_TEST(an_attack_is_along_a_rank_or_file_at_an_enemy_and_once_a_turn),
        GAME_TEST(infantry_may_move_and_then_fire_through_anything),
        GAME_TEST(under_the_option_infantry_needs_a_clear_line_but_not_the_nearest),
        GAME_TEST(cavalry_cannot_attack_into_woods_towns_forts_or_rough),
        GAME_TEST(no_gun_fires_after_moving_or_from_a_stream),
        GAME_TEST(a_gun_is_blocked_by_high_terrain_and_fires_over_low),
        GAME_TEST(a_gun_on_a_hill_fires_over_friends_but_not_over_terrain_or_enemies),
        GAME_TEST(a_gun_takes_a_nearest_target_of_those_that_it_could_attack),
        GAME_TEST(canister_doubles_the_dice_close_up_except_against_cover),
        GAME_TEST(every_pairing_of_modifiers_and_terrain_gives_the_right_results),
        GAME_TEST(the_british_bonus_is_for_napoleonic_infantry_at_range_one),
        GAME_TEST(militia_count_when_they_are_half_the_square),
        GAME_TEST(the_attack_table_comes_from_data),
        GAME_TEST(the_first_printed_example_plays_out),
        GAME_TEST(the_second_printed_example_plays_out_but_for_its_canister),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
