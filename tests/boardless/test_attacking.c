#include "boardless/table.h"

#include <string.h>

#define RESERVE PIECE(reserve, infantry, 23, 23)
#define MUSKET PIECE(a, infantry, 12, 6)
#define FOE PIECE(foe, infantry, 12, 13) RESERVE

/* A position in Blue's attack phase. A picket far off always has a shot, so that it is not skipped.
 */
#define attacking(blue, red, more)                                                                 \
    in_attack(on_table(fixture, blue PIECE(picket, infantry, 1, 22),                               \
                       red PIECE(mark, infantry, 1, 23.5), more))

static game *in_attack(game *g)
{
    play(g, "end");
    assert_phase(g, "attack");
    return g;
}

static void range_runs_between_centres_and_each_piece_attacks_once(void **fixture)
{
    game *g =
        attacking(MUSKET, PIECE(near, infantry, 16.8, 12.4) PIECE(far, infantry, 12, 14.01), "");
    assert_non_null(strstr(assert_refused(g, "attack a far", "boardless.out-of-range"), "8.01"));
    assert_refused(g, "attack a picket", "boardless.no-enemy");
    play(g, "attack a near; roll 4");
    assert_stands(g, "near", 16.8, 12.4);
    assert_refused(g, "attack a near", "checkerboard.already-attacked");
}

static void a_kill_outweighs_a_retreat_and_two_retreats_are_one(void **fixture)
{
    game *g = attacking(PIECE(a, cavalry, 8, 3) PIECE(b, cavalry, 16, 3),
                        PIECE(one, infantry, 8, 6) PIECE(two, infantry, 16, 6), "");
    play(g, "attack a one; roll 5; roll 6; attack b two; roll 5; roll 5");
    assert_gone(g, "one");
    assert_stands(g, "two", 16, 14);
    assert_stands(g, "b", 16, 3);
}

static void guards_and_militia_targets_each_add_one(void **fixture)
{
    game *g = attacking(OF_QUALITY(guard, a, 12, 6), OF_QUALITY(militia, foe, 12, 13), "");
    play(g, "attack a foe");
    assert_int_equal(prompt_of(g).needed, 3);
    play(g, "roll 4");
    assert_gone(g, "foe");
}

static void british_volleys_and_canister_reach_four_and_eight_inches(void **fixture)
{
    game *g = in_attack(
        between_nations(fixture, "britain",
                        PIECE(a, infantry, 12, 9) PIECE(b, infantry, 16.1, 13)
                            PIECE(gun, artillery, 4, 13) PIECE(light, "light-artillery", 12, 17.1),
                        "france", FOE, "period: napoleonic, options: {canister: true}"));
    play(g, "attack a foe; roll 1");
    assert_told(g, "checkerboard.close-fire");
    play(g, "attack b foe; roll 1");
    assert_int_equal(count_told(g, "checkerboard.close-fire"), 0);
    play(g, "attack gun foe");
    assert_int_equal(roll_ones(g), 2);
    play(g, "attack light foe");
    assert_int_equal(roll_ones(g), 1);
}

static void terrain_blocks_attacks_across_it_but_not_into_or_out_of_it(void **fixture)
{
    assert_refused(attacking(MUSKET, FOE, "terrain: [{type: hill, at: [12, 10]}]"), "attack a foe",
                   "boardless.terrain-between");
    assert_legal(attacking(MUSKET, FOE, "terrain: [{type: hill, at: [14, 10]}]"), "attack a foe");
    assert_legal(attacking(MUSKET, FOE, "terrain: [{type: rough, at: [12, 10]}]"), "attack a foe");
    assert_legal(attacking(MUSKET, FOE, "terrain: [{type: town, at: [12, 7]}]"), "attack a foe");
    game *g = attacking(MUSKET, FOE, "terrain: [{type: woods, at: [12, 12]}]");
    play(g, "attack a foe; roll 6");
    assert_stands(g, "foe", 12, 21);
}

static void horse_needs_a_way_to_its_target(void **fixture)
{
#define HORSE PIECE(a, cavalry, 12, 9)
    assert_refused(attacking(HORSE, FOE, "terrain: [{type: woods, at: [12, 14]}]"), "attack a foe",
                   "boardless.cannot-attack-into");
    assert_refused(
        attacking(HORSE, FOE, "terrain: [{type: river, line: [[0, 11], [24, 11]], width: 1}]"),
        "attack a foe", "boardless.terrain-between");
    assert_refused(attacking(HORSE, FOE PIECE(screen, infantry, 12.4, 11), ""), "attack a foe",
                   "boardless.piece-between");
    assert_legal(attacking(HORSE PIECE(b, infantry, 12, 11), FOE,
                           "terrain: [{type: stream, line: [[0, 11], [24, 11]], width: 1}]"),
                 "attack a foe");
}

