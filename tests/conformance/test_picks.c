/* Drawing one action, and listing only some, agree with the whole legal list in every rule set. */
#include "conformance/walk.h"
#include "engine/rules.h"

#include <stdio.h>
#include <string.h>

enum {
    DRAWS_OF_EACH = 8,  /* that are expected in a position */
    MOST_DRAWS = 4000,  /* in a position; a longer list is counted in runs of neighbours */
    DRAWS_BY_LIST = 64, /* the most where a draw makes the whole list */
    DEVIATIONS = 6,
    DRAWS_TO_SEE_EACH = 30,
    LONGEST_COVERED = 512
};

static int index_of(const step *s, const hm_action *action)
{
    char text[512] = "";
    for (int i = 0; i < s->legal_count; i++)
        if (s->legal[i].unit == action->unit && memcmp(&s->legal[i], action, sizeof *action) == 0)
            return i;
    hm_action_text(text, sizeof text, s->scenario, action);
    fail_step(s, "'%s' is drawn, but not listed", text);
    return 0;
}

static bool check_draw(const step *s)
{
    hm_action drawn, in_view;
    hm_rng same = *s->rng;
    expect(s, hm_pick(&drawn, s->before, s->rng) == HM_OK);
    index_of(s, &drawn);
    if (drawn.actor < 0)
        return false;
    expect(s, hm_state_view(s->spare[0], s->before, drawn.actor) == HM_OK);
    expect(s, hm_pick(&in_view, s->spare[0], &same) == HM_OK);
    expect(s, memcmp(&drawn, &in_view, sizeof drawn) == 0);
    expect(s, memcmp(&same, s->rng, sizeof same) == 0);
    return true;
}

static void a_drawn_action_is_listed_and_the_same_in_the_sides_view(void **fixture)
{
    (void)fixture;
    walk_every_scenario((walk){check_draw, .every = 3});
}

/* Pearson's chi-square. Those of several positions add up to another. */
typedef struct fit {
    double chi_square;
    int freedom;
} fit;

/* Its mean is its degrees of freedom, and its variance twice that. With few its tail is long. */
static bool is_even(fit f)
{
    const double excess = f.chi_square - f.freedom - (DEVIATIONS * DEVIATIONS / 2.0);
    return excess <= 0 || excess * excess <= DEVIATIONS * DEVIATIONS * 2.0 * f.freedom;
}

typedef int draw_index(const step *s);

static fit fit_draws(const step *s, draw_index *draw, int most_draws)
{
    const int most_runs = most_draws / DRAWS_OF_EACH;
    const int runs = s->legal_count < most_runs ? s->legal_count : most_runs;
    const int draws = runs * DRAWS_OF_EACH;
    int seen[MOST_DRAWS / DRAWS_OF_EACH] = {0}, length[MOST_DRAWS / DRAWS_OF_EACH] = {0};
    fit f = {0, runs - 1};
    for (int i = 0; i < s->legal_count; i++)
        length[i * runs / s->legal_count]++;
    for (int i = 0; i < draws; i++)
        seen[draw(s) * runs / s->legal_count]++;
    for (int run = 0; run < runs; run++) {
        const double expected = (double)draws * length[run] / s->legal_count;
        f.chi_square += (seen[run] - expected) * (seen[run] - expected) / expected;
    }
    return f;
}

static int draw_by_library(const step *s)
{
    hm_action drawn;
    expect(s, hm_pick(&drawn, s->before, s->rng) == HM_OK);
    return index_of(s, &drawn);
}

static bool is_drawn_by_list(const step *s)
{
    hm_action drawn;
    const hm_rules *rules = s->scenario->rules;
    return hm_to_act(s->before) < 0 || !rules->pick || !rules->pick(s->before, s->rng, &drawn);
}

/* A slight bias shows only in the sum over the positions of a scenario. */
static bool check_evenness(const step *s)
{
    static char name[128];
    static fit sum;
    if (strcmp(name, s->name) != 0) {
        (void)snprintf(name, sizeof name, "%s", s->name);
        sum = (fit){0};
    }
    const fit f = fit_draws(s, draw_by_library, is_drawn_by_list(s) ? DRAWS_BY_LIST : MOST_DRAWS);
    sum = (fit){sum.chi_square + f.chi_square, sum.freedom + f.freedom};
    if (!is_even(f) || !is_even(sum))
        fail_step(s, "uneven draws: chi-square is %.0f on %d degrees here, and %.0f on %d so far",
                  f.chi_square, f.freedom, sum.chi_square, sum.freedom);
    return f.freedom > 0;
}

static void every_listed_action_is_drawn_as_often_as_any_other(void **fixture)
{
    (void)fixture;
    walk_every_scenario((walk){check_evenness, .every = 100});
}

/* One action that is never drawn would hardly move the chi-square. By chance, one is missed in so
 * many draws with a probability under e to the power of -DRAWS_TO_SEE_EACH. */
static bool check_coverage(const step *s)
{
    char text[512] = "";
    bool is_seen[LONGEST_COVERED] = {false};
    if (s->legal_count > LONGEST_COVERED || is_drawn_by_list(s))
        return true;
    for (int draws = 0, missing = 0; missing < s->legal_count; draws++) {
        if (draws == DRAWS_TO_SEE_EACH * s->legal_count) {
            hm_action_text(text, sizeof text, s->scenario, &s->legal[missing]);
            fail_step(s, "'%s' is listed, but never drawn", text);
        }
        is_seen[draw_by_library(s)] = true;
        while (missing < s->legal_count && is_seen[missing])
            missing++;
    }
    return true;
}

