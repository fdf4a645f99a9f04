#include "checkerboard/position.h"

#define FAR_OFF "far infantry h7"

static void each_type_reaches_as_far_as_the_unit_table_says(void **fixture)
{
    /* In the open, n steps reach 2n(n + 1) squares. */
    game *g = position(fixture,
                       "i infantry d4, c cavalry d4, a artillery d4, w warrior d4, "
                       "li light-infantry e5, lc light-cavalry e5, la light-artillery e5",
                       "far infantry a8", "data: {stacking: 5}");
    assert_int_equal(count_listed(g, "move i "), 4);
    assert_int_equal(count_listed(g, "move a "), 4);
    assert_int_equal(count_listed(g, "move c "), 12);
    assert_int_equal(count_listed(g, "move w "), 12);
    assert_int_equal(count_listed(g, "move li "), 12);
    assert_int_equal(count_listed(g, "move la "), 12);
    assert_int_equal(count_listed(g, "move lc "), 24);
    assert_string_equal(assert_refused(g, "move i d6", "checkerboard.too-far"),
                        "i moves 1 square, and d6 is 2 away");
}

static void infantry_cannot_step_diagonally_but_cavalry_can_turn(void **fixture)
{
    game *g = position(fixture, "foot infantry d4, horse cavalry d4", FAR_OFF, "");
    assert_refused(g, "move foot e5", "checkerboard.no-diagonals");
    play(g, "move horse e5");
    assert_at(g, "horse", "e5");
    hm_point way[4];
    assert_int_equal(hm_events_path(way, 4, g->events, 0), 3);
    assert_true((way[1].x == way[0].x) != (way[1].y == way[0].y));
}

static void a_move_cannot_end_where_it_began(void **fixture)
{
    game *g = position(fixture, "horse cavalry d4", FAR_OFF, "");
    assert_refused(g, "move horse d4", "checkerboard.same-square");
}

static void a_piece_moves_once_a_turn(void **fixture)
{
    game *g = position(fixture, "foot infantry d4", FAR_OFF, "");
    play(g, "move foot d5");
    assert_refused(g, "move foot d6", "checkerboard.already-moved");
    play(g, "end; end; move foot d6");
    assert_int_equal(hm_turn(g->state), 2);
}

static void only_ones_own_pieces_on_the_board_move(void **fixture)
{
    game *g = position(fixture, "foot infantry d4, dead infantry a2", FAR_OFF, "umpire: true");
    assert_refused(g, "move far h6", "checkerboard.not-yours");
    play(g, "umpire-remove dead");
    assert_refused(g, "move dead a3", "checkerboard.not-on-board");
}

static void enemies_can_be_neither_entered_nor_passed(void **fixture)
{
    game *g = position(fixture, "horse cavalry d4", "wall infantry d5", "");
    assert_refused(g, "move horse d5", "checkerboard.enemy-there");
    assert_refused(g, "move horse d6", "checkerboard.way-blocked");
    assert_legal(g, "move horse e5");
}

static void a_full_square_can_be_neither_entered_nor_passed(void **fixture)
{
    game *g = position(
        fixture, "horse cavalry d4, p infantry d5, q infantry d5, r infantry d5, s infantry d5",
        FAR_OFF, "");
    assert_refused(g, "move horse d5", "checkerboard.square-full");
    assert_refused(g, "move horse d6", "checkerboard.way-blocked");
    play(g, "move p c5; move horse d6");
}

static void pieces_leave_at_most_four_squares_but_may_follow_from_those(void **fixture)
{
    game *g = position(fixture,
                       "p infantry a2, p2 infantry a2, q infantry b2, r infantry c2, s infantry d2,"
                       "t infantry e2",
                       FAR_OFF, "");
    play(g, "move p a3; move q b3; move r c3; move s d3");
    assert_refused(g, "move t e3", "checkerboard.square-limit");
    play(g, "move p2 a3");
    assert_int_equal(count_listed(g, ""), 1);
}

static void a_piece_that_arrives_in_a_counted_square_stays_there(void **fixture)
{
    game *g = position(fixture, "rear infantry d2, front infantry d3", FAR_OFF, "");
    play(g, "move rear d3; move front d4");
    assert_refused(g, "move rear d4", "checkerboard.already-moved");
}