static void a_charge_needs_a_way_as_wide_as_the_piece(void **fixture)
{
#define ABREAST(west, east) PIECE(left, infantry, west, 11) PIECE(right, infantry, east, 11)
    game *g = attacking(HORSE, FOE ABREAST(11.5, 12.5), "");
    assert_refused(g, "attack a foe", "boardless.piece-between");
    assert_legal(g, "attack a left");
    assert_refused(attacking(HORSE, FOE ABREAST(11, 12.999), ""), "attack a foe",
                   "boardless.piece-between");
    assert_legal(attacking(HORSE, FOE ABREAST(11, 13), ""), "attack a foe");
}

/* The horse would touch its target at (12, 12). One neighbour is an inch from there, and the other
 * 0.89. */
static void that_way_ends_where_it_would_touch_its_target(void **fixture)
{
    assert_legal(attacking(HORSE, FOE PIECE(near, infantry, 12.96, 12.28), ""), "attack a foe");
    assert_refused(attacking(HORSE, FOE PIECE(near, infantry, 12.8, 12.4), ""), "attack a foe",
                   "boardless.piece-between");
}

static void no_shot_passes_between_pieces_or_hills_that_touch(void **fixture)
{
#define HILLS(east) "terrain: [{type: hill, at: [10, 10]}, {type: hill, at: [" #east ", 10]}]"
    assert_refused(attacking(PIECE(a, artillery, 12, 6) ABREAST(11.5, 12.5), FOE, ""),
                   "attack a foe", "boardless.piece-between");
    assert_legal(attacking(PIECE(a, artillery, 12, 6) ABREAST(11.5, 12.501), FOE, ""),
                 "attack a foe");
    assert_refused(attacking(MUSKET, FOE, HILLS(14)), "attack a foe", "boardless.terrain-between");
    assert_legal(attacking(MUSKET, FOE, HILLS(14.001)), "attack a foe");
}

static void discs_that_touch_are_still_two_features(void **fixture)
{
    assert_refused(
        attacking(MUSKET, FOE, "terrain: [{type: hill, at: [12, 6]}, {type: hill, at: [12, 10]}]"),
        "attack a foe", "boardless.terrain-between");
}

/* Each pair is 2 micrometres apart, with the line in the middle. */
static void no_move_or_retreat_slips_through_a_seam_in_barred_terrain(void **fixture)
{
#define WOODS(y)                                                                                   \
    "terrain: [{type: woods, at: [9.99996, " #y "]}, {type: woods, at: [14.00004, " #y "]}]"
    assert_refused(on_table(fixture, HORSE, RESERVE, WOODS(12)), "move a 12 16",
                   "boardless.barred");
    game *g = attacking(MUSKET, PIECE(foe, cavalry, 12, 13), WOODS(17));
    play(g, "attack a foe; roll 5");
    assert_told(g, "boardless.lost-to-terrain");
}

static void a_gun_fires_over_friends_only_from_a_hill(void **fixture)
{
#define MASKED PIECE(gun, artillery, 12, 6) PIECE(b, infantry, 12, 10)
    game *g = attacking(MASKED, FOE, "");
    hm_sight sight = {.size = sizeof sight};
    assert_refused(g, "attack gun foe", "boardless.piece-between");
    assert_int_equal(hm_sight_get(&sight, g->state, 0, inches(12), inches(13)), HM_OK);
    assert_int_equal(sight.object, HM_OBJECT_UNIT);
    assert_int_equal(sight.index, 1);
    assert_legal(attacking(MASKED, FOE, "terrain: [{type: hill, at: [12, 6]}]"), "attack gun foe");
    assert_legal(attacking(MUSKET PIECE(b, infantry, 12, 10), FOE, ""), "attack a foe");
    assert_refused(attacking(MUSKET PIECE(b, infantry, 12, 10), FOE,
                             "options: {infantry-line-of-sight: true}"),
                   "attack a foe", "boardless.piece-between");
}

static void a_gun_takes_a_nearest_target_that_it_can_hit(void **fixture)
{
    game *g = attacking(PIECE(gun, artillery, 12, 6) PIECE(b, infantry, 12, 8),
                        FOE PIECE(left, infantry, 4, 6) PIECE(right, infantry, 20, 6)
                            PIECE(far, infantry, 20, 8),
                        "");
    assert_int_equal(count_listed(g, "attack gun"), 2);
    assert_legal(g, "attack gun left");
    assert_refused(g, "attack gun far", "boardless.not-nearest");
}

