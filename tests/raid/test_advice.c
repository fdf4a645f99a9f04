/* The judgement of the greedy player, and of the search's shrewder raiders, on the county map. */
#include "raid/county.h"
#include "support/advice.h"

#include <stdio.h>
#include <string.h>

#define TWO_REGIMENTS(at) FOOT("texas", at, "") FOOT("georgia", at, "")
#define UMPIRED "umpire: true"

/* Plays the bot's orders for the side to act, passing over searches, up to its `end`. */
static const char *orders_of(game *g, const char *player)
{
    static char orders[512];
    size_t length = 0;
    orders[0] = '\0';
    while (strcmp(advice(g, player), "end") != 0) {
        char text[sizeof g->text];
        memcpy(text, g->text, sizeof text);
        if (strncmp(text, "search", strlen("search")) != 0)
            length +=
                snprintf(orders + length, sizeof orders - length, "%s%s", length ? "; " : "", text);
        assert_true(length < sizeof orders);
        play(g, text);
        if (hm_to_act(g->state) == HM_DICE)
            play(g, "roll 1");
    }
    return orders;
}

#define assert_orders(g, orders) assert_string_equal(orders_of(g, "greedy"), orders)

static void raiders_wreck_what_they_pass_on_the_way_to_a_richer_prize(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", ""), BYSTANDER, "");
    assert_orders(g, "collect iowa; move iowa Fort");
}

/* Two regiments in two redoubts fire as 220 figures, against 65. */
static void raiders_ride_away_from_a_hopeless_assault(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", ""), TWO_REGIMENTS("Fort"), "");
    assert_orders(g, "collect iowa; move iowa Cedar");
}

static void raiders_brush_aside_a_weak_garrison(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", ""), LONE("guard", "company", "Fort"), "");
    assert_orders(g, "collect iowa; move iowa Fort");
}

static void raiders_go_home_when_only_hopeless_assaults_are_left(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), TWO_REGIMENTS("Cedar"), "");
    assert_orders(g, "move iowa Ash; move iowa North");
}

/* With no losses, a hundred points win. Ninety-nine lose. */
static void raiders_go_home_once_they_have_won(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), BYSTANDER, UMPIRED);
    play(g, "umpire-set-side Union railroads-wrecked 99");
    assert_string_equal(orders_of(g, "greedy"), "move iowa Cedar; collect iowa");
    g = raid(fixture, HORSE("iowa", "Birch", ""), BYSTANDER, UMPIRED);
    play(g, "umpire-set-side Union railroads-wrecked 100");
    assert_orders(g, "move iowa Ash; move iowa North");
}

static void raiders_who_have_lost_a_third_make_for_safety(void **fixture)
{
    game *g = raid(fixture, LONE_WITH("a", "squadron", "Birch", "losses: 3"), BYSTANDER, "");
    assert_orders(g, "move a Cedar; collect a");
    g = raid(fixture, LONE_WITH("a", "squadron", "Birch", "losses: 4"), BYSTANDER, "");
    assert_orders(g, "move a Ash; move a North");
}

static void raiders_force_their_march_away_from_stronger_horse(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch"), HORSE("virginia", "Glen", ""), "");
    assert_orders(g, "move a Cedar; collect a; move a Mill; collect a");
}

static void shrewd_raiders_force_a_point_with_nobody_in_sight(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "North", ""), BYSTANDER, "");
    assert_orders(g, "move iowa Ash; move iowa Birch");
    g = raid(fixture, HORSE("iowa", "North", ""), BYSTANDER, "");
    assert_string_equal(orders_of(g, "search:1"),
                        "move iowa Ash; move iowa Birch; move iowa Cedar");
}

/* From Ash the raiders will wreck Cedar and enter Mill tomorrow, on their way to Fort. Mill is two
 * days' march from Yard, and a regiment's 55 figures are over four fifths of their 65. */
static game *threaten_the_line(void **fixture, const char *ruling)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("texas", "Yard", ""), UMPIRED);
    play(g, ruling);
    play(g, "end");
    return g;
}