static void no_listed_action_is_beyond_the_draw(void **fixture)
{
    (void)fixture;
    walk_every_scenario((walk){check_coverage, .every = 60});
}

/* The likely mistake: to draw a unit first, and then one of its actions. */
static int draw_unit_first(const step *s)
{
    for (;;) {
        const int unit = (int)hm_rng_below(s->rng, s->scenario->unit_count);
        int found = 0, count = 0;
        for (int i = 0; i < s->legal_count; i++)
            if (s->legal[i].unit == unit && hm_rng_below(s->rng, ++count) == 0)
                found = i;
        if (count > 0)
            return found;
    }
}

static void drawing_a_unit_first_is_found_to_be_uneven(void **fixture)
{
    static hm_action legal[1024];
    hm_scenario *scenario = NULL;
    hm_state *state = NULL;
    hm_rng rng;
    (void)fixture;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_scenario_load(&scenario, "checkerboard/basic", NULL, NULL), HM_OK);
    assert_int_equal(hm_state_new(&state, scenario), HM_OK);
    step s = {.scenario = scenario, .before = state, .legal = legal, .rng = &rng};
    fit sum = {0};
    while (hm_pick(&s.action, state, &rng) == HM_OK && is_even(sum)) {
        s.legal_count = hm_legal(legal, HM_COUNT(legal), state);
        const fit f = fit_draws(&s, draw_unit_first, MOST_DRAWS);
        sum = (fit){sum.chi_square + f.chi_square, sum.freedom + f.freedom};
        assert_int_equal(hm_apply(state, state, &s.action, NULL, NULL), HM_OK);
    }
    assert_false(is_even(sum));
    hm_state_free(state);
    hm_scenario_free(scenario);
}

static bool check_playout(const step *s)
{
    hm_state *whole = s->spare[0], *stepped = s->spare[1];
    hm_rng same = *s->rng;
    uint64_t decisions = UINT64_MAX, counted = 0;
    if (s->game > 0 && !s->is_overdue)
        return false;
    hm_state_copy(whole, s->before);
    hm_state_copy(stepped, s->before);
    expect(s, hm_play_out(&decisions, whole, s->rng) == HM_OK);
    for (hm_action action; hm_pick(&action, stepped, &same) == HM_OK;) {
        counted += action.actor != HM_DICE;
        expect(s, hm_apply(stepped, stepped, &action, NULL, NULL) == HM_OK);
    }
    expect(s, hm_to_act(whole) == HM_NOBODY && same_bytes(whole, stepped) && decisions == counted);
    return true;
}

static void playing_out_is_picking_and_applying_to_the_end(void **fixture)
{
    (void)fixture;
    walk_every_scenario((walk){check_playout, .every = INT32_MAX});
}

static bool is_of(const step *s, const hm_action *action, int unit, int verb)
{
    const bool has_unit = hm_verb_has(&s->scenario->verbs[action->verb].rule, HM_ROLE_UNIT);
    return (verb == HM_NONE || action->verb == verb) &&
           (unit == HM_NONE || (has_unit && action->unit == unit));
}

static void check_filter(const step *s, hm_action *some, int unit, int verb)
{
    const int count = hm_legal_for(some, s->legal_count, s->before, unit, verb);
    int found = 0;
    for (const hm_action *listed = s->legal; listed < s->legal + s->legal_count; listed++)
        if (is_of(s, listed, unit, verb) &&
            (found >= count || memcmp(listed, &some[found++], sizeof *some) != 0))
            fail_step(s, "the list of unit %d and verb %d lacks an action", unit, verb);
    expect(s, hm_legal_for(NULL, 0, s->before, unit, verb) == count);
    if (found != count)
        fail_step(s, "the list of unit %d and verb %d has %d, not %d", unit, verb, count, found);
}

static bool check_filters(const step *s)
{
    hm_action *some = test_malloc((size_t)s->legal_count * sizeof *some);
    const hm_action *listed = &s->legal[hm_rng_below(s->rng, s->legal_count)];
    const int any_unit = (int)hm_rng_below(s->rng, s->scenario->unit_count + 1) - 1;
    const int any_verb = (int)hm_rng_below(s->rng, s->scenario->verb_count + 1) - 1;
    check_filter(s, some, listed->unit, HM_NONE);
    check_filter(s, some, HM_NONE, listed->verb);
    check_filter(s, some, listed->unit, listed->verb);
    check_filter(s, some, any_unit, HM_NONE);
    check_filter(s, some, HM_NONE, any_verb);
    test_free(some);
    return true;
}

static void the_list_of_a_unit_or_a_verb_is_that_part_of_the_whole(void **fixture)
{
    (void)fixture;
    walk_every_scenario((walk){check_filters, .every = 12});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawn_action_is_listed_and_the_same_in_the_sides_view),
        cmocka_unit_test(every_listed_action_is_drawn_as_often_as_any_other),
        cmocka_unit_test(no_listed_action_is_beyond_the_draw),
        cmocka_unit_test(drawing_a_unit_first_is_found_to_be_uneven),
        cmocka_unit_test(playing_out_is_picking_and_applying_to_the_end),
        cmocka_unit_test(the_list_of_a_unit_or_a_verb_is_that_part_of_the_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
