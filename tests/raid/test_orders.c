/* The morning: activation, columns, briefings and paths. */
#include "raid/county.h"

static void activation_is_paid_from_the_pool_and_the_shortfall_in_victory_points(void **fixture)
{
    game *g =
        raid(fixture, SQUADRON("a", "Ash"), HORSE("horse", "Fort", "") FOOT("foot", "Fort", ""),
             "data: {pool: {start: 70}}");
    assert_refused(g, "activate a", "raid.already-active");
    play(g, "end");
    assert_refused(g, "move horse Mill", "raid.not-activated");
    assert_refused(g, "activate horse-a", "raid.not-the-leader");
    play(g, "activate foot");
    assert_attribute(g, "Confederacy", "pool", "30");
    play(g, "activate horse");
    assert_attribute(g, "Confederacy", "pool", "0");
    assert_attribute(g, "Union", "cavalry-committed", "30");
    assert_attribute(g, "Union", "victory-points", "0");
    assert_refused(g, "activate horse", "raid.already-active");
    play(g, "move horse Mill; end");
    assert_at(g, "horse-e", "Mill");
}

static void the_pool_gains_fifty_for_each_full_hundred_of_damage(void **fixture)
{
    game *g = begin(fixture, county, SQUADRON("a", "Dale"), BYSTANDER, "umpire: true");
    play(g, "umpire-set-side Union figures-killed 59; umpire-set-side Union guns-captured 50");
    play(g, "collect a; end; end");
    assert_attribute(g, "Confederacy", "pool", "200");
    play(g, "move a Cedar; collect a; end; end");
    assert_attribute(g, "Confederacy", "pool", "250");
    play(g, "end; end");
    assert_attribute(g, "Confederacy", "pool", "250");
}

static void a_regiment_takes_one_order_and_an_element_may_go_its_own_way(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), BYSTANDER, "");
    assert_refused(g, "move iowa-c Glen", "raid.not-the-leader");
    assert_refused(g, "move far Fort", "raid.not-yours");
    assert_refused(g, "fight", "raid.not-now");
    play(g, "detach iowa-c; move iowa-c Glen; move iowa Ash");
    assert_refused(g, "detach iowa-a", "raid.has-orders");
    play(g, "end; end");
    assert_at(g, "iowa-c", "Glen");
    assert_at(g, "iowa-e", "Ash");
}

static void the_next_element_leads_when_the_leader_is_detached(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), BYSTANDER, "");
    play(g, "detach iowa");
    assert_attribute(g, "iowa-e", "with", "iowa-a");
    assert_refused(g, "detach iowa", "raid.nothing-to-leave");
}

static void columns_divide_first_and_then_join(void **fixture)
{
    game *g =
        raid(fixture, HORSE("iowa", "Birch", "") HORSE("ohio", "Birch", "") SQUADRON("a", "Ash"),
             BYSTANDER, "");
    assert_refused(g, "join a iowa", "raid.not-together");
    assert_refused(g, "split iowa", "raid.nothing-to-leave");
    play(g, "join ohio iowa");
    assert_attribute(g, "ohio-e", "with", "iowa");
    assert_refused(g, "split ohio", "raid.joined-today");
    play(g, "end; end");
    assert_refused(g, "split ohio-b", "raid.not-first-of-regiment");
    play(g, "split ohio");
    assert_attribute(g, "ohio-e", "with", "ohio");
    assert_attribute(g, "iowa-e", "with", "iowa");
}

static void each_command_hears_of_adjacent_enemies_by_its_own_strength(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", "") SQUADRON("a", "Glen") SQUADRON("b", "Elm"),
                   FOOT("foot", "Mill", "") FORMED("guns", "battery", "Mill", "")
                       SQUADRON("c", "Ash") BYSTANDER,
                   "date: {day: 30, month: April}");
    play(g, "end; end");
    assert_said(g, "It is 1 May");
    assert_said(g, "from Birch find the enemy at Mill: infantry-and-guns, equal"); /* 73 to 65 */
    assert_said(g, "from Glen find the enemy at Mill: infantry-and-guns, stronger");
    assert_said(g, "from Birch find the enemy at Ash: cavalry, weaker");
    assert_said(g, "from Elm find no enemy");
    assert_int_equal(count_told(g, "raid.enemy-sighted"), 3);
    assert_attribute(g, "Mill", "enemy-strength", "equal");
    play(g, "end");
    assert_int_equal(count_told(g, "raid.raiders-sighted"), 3);
}

static void a_path_is_sought_once_a_day_and_found_on_a_five(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch") SQUADRON("b", "Birch") SQUADRON("c", "Glen"),
                   BYSTANDER, "");
    assert_refused(g, "search a Ash", "raid.no-path-possible");
    assert_refused(g, "search c Mill", "raid.no-path-possible"); /* it would cross a road */
    play(g, "search a Mill; roll 4");
    assert_refused(g, "move a Mill", "raid.no-road");
    assert_refused(g, "search b Mill", "raid.already-searched");
    play(g, "end");
    assert_refused(g, "search far Fort", "raid.no-guides");
    play(g, "end; search a Mill; roll 5");
    assert_legal(g, "move b Mill");
}

static void a_path_serves_its_finders_both_ways_and_nobody_else(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch") SQUADRON("late", "Ash"), BYSTANDER, "");
    play(g, "search a Mill; roll 6; move a Mill; move a Birch; move late Birch; end; end; end");
    assert_at(g, "a", "Birch");
    assert_refused(g, "search a Mill", "raid.path-known");
    assert_refused(g, "move late Mill", "raid.no-road");
    play(g, "join late a");
    assert_refused(g, "move a Mill", "raid.no-road");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(activation_is_paid_from_the_pool_and_the_shortfall_in_victory_points),
        GAME_TEST(the_pool_gains_fifty_for_each_full_hundred_of_damage),
        GAME_TEST(a_regiment_takes_one_order_and_an_element_may_go_its_own_way),
        GAME_TEST(the_next_element_leads_when_the_leader_is_detached),
        GAME_TEST(columns_divide_first_and_then_join),
        GAME_TEST(each_command_hears_of_adjacent_enemies_by_its_own_strength),
        GAME_TEST(a_path_is_sought_once_a_day_and_found_on_a_five),
        GAME_TEST(a_path_serves_its_finders_both_ways_and_nobody_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
