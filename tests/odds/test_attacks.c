/* Odds on the checkerboard, where a 5 is a retreat and a 6 a kill. */
#include "odds/asking.h"

#include <string.h>

static game *begin_attack(void **fixture, const char *attacker, const char *defenders)
{
    game *g = begin(fixture,
                    "{format: 1, rules: checkerboard, name: Odds, first: Blue, sides: ["
                    "{name: Blue, headquarters: d1, units: [{id: attacker, %s}]},"
                    "{name: Red, headquarters: d8, units: [{type: infantry, at: h8}, %s]}]}",
                    attacker, defenders);
    play(g, "end");
    return g;
}

static const char two_in_d5[] = "{type: infantry, at: d5}, {type: infantry, at: d5}";

static void an_outcome_is_told_in_the_words_of_its_rules(void **fixture)
{
    game *g = begin_attack(fixture, "type: infantry, at: d4", "{id: foe, type: infantry, at: d5}");
    assert_odds(g, "attack attacker d5",
                "2/3 no effect\n"
                "1/6 0 kills and 1 retreat in d5; foe retreats from d5 to d7\n"
                "1/6 1 kill and 0 retreats in d5; foe is eliminated in d5\n");
}

static void a_summary_keeps_to_what_is_true_of_every_way_there(void **fixture)
{
    game *g = begin_attack(fixture, "type: infantry, at: a6", "{id: foe, type: infantry, at: a7}");
    assert_odds(g, "attack attacker a7", "2/3 no effect\n1/3 foe is lost\n");
}

static void odds_stop_where_the_defender_must_choose(void **fixture)
{
    assert_odds(begin_attack(fixture, "type: cavalry, at: d4", two_in_d5), "attack attacker d5",
                "4/9 no effect\n"
                "2/9 0 kills and 1 retreat in d5\n2/9 1 kill and 0 retreats in d5\n"
                "1/36 0 kills and 2 retreats in d5\n1/18 1 kill and 1 retreat in d5\n"
                "1/36 2 kills and 0 retreats in d5\n");
}

static void a_miss_that_loses_the_initiative_says_who_plays_next(void **fixture)
{
    game *g = begin_bundled(fixture, "crossfire/albuera");
    play(g, "roll 1; roll 6"); /* the Allies win the roll-off */
    hm_odds *odds = odds_of(g, "fire cleeves ligne34", 0);
    hm_odds_summary(g->text, sizeof g->text, odds, 0);
    assert_string_equal(g->text,
                        "the fire misses ligne34; cleeves is marked No Fire; French to play next");
    hm_odds_summary(g->text, sizeof g->text, odds, 1);
    assert_null(strstr(g->text, "French"));
    hm_odds_free(odds);
}

static void an_action_with_no_die_has_one_outcome(void **fixture)
{
    game *g = begin_attack(fixture, "type: cavalry, at: d4", two_in_d5);
    assert_odds(g, "end", "1/1 Turn 1, Red: move\n");
    hm_odds *odds = odds_of(g, "end", 0);
    assert_int_equal(hm_odds_factors(g->events, odds), HM_ERROR_UNAVAILABLE);
    hm_odds_free(odds);
}

static const char *key_of(const game *g, int index)
{
    hm_event event = {0};
    assert_int_equal(hm_events_get(&event, g->events, index), HM_OK);
    return event.message.key;
}

static void a_tooltip_gets_the_dice_the_modifiers_and_keyed_outcomes(void **fixture)
{
    game *g = begin_attack(fixture, "type: infantry, quality: guard, at: a6",
                           "{id: foe, type: infantry, at: a7}");
    hm_odds *odds = odds_of(g, "attack attacker a7", 0);
    assert_int_equal(hm_odds_factors(g->events, odds), HM_OK);
    assert_string_equal(key_of(g, 0), "checkerboard.dice");
    assert_string_equal(key_of(g, 1), "checkerboard.by-guard");
    assert_int_equal(hm_odds_events(g->events, odds, 1), HM_OK);
    assert_int_equal(hm_events_count(g->events), 1);
    assert_string_equal(key_of(g, 0), "odds.lost");
    hm_odds_json(g->text, sizeof g->text, odds);
    assert_string_equal(
        g->text,
        "[{\"probability\":\"1/2\",\"exact\":true,\"percent\":50,\"summary\":\"no effect\"},"
        "{\"probability\":\"1/2\",\"exact\":true,\"percent\":50,\"summary\":\"foe is lost\"}]");
    hm_odds_free(odds);
}

/* Pearson's statistic, on five degrees of freedom, passes 20.5 once in a thousand. */
static void the_odds_shown_match_a_million_rolled_trials(void **fixture)
{
    enum {
        TRIALS = 1000000,
        OUTCOMES = 6
    };
    game *g = begin_attack(fixture, "type: cavalry, quality: guard, at: d4", two_in_d5);
    hm_odds *odds = odds_of(g, "attack attacker d5", 0);
    hm_scenario_info info = {0};
    hm_state *ends[OUTCOMES], *trial = NULL;
    int seen[OUTCOMES] = {0};
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    hm_scenario_describe(&info, g->scenario);
    assert_int_equal(hm_odds_count(odds), OUTCOMES);
    for (int i = 0; i < OUTCOMES; i++) {
        assert_int_equal(hm_state_new(&ends[i], g->scenario), HM_OK);
        assert_int_equal(hm_odds_state(ends[i], odds, i), HM_OK);
    }
    play(g, "attack attacker d5");
    assert_int_equal(hm_state_clone(&trial, g->state), HM_OK);
    for (int n = 0; n < TRIALS; n++) {
        hm_state_copy(trial, g->state);
        for (hm_action die; hm_roll(&die, trial, &rng) == HM_OK;)
            hm_apply(trial, trial, &die, NULL, NULL);
        int end = 0;
        while (end < OUTCOMES - 1 && memcmp(trial, ends[end], info.state_bytes) != 0)
            end++;
        assert_int_equal(memcmp(trial, ends[end], info.state_bytes), 0);
        seen[end]++;
    }
    double statistic = 0;
    hm_outcome outcome = {0};
    for (int i = 0; i < OUTCOMES; i++) {
        assert_int_equal(hm_odds_get(&outcome, odds, i), HM_OK);
        double expected = TRIALS * (double)outcome.numerator / (double)outcome.denominator;
        statistic += (seen[i] - expected) * (seen[i] - expected) / expected;
        hm_state_free(ends[i]);
    }
    assert_true(statistic < 20.5);
    hm_state_free(trial);
    hm_odds_free(odds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_outcome_is_told_in_the_words_of_its_rules),
        GAME_TEST(a_summary_keeps_to_what_is_true_of_every_way_there),
        GAME_TEST(odds_stop_where_the_defender_must_choose),
        GAME_TEST(a_miss_that_loses_the_initiative_says_who_plays_next),
        GAME_TEST(an_action_with_no_die_has_one_outcome),
        GAME_TEST(a_tooltip_gets_the_dice_the_modifiers_and_keyed_outcomes),
        GAME_TEST(the_odds_shown_match_a_million_rolled_trials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
