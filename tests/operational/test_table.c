/* Orders out of their time, the umpire's part in a regiment, and unsound positions. */
#include "operational/position.h"

#define REGIMENT "left regular c2, right regular d2"

static void no_order_is_given_while_the_guns_fire(void **fixture)
{
    game *g = gunfire(fixture, REGIMENT ", gun artillery f1", "foe regular f5", "");
    assert_refused(g, "rally left", "operational.wrong-phase");
    assert_refused(g, "follow right", "operational.wrong-phase");
    assert_refused(g, "melee left foe", "operational.wrong-phase");
}

static void nothing_is_occupied_without_a_melee(void **fixture)
{
    game *g = orders(fixture, REGIMENT, "foe regular f8", "");
    assert_refused(g, "occupy left c3", "operational.not-asked");
}

static void a_partner_that_the_umpire_moves_cannot_follow(void **fixture)
{
    game *g = orders(fixture, REGIMENT, "foe regular f8", "umpire: true");
    play(g, "activate left; move left c3");
    assert_legal(g, "follow right");
    play(g, "umpire-place right g2 n");
    assert_refused(g, "follow right", "operational.no-order-to-follow");
}

/* Turning where it stands costs the 3 points of its tile, and it has 2. */
static void a_battalion_cannot_follow_a_turn_that_it_could_not_make(void **fixture)
{
    game *g = orders(fixture, REGIMENT, "foe regular f8",
                     "terrain: {hill: d2}, data: {terrain: {hill: {cost: 3}}}");
    play(g, "activate left; face left e");
    assert_refused(g, "follow right", "operational.too-little-movement");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(no_order_is_given_while_the_guns_fire),
        GAME_TEST(nothing_is_occupied_without_a_melee),
        GAME_TEST(a_partner_that_the_umpire_moves_cannot_follow),
        GAME_TEST(a_battalion_cannot_follow_a_turn_that_it_could_not_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