static void infantry_goes_by_rail_to_bar_the_way(void **fixture)
{
    game *g = threaten_the_line(fixture, "umpire-set-side Confederacy pool 40");
    assert_orders(g,
                  "activate texas; entrain texas; move texas Fort; move texas Mill; detrain texas");
}

static void infantry_stands_farther_back_if_the_line_is_cut_or_the_fares_are_spent(void **fixture)
{
    game *g = threaten_the_line(fixture, "umpire-set-place Fort cut yes");
    assert_orders(g, "activate texas; move texas Fort");
    g = threaten_the_line(fixture, "umpire-set-side Union artillery-by-rail 20");
    assert_orders(g, "activate texas; move texas Fort");
}

static void the_pool_is_not_overdrawn(void **fixture)
{
    game *g = threaten_the_line(fixture, "umpire-set-side Confederacy pool 39");
    assert_orders(g, "");
}

/* The squadron will be at Dale. For 10 points a battery gains a link on its march of two. For 55, a
 * regiment of horse would gain no more. */
static void guns_are_worth_their_fare_and_horse_is_not(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Elm"), FORMED("guns", "battery", "Yard", ACTIVE), "");
    play(g, "end");
    assert_orders(g, "entrain guns; move guns Fort; move guns Mill; move guns Cedar; detrain guns");
    g = raid(fixture, SQUADRON("a", "Elm"), HORSE("virginia", "Yard", ACTIVE), "");
    play(g, "end");
    assert_orders(g, "move virginia Fort; move virginia Mill; move virginia Cedar");
}

static void horsemen_who_are_a_match_head_the_raiders_off(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), HORSE("virginia", "Elm", ACTIVE), "");
    play(g, "end");
    assert_orders(g, "move virginia Dale; move virginia Cedar");
}

static void horsemen_who_are_no_match_get_out_of_the_way(void **fixture)
{
    game *g =
        raid(fixture, HORSE("iowa", "Ash", ""), LONE_WITH("b", "squadron", "Cedar", ACTIVE), "");
    play(g, "end");
    assert_advice(g, "greedy", "move b Mill");
}

static void a_side_fights_on_only_with_seven_tenths_of_the_enemys_fire(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("texas", "Birch", ""), "");
    play(g, "move iowa Birch; end; end");
    fire(g, 0, 1);
    assert_advice(g, "greedy", "fight");
    g = raid(fixture, HORSE("iowa", "Mill", ""), FOOT("texas", "Fort", ""), "");
    play(g, "move iowa Fort; end; end");
    fire(g, 0, 1);
    assert_advice(g, "greedy", "withdraw"); /* 64 against 55 who fire twice as well */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(raiders_wreck_what_they_pass_on_the_way_to_a_richer_prize),
        GAME_TEST(raiders_ride_away_from_a_hopeless_assault),
        GAME_TEST(raiders_brush_aside_a_weak_garrison),
        GAME_TEST(raiders_go_home_when_only_hopeless_assaults_are_left),
        GAME_TEST(raiders_go_home_once_they_have_won),
        GAME_TEST(raiders_who_have_lost_a_third_make_for_safety),
        GAME_TEST(raiders_force_their_march_away_from_stronger_horse),
        GAME_TEST(shrewd_raiders_force_a_point_with_nobody_in_sight),
        GAME_TEST(infantry_goes_by_rail_to_bar_the_way),
        GAME_TEST(infantry_stands_farther_back_if_the_line_is_cut_or_the_fares_are_spent),
        GAME_TEST(the_pool_is_not_overdrawn),
        GAME_TEST(guns_are_worth_their_fare_and_horse_is_not),
        GAME_TEST(horsemen_who_are_a_match_head_the_raiders_off),
        GAME_TEST(horsemen_who_are_no_match_get_out_of_the_way),
        GAME_TEST(a_side_fights_on_only_with_seven_tenths_of_the_enemys_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
