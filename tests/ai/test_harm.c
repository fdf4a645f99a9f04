/* Each rule book's estimate of an attack, against a sum by hand and against the engine's own odds.
 * Harm is in 256ths of the target. */
#include "ai/duels.h"
#include "ai/survey.h"
#include "ai/tactics.h"

#define BONUS "house-rules: [{name: Bonus, roll: fire, add: +1}]"
#define DEADLY "data: {results: {total: {ordered: eliminate}}}"

enum {
    ROUNDING = 1
};

static int health_in(hm_survey *survey, const hm_state *state, int unit)
{
    hm_take_survey(survey, state);
    return survey->units[unit].is_in_play ? survey->units[unit].stance.health : 0;
}

static int harm_by_the_odds(game *g, hm_survey *survey, const hm_action *attack, int foe)
{
    hm_odds *odds = NULL;
    hm_state *after = NULL;
    hm_outcome outcome = {.size = sizeof outcome};
    const hm_odds_options options = {sizeof options, .flags = HM_ODDS_ONE_PHASE};
    double harm = health_in(survey, g->state, foe);
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    assert_int_equal(hm_state_new(&after, g->scenario), HM_OK);
    assert_int_equal(hm_odds_find(odds, g->state, attack, &options, NULL), HM_OK);
    for (int i = 0; i < hm_odds_count(odds); i++) {
        assert_int_equal(hm_odds_get(&outcome, odds, i), HM_OK);
        assert_int_equal(hm_odds_state(after, odds, i), HM_OK);
        harm -=
            health_in(survey, after, foe) * (double)outcome.numerator / (double)outcome.denominator;
    }
    hm_state_free(after);
    hm_odds_free(odds);
    return (int)harm;
}

/* Both the estimate between two stances, and the stakes of the attack itself. */
static void assert_harm(game *g, const char *text, int by_hand)
{
    const hm_estimates *estimates = hm_tactics_for(g->scenario)->estimates;
    const int own = hm_unit_find(g->scenario, "own"), foe = hm_unit_find(g->scenario, "foe");
    const hm_action attack = action_from(g, text);
    hm_survey *survey = hm_survey_new(g->scenario, estimates);
    hm_stakes stakes = {.target = foe};
    const int low = by_hand - ROUNDING, high = by_hand + ROUNDING;
    assert_in_range(harm_by_the_odds(g, survey, &attack, foe), low, high);
    hm_take_survey(survey, g->state);
    hm_look_over(survey, 0);
    assert_int_equal(survey->units[own].enemies[0], foe);
    assert_in_range(survey->units[own].encounters[0].by.now, low, high);
    estimates->weigh(&stakes, survey, &attack);
    assert_in_range(stakes.gain * HM_WHOLE / survey->units[foe].stance.worth, low, high);
    hm_survey_free(survey);
}

/* Two faces in six, and then three. */
static void a_piece_that_cannot_retreat_falls_to_a_five_or_a_six(void **fixture)
{
    assert_harm(checkerboard_duel(fixture, "infantry", ""), "attack own d8", 85);
    assert_harm(checkerboard_duel(fixture, "infantry", BONUS), "attack own d8", 128);
    assert_harm(boardless_duel(fixture, "infantry", ""), "attack own foe", 85);
    assert_harm(boardless_duel(fixture, "infantry", BONUS), "attack own foe", 128);
}

/* Disorder is 76. Of 36 throws, 16 disorder and 10 destroy; with the bonus, 15 and 15. */
static void an_operational_volley_disorders_or_destroys(void **fixture)
{
    assert_harm(operational_duel(fixture, "regular", DEADLY), "fire own foe", 105);
    assert_harm(operational_duel(fixture, "regular", DEADLY ", " BONUS), "fire own foe", 138);
}

/* A die of three faces makes 2 hits of the 8 that infantry can bear; or 1, or 3. */
static void a_onehour_volley_takes_its_mean_in_hits(void **fixture)
{
    assert_harm(onehour_duel(fixture, "infantry", ""), "shoot own foe", 64);
    assert_harm(onehour_duel(fixture, "skirmishers", ""), "shoot own foe", 32);
    assert_harm(onehour_duel(fixture, "infantry", BONUS), "shoot own foe", 96);
}

/* The same 10 throws force a retreat, for which a friend has left no room. */
static void an_operational_unit_with_no_way_back_is_lost(void **fixture)
{
    game *g = begin(fixture, "{format: 1, rules: operational, grid: squares, sides: ["
                             "{name: Blue, units: [{id: own, type: regular, at: a7}]},"
                             "{name: Red, units: [{id: foe, type: regular, at: a9},"
                             " {type: regular, at: b9}]}]}");
    play(g, "roll 6; roll 5; roll 5; roll 4; first Blue; activate own");
    assert_harm(g, "fire own foe", 105);
}

/* One hit is 38, two are 128, and three are all. Six dice make those in 192, 240 and 233 throws of
 * 729; three dice in 12, 6 and 1 of 27; and four in 32, 24 and 9 of 81. */
static void a_crossfire_volley_pins_suppresses_or_removes(void **fixture)
{
    assert_harm(crossfire_duel(fixture, "battalion", ""), "fire own foe", 134);
    assert_harm(crossfire_duel(fixture, "wing", ""), "fire own foe", 55);
    assert_harm(crossfire_duel(fixture, "wing", BONUS), "fire own foe", 81);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_piece_that_cannot_retreat_falls_to_a_five_or_a_six),
        GAME_TEST(an_operational_volley_disorders_or_destroys),
        GAME_TEST(an_operational_unit_with_no_way_back_is_lost),
        GAME_TEST(a_onehour_volley_takes_its_mean_in_hits),
        GAME_TEST(a_crossfire_volley_pins_suppresses_or_removes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
