/* Odds, against binomial sums. Each die hits one time in three. */
#include "crossfire/field.h"

static uint64_t ways_to_score(int hits, int dice)
{
    uint64_t ways = (uint64_t)1 << (dice - hits);
    uint64_t orders = 1;
    for (int i = 1; i <= hits; i++)
        orders = orders * (dice - hits + i) / i;
    return ways * orders;
}

/* Asserts the chance of the one outcome in which a unit has a status and a disorder. */
static void assert_chance(game *g, const char *text, const char *unit, int status, int disorder,
                          uint64_t numerator, uint64_t denominator)
{
    hm_action action = action_from(g, text);
    int id = hm_unit_find(g->scenario, unit), found = 0;
    hm_odds *odds = NULL;
    hm_state *after = NULL;
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    assert_int_equal(hm_state_new(&after, g->scenario), HM_OK);
    assert_int_equal(hm_odds_find(odds, g->state, &action, NULL, NULL), HM_OK);
    for (int i = 0; i < hm_odds_count(odds); i++) {
        hm_outcome outcome = {0};
        hm_unit seen = {0};
        hm_attribute marks = {0};
        hm_odds_get(&outcome, odds, i);
        hm_odds_state(after, odds, i);
        hm_unit_get(&seen, after, id);
        hm_attribute_find(&marks, after, HM_OBJECT_UNIT, id, "disorder");
        if (seen.status != status || marks.number != disorder)
            continue;
        found++;
        assert_true(outcome.exact);
        assert_int_equal(outcome.numerator * denominator, numerator * outcome.denominator);
    }
    assert_int_equal(found, 1);
    hm_state_free(after);
    hm_odds_free(odds);
}

static void a_two_stand_okay_volley_removes_a_fresh_unit_233_times_in_729(void **fixture)
{
    game *g = field(fixture, "", FOOT, FOE);
    assert_chance(g, "fire foot foe", "foe", HM_UNIT_LOST, 0, 233, 729);
    for (int hits = 0; hits < 3; hits++)
        assert_chance(g, "fire foot foe", "foe", HM_UNIT_IN_PLAY, hits, ways_to_score(hits, 6),
                      729);
}

static void an_okay_unit_rallies_from_suppression_7_times_in_27(void **fixture)
{
    game *g = field(fixture, "",
                    "{id: foot, type: wing, at: [1000, 1000], attributes: {disorder: 2}}", "");
    assert_chance(g, "rally foot", "foot", HM_UNIT_IN_PLAY, 0, 7, 27);
}

static void ties_are_shared_out_between_winning_and_losing(void **fixture)
{
    game *g = field(fixture, "", "{id: foot, type: battalion, morale: good, at: [1000, 1000]}",
                    FOE_IN_CONTACT);
    uint64_t wins = 0, defeats = 0;
    for (int own = 0; own <= 8; own++)
        for (int theirs = 0; theirs <= 6; theirs++) {
            uint64_t ways = ways_to_score(own, 8) * ways_to_score(theirs, 6);
            wins += own > theirs ? ways : 0;
            defeats += own < theirs ? ways : 0;
        }
    assert_chance(g, "fight foot foe", "foe", HM_UNIT_LOST, 0, wins, wins + defeats);
}

static void sixteen_dice_between_equals_are_an_even_chance(void **fixture)
{
    game *g = field(fixture, "", "{id: foot, type: battalion, morale: good, at: [1000, 1000]}",
                    "{id: foe, type: battalion, morale: good, at: [1000, 1040]}");
    assert_chance(g, "fight foot foe", "foe", HM_UNIT_LOST, 0, 1, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_two_stand_okay_volley_removes_a_fresh_unit_233_times_in_729),
        GAME_TEST(an_okay_unit_rallies_from_suppression_7_times_in_27),
        GAME_TEST(ties_are_shared_out_between_winning_and_losing),
        GAME_TEST(sixteen_dice_between_equals_are_an_even_chance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