static void horse_and_guns_keep_out_of_woods_towns_forts_and_rough(void **fixture)
{
    game *g = position(fixture, "foot infantry d4, horse light-cavalry d4, gun artillery d4",
                       FAR_OFF, "terrain: {woods: d5, town: e4, fort: d3, rough: c4}");
    assert_int_equal(count_listed(g, "move foot"), 4);
    assert_int_equal(count_listed(g, "move horse"), 0);
    assert_int_equal(count_listed(g, "move gun"), 0);
    assert_string_equal(assert_refused(g, "move gun d5", "checkerboard.barred"),
                        "gun cannot enter d5: artillery is barred from woods");
}

static void a_stream_ends_a_move_and_a_bridge_does_not(void **fixture)
{
    game *g = position(fixture, "wet cavalry b3, dry cavalry f3", FAR_OFF,
                       "terrain: {stream: [a4, b4, c4, e4, g4], bridge: f4}");
    assert_refused(g, "move wet b5", "checkerboard.way-blocked");
    play(g, "move wet b4; move dry f5; end; end; move wet b6");
}

static void nothing_enters_a_river(void **fixture)
{
    game *g = position(fixture, "foot infantry d3", FAR_OFF, "terrain: {river: d4}");
    assert_refused(g, "move foot d4", "checkerboard.barred");
}

static void moving_is_over_once_attacks_begin(void **fixture)
{
    game *g = position(fixture, "foot infantry d4", "foe infantry d6", "");
    assert_refused(g, "attack foot d6", "checkerboard.wrong-phase");
    play(g, "end");
    assert_phase(g, "attack");
    assert_refused(g, "move foot d5", "checkerboard.wrong-phase");
}

static void a_phase_with_nothing_to_do_is_skipped(void **fixture)
{
    game *g = position(fixture, "foot infantry d4", FAR_OFF, "");
    play(g, "end");
    assert_to_act(g, "Red");
    assert_phase(g, "move");
}

