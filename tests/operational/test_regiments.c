/* Two battalions that share an order. */
#include "operational/position.h"

#define PAIR "left regular c3, right regular d3"

static void the_partner_repeats_the_move_and_facing_for_nothing(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular h9", "");
    assert_attribute(g, "left", "partner", "right");
    assert_refused(g, "follow right", "operational.no-order-to-follow");
    play(g, "activate left");
    play(g, "move left b4; face left e; follow right");
    assert_at(g, "right", "c4");
    assert_facing(g, "right", 90);
    assert_points(g, "Blue", "9");
    assert_refused(g, "activate right", "operational.already-activated");
    assert_refused(g, "move right c5", "operational.activation-over");
    assert_refused(g, "follow left", "operational.no-order-to-follow");
}

static void on_hexes_the_displacement_is_the_same_from_either_row(void **fixture)
{
    game *g = orders(fixture, "left regular c3, right regular c4", "foe regular h9", "grid: hexes");
    play(g, "activate right; move right d5; follow left");
    assert_at(g, "left", "c4");
}

static void the_battalions_must_be_adjacent_when_the_first_is_activated(void **fixture)
{
    game *g = orders(fixture, "left regular c3, right regular d4", "foe regular h9", "");
    play(g, "activate left; move left c4");
    assert_refused(g, "follow right", "operational.no-order-to-follow");
}

static void the_partner_must_follow_at_once_and_not_have_acted(void **fixture)
{
    game *g = orders(fixture, PAIR ", other regular a1", "foe regular h9", "");
    play(g, "activate left; move left d4; activate other");
    assert_refused(g, "follow right", "operational.no-order-to-follow");
    play(g, "activate right; move right d2");
    assert_refused(g, "follow left", "operational.no-order-to-follow");
}

static void the_same_move_must_be_legal_for_the_partner(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular h9", "terrain: {hill: d5}");
    play(g, "activate left; move left c5");
    assert_refused(g, "follow right", "operational.too-far");

    g = orders(fixture, "left regular a1, right regular b1", "foe regular h9", "");
    play(g, "activate right; move right a2");
    assert_refused(g, "follow left", "operational.off-board");
}

static void the_partner_makes_the_same_kind_of_attack_at_its_own_target(void **fixture)
{
    game *g = orders(fixture, PAIR, "one regular c5, two regular d5", "");
    play(g, "activate left; move left c4; fire left one; roll 1; roll 1");
    assert_asked(g, "operational.ask-follow");
    play(g, "follow right");
    assert_asked(g, "operational.ask-repeat");
    assert_int_equal(count_listed(g, "fire right"), count_listed(g, ""));
    assert_refused(g, "melee right two", "operational.answer-first");
    play(g, "fire right two; roll 3; roll 3");
    assert_disordered(g, "two");
    assert_points(g, "Blue", "9");
}

static void an_attack_cannot_be_followed_without_a_target(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular c5", "");
    play(g, "activate left; move left c4; melee left foe; roll 3; roll 2");
    assert_string_equal(
        assert_refused(g, "follow right", "operational.no-like-attack"),
        "right cannot repeat the whole order: it could make no melee attack from d4");
    assert_asked(g, "operational.ask-orders");
    assert_legal(g, "activate right");
}

static void the_partner_may_fire_at_the_same_target(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular c5", "");
    play(g, "activate left; move left c4; fire left foe; roll 1; roll 1; follow right");
    assert_legal(g, "fire right foe");
}

static void an_order_that_changes_nothing_cannot_waste_the_partner(void **fixture)
{
    game *g = orders(fixture, "left regular c3, right regular d3 e", "foe regular h9", "");
    play(g, "activate left; face left e");
    assert_refused(g, "follow right", "operational.nothing-to-follow");
}

static void an_order_to_stand_turns_the_partner_the_same_way(void **fixture)
{
    game *g = orders(fixture, "left regular c3, right regular d3 e", "foe regular h9", "");
    play(g, "activate left; follow right");
    assert_facing(g, "right", 0);
    assert_points(g, "Blue", "9");
}

static void occupying_is_no_part_of_the_order(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular c5, other regular d5", "");
    play(g, "activate left; move left c4; melee left foe; roll 6; roll 6");
    play(g, "retreat foe c6; occupy left c5; follow right");
    assert_at(g, "right", "d4");
    assert_legal(g, "melee right other");
}

static void a_partner_that_only_turns_pays_for_its_own_tile(void **fixture)
{
    static const char pair[] = "left regular c3, right regular c4";
    static const char order[] = "activate left; face left e; fire left foe; roll 1; roll 1";
    game *g = orders(fixture, pair, "foe regular d4", "");
    play(g, order);
    assert_legal(g, "follow right");

    g = orders(fixture, pair, "foe regular d4", "terrain: {forest: c4}");
    play(g, order);
    assert_refused(g, "follow right", "operational.no-like-attack");
}

static void a_script_can_pick_a_battalion_by_its_partner(void **fixture)
{
    game *g = orders(fixture, PAIR, "foe regular h9",
                     "house-rules: [{stat: move, set: 0, units: {attributes: {partner: right}}}]");
    hm_stat left = {0}, right = {0};
    hm_stat_get(&left, NULL, g->state, hm_unit_find(g->scenario, "left"), 0);
    hm_stat_get(&right, NULL, g->state, hm_unit_find(g->scenario, "right"), 0);
    assert_int_equal(left.value, 0);
    assert_true(right.value > 0);
}

static void following_is_told_in_place_of_an_activation(void **fixture)
{
    game *g = orders(fixture, "left regular c2, right regular d2", "foe regular f8", "");
    play(g, "activate left; move left c3");
    assert_int_equal(count_told(g, "operational.activated"), 1);
    play(g, "follow right");
    assert_int_equal(count_told(g, "operational.followed"), 1);
    assert_int_equal(count_told(g, "operational.activated"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_partner_repeats_the_move_and_facing_for_nothing),
        GAME_TEST(on_hexes_the_displacement_is_the_same_from_either_row),
        GAME_TEST(the_battalions_must_be_adjacent_when_the_first_is_activated),
        GAME_TEST(the_partner_must_follow_at_once_and_not_have_acted),
        GAME_TEST(the_same_move_must_be_legal_for_the_partner),
        GAME_TEST(the_partner_makes_the_same_kind_of_attack_at_its_own_target),
        GAME_TEST(an_attack_cannot_be_followed_without_a_target),
        GAME_TEST(the_partner_may_fire_at_the_same_target),
        GAME_TEST(an_order_that_changes_nothing_cannot_waste_the_partner),
        GAME_TEST(an_order_to_stand_turns_the_partner_the_same_way),
        GAME_TEST(occupying_is_no_part_of_the_order),
        GAME_TEST(a_partner_that_only_turns_pays_for_its_own_tile),
        GAME_TEST(a_script_can_pick_a_battalion_by_its_partner),
        GAME_TEST(following_is_told_in_place_of_an_activation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