static void a_gun_cannot_fire_after_moving_or_from_a_stream(void **fixture)
{
    game *g = on_table(
        fixture, PIECE(a, artillery, 12, 8) PIECE(b, artillery, 6, 6) PIECE(c, infantry, 14, 6),
        FOE, "terrain: [{type: stream, line: [[0, 6], [24, 6]], width: 1}]");
    play(g, "move a 11 8; end");
    assert_refused(g, "attack a foe", "checkerboard.gun-moved");
    assert_refused(g, "attack b foe", "boardless.gun-in-stream");
    play(g, "attack c foe");
    assert_int_equal(prompt_of(g).needed, 6);
}

static game *repelled(game *g)
{
    play(g, "attack a foe; roll 5");
    return g;
}

static void a_retreat_is_eight_inches_and_needs_that_much_table(void **fixture)
{
    assert_stands(repelled(attacking(PIECE(a, infantry, 12, 10), PIECE(foe, infantry, 12, 16), "")),
                  "foe", 12, 24);
    assert_told(
        repelled(attacking(PIECE(a, infantry, 12, 10), PIECE(foe, infantry, 12, 16.01), "")),
        "boardless.lost-off-table");
    assert_stands(repelled(in_attack(between_nations(fixture, "france", MUSKET, "russia", FOE,
                                                     "period: napoleonic"))),
                  "foe", 12, 17);
}

static void a_retreat_that_meets_an_enemy_or_barred_ground_is_fatal(void **fixture)
{
    assert_told(repelled(attacking(MUSKET PIECE(b, infantry, 12.9, 17), FOE, "")),
                "boardless.lost-cut-off");
    assert_told(repelled(attacking(MUSKET PIECE(b, infantry, 12, 21), FOE, "")),
                "boardless.lost-cut-off");
    assert_stands(repelled(attacking(MUSKET PIECE(b, infantry, 13, 17), FOE, "")), "foe", 12, 21);
    assert_told(repelled(attacking(MUSKET, PIECE(foe, cavalry, 12, 13),
                                   "terrain: [{type: woods, at: [12, 17]}]")),
                "boardless.lost-to-terrain");
    assert_stands(
        repelled(attacking(MUSKET, FOE,
                           "terrain: [{type: stream, line: [[0, 17], [24, 17]], width: 1}]")),
        "foe", 12, 21);
}

static void a_retreat_goes_on_past_friends_and_a_full_headquarters(void **fixture)
{
    assert_stands(repelled(attacking(MUSKET, FOE PIECE(x, infantry, 12.6, 21), "")), "foe", 12,
                  21.8);
    assert_told(repelled(attacking(
                    MUSKET, FOE PIECE(x, infantry, 12, 21.5) PIECE(y, infantry, 12, 23.2), "")),
                "boardless.lost-no-room");
    game *g = repelled(attacking(PIECE(a, infantry, 20, 8),
                                 PIECE(foe, infantry, 20.4, 14) PIECE(w, infantry, 22, 21)
                                     PIECE(x, infantry, 22, 22) PIECE(y, infantry, 22, 23)
                                         PIECE(z, infantry, 23, 22),
                                 ""));
    assert_in_range(unit_named(g, "foe").at.y, inches(23.2) + 1,
                    inches(23.2) + 2); /* 1.6, 1.2, 2 */
}

/* Red's `foe` is driven back from (12, 13), among pieces of its own and of Green's. */
static game *repelled_among(void **fixture, const char *red, const char *green)
{
    game *g = begin(fixture,
                    "{format: 1, rules: boardless, first: Blue, sides: ["
                    " {name: Blue, edge: south, headquarters: [2, 2], units: [%s]},"
                    " {name: Green, edge: west, headquarters: [2, 12], units: [%s]},"
                    " {name: Red, edge: north, headquarters: [22, 22], units: [%s %s]}]}",
                    MUSKET, green, FOE, red);
    roll_ones(g);
    return repelled(in_attack(g));
}

