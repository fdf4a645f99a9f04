/* Odds against fractions worked out on paper. A die hits on 5 or 6 unless a side says otherwise. */
#include "odds/asking.h"
#include "odds/melee.h"

#define E18 "/1000000000000000000"

/* Blue scores 0, 1, 2 in 4, 4, 1 ninths, and Red 0, 1 in 2, 1 thirds. In 27 rounds Blue wins 11
 * and loses 4. */
static void rerolled_ties_are_summed(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "lead: 1", "dice: 2", "dice: 1");
    assert_odds(g, "charge", "4/15 Red wins\n11/15 Blue wins\n");
}

/* With one hit in hand, Blue wins unless it misses and Red hits: 2/9, and then 11/15 afresh. */
static void a_roll_under_way_counts_the_dice_already_thrown(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "lead: 1", "dice: 2", "dice: 1");
    play(g, "charge; roll 6");
    assert_odds(g, NULL, "127/135 Blue wins\n8/135 another round; Red wins\n");
}

/* The gambler's ruin. A round goes to Blue 1/2 * 2/3 and to Red 1/2 * 1/3, at two to one, so a lead
 * of ten does at 2^10 to one. */
static void loops_within_loops_are_summed(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "lead: 10", "dice: 1, needs: 4", "dice: 1");
    hm_odds *odds = odds_of(g, "charge", 0);
    hm_outcome outcome = {0};
    assert_int_equal(hm_odds_count(odds), 2);
    for (int i = 0; hm_odds_get(&outcome, odds, i) == HM_OK; i++) {
        hm_result result = {0};
        assert_int_equal(hm_odds_state(g->state, odds, i), HM_OK);
        assert_int_equal(hm_result_get(&result, g->state), HM_OK);
        assert_int_equal(outcome.numerator, result.winner == 0 ? 1024 : 1);
        assert_int_equal(outcome.denominator, 1025);
    }
    hm_odds_free(odds);
}

/* k hits in 30 have the chance C(30, k) 2^(30 - k) / 3^30, though 6^30 is beyond 64 bits. */
static void thirty_dice_follow_the_binomial_law(void **fixture)
{
    const uint64_t three_to_the_30th = UINT64_C(205891132094649);
    hm_odds *odds = odds_of(begin_melee(fixture, NULL, "", "dice: 30", ""), "charge", 0);
    hm_outcome outcome = {0};
    uint64_t choices = 1;
    assert_int_equal(hm_odds_count(odds), 31);
    for (int hits = 0; hits <= 30; hits++) {
        assert_int_equal(hm_odds_get(&outcome, odds, hits), HM_OK);
        assert_true(outcome.exact && outcome.numerator % 3 != 0);
        assert_int_equal(three_to_the_30th % outcome.denominator, 0);
        assert_int_equal(outcome.numerator * (three_to_the_30th / outcome.denominator),
                         choices << (30 - hits));
        choices = choices * (30 - hits) / (hits + 1);
    }
    hm_odds_free(odds);
}

static void a_small_answer_is_exact_however_wide_the_working(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "lead: 1", "dice: 30, needs: 6", "dice: 30, needs: 6");
    assert_odds(g, "charge", "1/2 Red wins\n1/2 Blue wins\n");
}

/* 3^40 is the last power of 3 below 2^64. */
static void all_64_bits_are_used(void **fixture)
{
    assert_odds(begin_melee(fixture, NULL, "most: 1", "dice: 40", ""), "charge",
                "1099511627776/12157665459056928801 charge\n"
                "12157664359545301025/12157665459056928801 margin: 1\n");
}

/* (5/6)^30 and (99/100)^500, to 18 places. The second outgrows the working as well. */
static void a_fraction_too_wide_is_flagged_and_rounded(void **fixture)
{
    assert_odds(begin_melee(fixture, NULL, "most: 1", "dice: 30, needs: 6", ""), "charge",
                "~4212720233087425" E18 " charge\n~995787279766912575" E18 " margin: 1\n");
    assert_odds(begin_melee(fixture, NULL, "most: 1, faces: 100", "dice: 500, needs: 100", ""),
                "charge",
                "~6570483042414633" E18 " charge\n~993429516957585367" E18 " margin: 1\n");
}

/* With n = 0.99^100 for no hit and o = 0.99^99 for one, Blue wins (1 - n) n of the rounds, and
 * n^2 + (1 - n) o are tied. */
static void a_loop_too_wide_is_rounded(void **fixture)
{
    const char *side = "dice: 100, needs: 100";
    assert_odds(begin_melee(fixture, NULL, "most: 1, faces: 100, lead: 1", side, side), "charge",
                "~632609306446737198" E18 " Red wins\n~367390693553262802" E18 " Blue wins\n");
}

static void odds_run_on_into_the_next_turn_unless_asked_not_to(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "faces: 3, weather: true", "dice: 1, needs: 3", "");
    assert_odds(g, "charge",
                "2/9 weather: 1\n2/9 weather: 2\n2/9 weather: 3\n1/9 margin: 1; weather: 1\n"
                "1/9 margin: 1; weather: 2\n1/9 margin: 1; weather: 3\n");
    hm_odds *odds = odds_of(g, "charge", HM_ODDS_ONE_PHASE);
    assert_int_equal(hm_odds_count(odds), 2);
    assert_int_equal(hm_odds_state(g->state, odds, 1), HM_OK);
    assert_to_act(g, "dice");
    assert_attribute(g, NULL, "margin", "+1");
    hm_odds_free(odds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(rerolled_ties_are_summed),
        GAME_TEST(a_roll_under_way_counts_the_dice_already_thrown),
        GAME_TEST(loops_within_loops_are_summed),
        GAME_TEST(thirty_dice_follow_the_binomial_law),
        GAME_TEST(a_small_answer_is_exact_however_wide_the_working),
        GAME_TEST(all_64_bits_are_used),
        GAME_TEST(a_fraction_too_wide_is_flagged_and_rounded),
        GAME_TEST(a_loop_too_wide_is_rounded),
        GAME_TEST(odds_run_on_into_the_next_turn_unless_asked_not_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
