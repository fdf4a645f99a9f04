/* The end of the game, and the verdict. */
#include "raid/county.h"

#include <stdio.h>

static void assert_verdict(void **fixture, int raiders, int defenders, const char *winner,
                           const char *reason)
{
    char actions[200];
    game *g = raid(fixture, SQUADRON("a", "Ash"), BYSTANDER, "umpire: true");
    snprintf(
        actions, sizeof actions,
        "umpire-set-side Union infantry-by-rail %d; umpire-set-side Confederacy figures-killed %d",
        raiders, defenders);
    play(g, actions);
    play(g, "move a North; end; end");
    assert_result(g, winner, reason);
}

static void the_verdict_goes_by_the_ratio_once_the_union_has_a_hundred(void **fixture)
{
    assert_verdict(fixture, 99, 0, "Confederacy", "raid.rebel-victory");
    assert_verdict(fixture, 100, 101, "Confederacy", "raid.rebel-victory");
    assert_verdict(fixture, 100, 100, "nobody", "raid.draw");
    assert_verdict(fixture, 199, 100, "nobody", "raid.draw");
    assert_verdict(fixture, 200, 100, "Union", "raid.tactical-victory");
    assert_verdict(fixture, 299, 100, "Union", "raid.tactical-victory");
    assert_verdict(fixture, 300, 100, "Union", "raid.strategic-victory");
    assert_verdict(fixture, 100, 0, "Union", "raid.strategic-victory");
}

static void the_game_ends_when_all_who_set_out_are_back(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "North") SQUADRON("b", "North"), BYSTANDER, "");
    play(g, "end; end; move a Ash; end; end; move a North; end; end");
    assert_result(g, "Confederacy", "raid.rebel-victory");
    assert_int_equal(hm_turn(g->state), 3);
}

static void those_still_out_after_the_last_day_count_as_destroyed(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", "") SQUADRON("b", "North"), BYSTANDER, "");
    for (int day = 1; day <= 30; day++)
        play(g, "end; end");
    assert_attribute(g, "Confederacy", "victory-points", "75");
    assert_result(g, "Confederacy", "raid.rebel-victory");
}

static void with_commitment_those_who_stay_or_turn_back_score_for_the_enemy(void **fixture)
{
    game *g =
        raid(fixture, HORSE("idle", "North", "") SQUADRON("back", "North") SQUADRON("on", "Elm"),
             BYSTANDER, "options: {commitment: true}");
    play(g, "move back Ash; move back North; move on South; end; end");
    assert_attribute(g, "Confederacy", "raiders-uncommitted", "38"); /* half of 65 and 12 */
}

static void a_captured_gun_scores_at_once(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""),
                   FORMED("guns", "battery", "Birch", "disordered: true"), "");
    play(g, "move iowa Birch; end; end");
    assert_attribute(g, "Union", "victory-points", "28"); /* 18 figures, 2 guns */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_verdict_goes_by_the_ratio_once_the_union_has_a_hundred),
        GAME_TEST(the_game_ends_when_all_who_set_out_are_back),
        GAME_TEST(those_still_out_after_the_last_day_count_as_destroyed),
        GAME_TEST(with_commitment_those_who_stay_or_turn_back_score_for_the_enemy),
        GAME_TEST(a_captured_gun_scores_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