static void a_retreat_passes_a_third_side_and_is_lost_only_by_ending_on_it(void **fixture)
{
    assert_stands(repelled_among(fixture, "", PIECE(y, infantry, 12, 17)), "foe", 12, 21);
    assert_gone(repelled_among(fixture, "", PIECE(y, infantry, 12, 21)), "foe");
    assert_stands(repelled_among(fixture, PIECE(x, infantry, 12, 21), PIECE(y, infantry, 12, 22.5)),
                  "foe", 12, 23.5);
    assert_stands(
        repelled_among(fixture, PIECE(x, infantry, 12.6, 21), PIECE(y, infantry, 11.4, 21)), "foe",
        12, 21.8);
}

static void infantry_that_holds_a_headquarters_through_a_turn_wins(void **fixture)
{
    const char *const outcomes[] = {"end", "attack foe a; roll 5; end"};
    for (int i = 0; i < 2; i++) {
        game *g = on_table(fixture, PIECE(a, infantry, 22, 17), PIECE(foe, infantry, 16, 22), "");
        play(g, "move a 22 20");
        pass_turn(g);
        assert_attribute(g, "Red", "besieged", "yes");
        play(g, "end");
        play(g, outcomes[i]);
        if (i == 0)
            assert_result(g, "Blue", "checkerboard.headquarters-held");
        else
            assert_to_act(g, "dice");
    }
}

static void cavalry_cannot_take_a_headquarters_but_can_take_the_last_piece(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, cavalry, 22, 22), PIECE(foe, infantry, 18, 22), "");
    pass_turn(g);
    pass_turn(g);
    play(g, "end; attack a foe; roll 6; roll 1");
    assert_result(g, "Blue", "checkerboard.last-standing");
}

static void a_gun_sees_any_point_of_a_piece_but_nothing_behind_it(void **fixture)
{
    game *g = on_table(fixture, PIECE(gun, artillery, 12, 4), PIECE(foe, infantry, 12, 8), "");
    hm_sight sight = {.size = sizeof sight};
    assert_int_equal(hm_sight_get(&sight, g->state, 0, inches(12), inches(8.5)), HM_OK);
    assert_true(sight.clear);
    assert_int_equal(hm_sight_get(&sight, g->state, 0, inches(12), inches(8.5) + 1), HM_OK);
    assert_false(sight.clear);
    assert_int_equal(sight.object, HM_OBJECT_UNIT);
    assert_int_equal(sight.index, hm_unit_find(g->scenario, "foe"));
}

static void an_attacker_in_a_headquarters_that_is_out_of_the_way_stops_no_retreat(void **fixture)
{
    game *g = on_table(fixture, PIECE(a, infantry, 12, 6) PIECE(sentry, infantry, 2, 2),
                       PIECE(foe, infantry, 12, 12), "");
    play(g, "end; attack a foe; roll 5");
    assert_stands(g, "foe", 12, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(range_runs_between_centres_and_each_piece_attacks_once),
        GAME_TEST(a_kill_outweighs_a_retreat_and_two_retreats_are_one),
        GAME_TEST(guards_and_militia_targets_each_add_one),
        GAME_TEST(british_volleys_and_canister_reach_four_and_eight_inches),
        GAME_TEST(terrain_blocks_attacks_across_it_but_not_into_or_out_of_it),
        GAME_TEST(horse_needs_a_way_to_its_target),
        GAME_TEST(a_charge_needs_a_way_as_wide_as_the_piece),
        GAME_TEST(that_way_ends_where_it_would_touch_its_target),
        GAME_TEST(no_shot_passes_between_pieces_or_hills_that_touch),
        GAME_TEST(discs_that_touch_are_still_two_features),
        GAME_TEST(no_move_or_retreat_slips_through_a_seam_in_barred_terrain),
        GAME_TEST(a_gun_fires_over_friends_only_from_a_hill),
        GAME_TEST(a_gun_takes_a_nearest_target_that_it_can_hit),
        GAME_TEST(a_gun_cannot_fire_after_moving_or_from_a_stream),
        GAME_TEST(a_retreat_is_eight_inches_and_needs_that_much_table),
        GAME_TEST(a_retreat_that_meets_an_enemy_or_barred_ground_is_fatal),
        GAME_TEST(a_retreat_goes_on_past_friends_and_a_full_headquarters),
        GAME_TEST(a_retreat_passes_a_third_side_and_is_lost_only_by_ending_on_it),
        GAME_TEST(infantry_that_holds_a_headquarters_through_a_turn_wins),
        GAME_TEST(cavalry_cannot_take_a_headquarters_but_can_take_the_last_piece),
        GAME_TEST(a_gun_sees_any_point_of_a_piece_but_nothing_behind_it),
        GAME_TEST(an_attacker_in_a_headquarters_that_is_out_of_the_way_stops_no_retreat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
