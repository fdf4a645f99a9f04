/* Odds for a side, from its view. */
#include "raid/county.h"

#include <horsemusket/odds.h>

#include <string.h>

enum {
    UNION,
    CONFEDERACY,
    GUESSES = 300,
    FEW = 20
};

typedef struct estimate {
    hm_status status;
    hm_outcome likeliest;
    uint64_t samples, hash;
    char json[16384], guesses[4096];
} estimate;

static estimate estimate_of(game *g, int viewer, const char *text, int guesses)
{
    estimate e = {.likeliest.size = sizeof e.likeliest};
    hm_state *view = NULL;
    hm_odds *odds = NULL;
    hm_action action = action_from(g, text);
    hm_odds_options options = {.size = sizeof options, .guesses = guesses};
    assert_int_equal(hm_state_new(&view, g->scenario), HM_OK);
    assert_int_equal(hm_state_view(view, g->state, viewer), HM_OK);
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    e.status = hm_odds_find(odds, view, &action, &options, &g->error);
    for (int i = hm_odds_count(odds) - 1; hm_odds_get(&e.likeliest, odds, i) == HM_OK; i--) {
        e.samples += e.likeliest.numerator;
        assert_int_equal(hm_odds_state(view, odds, i), HM_OK);
        assert_int_equal(hm_state_verify(view, NULL), HM_OK);
        e.hash += hm_state_hash(view);
    }
    assert_in_range(hm_odds_json(e.json, sizeof e.json, odds), 0, sizeof e.json - 1);
    if (hm_odds_factors(g->events, odds) == HM_OK)
        hm_events_story(e.guesses, sizeof e.guesses, g->events, NULL);
    hm_odds_free(odds);
    hm_state_free(view);
    return e;
}

/* A 5 or 6 finds it. Three standard errors of 200 in 300 are 25. */
static void a_search_for_a_path_fails_two_times_in_three(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch"), BYSTANDER, "");
    estimate e = estimate_of(g, UNION, "search a Mill", GUESSES);
    assert_int_equal(e.samples, GUESSES);
    assert_int_equal(e.likeliest.guesses, GUESSES);
    assert_false(e.likeliest.exact);
    assert_in_range(e.likeliest.numerator, 175, 225);
    assert_true(strstr(e.json, "nobody knows a path") < strstr(e.json, "a guide knows"));
    assert_non_null(strstr(e.json, "\"estimate\":true"));
}

static void an_attack_is_judged_against_the_enemy_that_was_reported(void **fixture)
{
    game *g =
        raid(fixture, SQUADRON("a", "Mill"), FOOT("foot", "Fort", ""), "data: {pool: {start: 0}}");
    estimate e = estimate_of(g, UNION, "move a Fort", GUESSES);
    assert_non_null(strstr(e.guesses, "an estimate, from 300 guesses"));
    assert_non_null(strstr(e.guesses, "hidden units are in Fort in 300 of 300"));
    assert_int_equal(e.likeliest.numerator, GUESSES); /* 3 dice cannot kill 14 of 55 in time */
    assert_non_null(strstr(e.json, "defeat for Union in the battle at Fort"));
}

static void a_sure_prize_shows_as_its_points(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Cedar"), BYSTANDER, "");
    assert_non_null(strstr(estimate_of(g, UNION, "collect a", GUESSES).json,
                           "Union railroads-wrecked: +30 on average"));
}

static void an_illegal_action_is_refused_by_its_rule(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), BYSTANDER, "");
    assert_int_equal(estimate_of(g, UNION, "move a Fort", GUESSES).status, HM_ERROR_ILLEGAL);
    assert_string_equal(g->error.message.key, "raid.no-road");
    assert_int_equal(estimate_of(g, CONFEDERACY, "move a Birch", GUESSES).status, HM_ERROR_SECRET);
}

static void assert_alike(void **fixture, int viewer, const char *action, const char *one,
                         const char *other)
{
    game *first = begin_bundled(fixture, "raid/grierson");
    game *second = begin_bundled(fixture, "raid/grierson");
    play(first, one);
    play(second, other);
    assert_int_not_equal(hm_state_hash(first->state), hm_state_hash(second->state));
    estimate a = estimate_of(first, viewer, action, FEW),
             b = estimate_of(second, viewer, action, FEW);
    assert_int_equal(a.samples, FEW);
    assert_string_equal(a.json, b.json);
    assert_string_equal(a.guesses, b.guesses);
    assert_int_equal(a.hash, b.hash);
}

#define DEALT "roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;"
#define REDEALT "roll 9;roll 3;roll 7;roll 1;roll 4;roll 2;roll 6;roll 5;roll 1;roll 3;roll 2;"

static void other_secrets_give_the_same_answer(void **fixture)
{
    assert_alike(fixture, UNION, "move iowa Pontotoc",
                 DEALT "move iowa Ripley;end;end;move iowa New Albany",
                 REDEALT "move iowa Ripley;end;activate miss-cav;move miss-cav Pontotoc;end;"
                         "move iowa New Albany");
    assert_alike(fixture, CONFEDERACY, "end", DEALT "end",
                 DEALT "move iowa Holly Springs;move iowa Oxford;end");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_search_for_a_path_fails_two_times_in_three),
        GAME_TEST(an_attack_is_judged_against_the_enemy_that_was_reported),
        GAME_TEST(a_sure_prize_shows_as_its_points),
        GAME_TEST(an_illegal_action_is_refused_by_its_rule),
        GAME_TEST(other_secrets_give_the_same_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