static void nations_move_from_as_many_squares_as_their_period_allows(void **fixture)
{
    static const char *const cases[][3] = {
        {"napoleonic", "france", "6"},        {"napoleonic", "britain", "5"},
        {"napoleonic", "prussia", "5"},       {"napoleonic", "russia", "4"},
        {"napoleonic", "poland", "4"},        {"american-civil-war", "confederacy", "5"},
        {"american-civil-war", "union", "4"}, {"french-and-indian", "france", "4"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        game *g = period_position(fixture, cases[i][0], cases[i][1], "foot infantry d4", "null",
                                  FAR_OFF, "");
        assert_attribute(g, NULL, "squares-left", cases[i][2]);
    }
}

static game *dragoons(void **fixture, const char *blue, const char *more)
{
    return period_position(fixture, "mexican-american", "united-states", blue, "mexico",
                           "lancer cavalry d7", more);
}

static void a_dragoon_may_ride_dismount_attack_and_advance_in_one_turn(void **fixture)
{
    game *g = dragoons(fixture, "rider light-cavalry d2 guard", "terrain: {rough: c5}");
    play(g, "move rider d5; dismount rider");
    assert_string_equal(unit_named(g, "rider").type, "infantry");
    assert_attribute(g, "rider", "quality", "guard");
    assert_attribute(g, NULL, "squares-left", "3");
    assert_refused(g, "dismount rider", "checkerboard.not-a-dragoon");
    play(g, "end; attack rider d7; roll 1; end; advance rider c5; end");
    assert_refused(g, "dismount lancer", "checkerboard.not-a-dragoon");
}

static void dismounting_before_a_move_is_that_move(void **fixture)
{
    game *g = dragoons(fixture,
                       "p cavalry a2, q cavalry b2, r cavalry c2, s cavalry e2, t cavalry f2", "");
    play(g, "dismount p");
    assert_refused(g, "move p a3", "checkerboard.already-moved");
    play(g, "dismount q; dismount r; dismount s");
    assert_refused(g, "dismount t", "checkerboard.square-limit");
}

static void a_dragoon_cannot_dismount_where_foot_may_not_stand(void **fixture)
{
    game *g = dragoons(fixture, "rider cavalry d2",
                       "data: {terrain: {ford: {barred-to: infantry}}}, terrain: {ford: d2}");
    assert_refused(g, "dismount rider", "checkerboard.cannot-dismount-here");
}

static void any_piece_may_advance_once_into_free_terrain(void **fixture)
{
    game *g = position(fixture, "foot infantry d3, horse cavalry d4, late infantry f4",
                       "foe infantry g4", "terrain: {hill: [d5, d6, g4], woods: c4, bridge: e4}");
    play(g, "move foot d4; end; attack late g4; roll 1; end");
    assert_phase(g, "advance");
    assert_refused(g, "advance horse c4", "checkerboard.barred");
    assert_refused(g, "advance horse d6", "checkerboard.not-adjacent");
    assert_refused(g, "advance horse e4", "checkerboard.nothing-to-take");
    assert_refused(g, "advance late g4", "checkerboard.enemy-there");
    play(g, "advance foot c4; advance horse d5");
    assert_refused(g, "advance horse d6", "checkerboard.already-advanced");
}

static void a_piece_that_entered_a_stream_cannot_advance_out_of_it(void **fixture)
{
    game *g = position(fixture, "new infantry d3, old infantry d4", FAR_OFF,
                       "terrain: {stream: d4, town: d5}");
    play(g, "move new d4; end");
    assert_refused(g, "advance new d5", "checkerboard.entered-stream");
    play(g, "advance old d5");
}

static void legal_sequences_are_as_many_as_were_counted_on_paper(void **fixture)
{
    /* From the corner one piece has 2 moves and the other 2, besides `end`: 5. After any move the
     * second piece has its 2 and `end`. After `end`, Red's one piece on the edge has 3 and `end`.
     */
    game *g = position(fixture, "p infantry a1, q artillery a1", FAR_OFF, "");
    hm_action first[8];
    hm_state *next = NULL;
    int count = hm_legal(first, 8, g->state), sequences = 0;
    assert_int_equal(count, 5);
    assert_int_equal(hm_state_clone(&next, g->state), HM_OK);
    for (int i = 0; i < count; i++) {
        assert_int_equal(hm_apply(next, g->state, &first[i], NULL, NULL), HM_OK);
        sequences += hm_legal(NULL, 0, next);
    }
    hm_state_free(next);
    assert_int_equal(sequences, 4 * 3 + 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_reaches_as_far_as_the_unit_table_says),
        GAME_TEST(infantry_cannot_step_diagonally_but_cavalry_can_turn),
        GAME_TEST(a_move_cannot_end_where_it_began),
        GAME_TEST(a_piece_moves_once_a_turn),
        GAME_TEST(only_ones_own_pieces_on_the_board_move),
        GAME_TEST(enemies_can_be_neither_entered_nor_passed),
        GAME_TEST(a_full_square_can_be_neither_entered_nor_passed),
        GAME_TEST(pieces_leave_at_most_four_squares_but_may_follow_from_those),
        GAME_TEST(a_piece_that_arrives_in_a_counted_square_stays_there),
        GAME_TEST(horse_and_guns_keep_out_of_woods_towns_forts_and_rough),
        GAME_TEST(a_stream_ends_a_move_and_a_bridge_does_not),
        GAME_TEST(nothing_enters_a_river),
        GAME_TEST(moving_is_over_once_attacks_begin),
        GAME_TEST(a_phase_with_nothing_to_do_is_skipped),
        GAME_TEST(nations_move_from_as_many_squares_as_their_period_allows),
        GAME_TEST(a_dragoon_may_ride_dismount_attack_and_advance_in_one_turn),
        GAME_TEST(dismounting_before_a_move_is_that_move),
        GAME_TEST(a_dragoon_cannot_dismount_where_foot_may_not_stand),
        GAME_TEST(any_piece_may_advance_once_into_free_terrain),
        GAME_TEST(a_piece_that_entered_a_stream_cannot_advance_out_of_it),
        GAME_TEST(legal_sequences_are_as_many_as_were_counted_on_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
