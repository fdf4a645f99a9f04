/* When odds cannot be given, and what they cost in memory. */
#include "odds/asking.h"
#include "odds/melee.h"
#include "toy/toy.h"

#include <stdlib.h>

static void assert_fails(game *g, const char *text, int budget, hm_status status, const char *key)
{
    hm_odds *odds = NULL;
    hm_action action = text ? action_from(g, text) : (hm_action){0};
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    assert_int_equal(hm_odds_find(odds, g->state, text ? &action : NULL,
                                  &(hm_odds_options){.budget = budget}, &g->error),
                     status);
    assert_string_equal(g->error.message.key, key);
    assert_int_equal(hm_odds_count(odds), 0);
    assert_int_equal(hm_odds_state(g->state, odds, 0), HM_ERROR_ARGUMENT);
    hm_odds_free(odds);
}

/* Before each of 30 dice there are 1, 2, ... 30 scores, which makes 465 states of 6 faces. */
static void the_budget_counts_faces_after_merging(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "", "dice: 30", "");
    hm_odds *odds = odds_of(g, "charge", 0);
    hm_action charge = action_from(g, "charge");
    assert_int_equal(
        hm_odds_find(odds, g->state, &charge, &(hm_odds_options){.budget = 2790}, NULL), HM_OK);
    assert_fails(g, "charge", 2789, HM_ERROR_BUDGET, "odds.over-budget");
    hm_odds_free(odds);
}

static void a_loop_with_no_way_out_is_refused(void **fixture)
{
    game *g = begin_melee(fixture, NULL, "lead: 1", "dice: 1, needs: 7", "");
    assert_fails(g, "charge", 0, HM_ERROR_BUDGET, "odds.over-budget");
}

static void odds_need_a_legal_action_or_a_roll(void **fixture)
{
    game *g = begin(fixture, "%s", hm_toy_scenario);
    play(g, "roll 1; roll 1");
    assert_fails(g, "fire", 0, HM_ERROR_ILLEGAL, "toy.not-now");
    assert_fails(g, NULL, 0, HM_ERROR_UNAVAILABLE, "odds.no-roll");
}

static void a_view_that_hides_anything_gets_no_odds(void **fixture)
{
    game *g = begin(fixture, "%s", hm_toy_scenario);
    hm_state *whole = NULL;
    play(g, "roll 3; roll 3; move anna 6 2");
    assert_int_equal(hm_state_clone(&whole, g->state), HM_OK);
    assert_int_equal(hm_state_view(g->state, whole, 1), HM_OK);
    assert_fails(g, "fire", 0, HM_ERROR_SECRET, "call.needs-secret");
    assert_fails(g, NULL, 0, HM_ERROR_SECRET, "call.needs-secret");
    hm_state_free(whole);
}

typedef struct ration {
    int left, held; /* `left` is negative for no limit */
} ration;

static void *allocate(void *context, uint64_t bytes)
{
    ration *r = context;
    if (r->left == 0)
        return NULL;
    r->left--;
    r->held++;
    return malloc(bytes);
}

static void release(void *context, void *block)
{
    ((ration *)context)->held--;
    free(block);
}

static void any_allocation_may_fail_and_a_second_question_needs_none(void **fixture)
{
    static ration r = {.left = -1};
    hm_allocator allocator = {0, allocate, release, &r};
    game *g = begin_melee(fixture, &allocator, "lead: 2", "dice: 8", "dice: 8");
    hm_action charge = action_from(g, "charge");
    int held = r.held, allowed = 0;
    for (hm_status status = HM_ERROR_MEMORY; status != HM_OK; allowed++) {
        hm_odds *odds = NULL;
        r.left = allowed;
        status = hm_odds_new(&odds, g->scenario);
        if (status == HM_OK)
            status = hm_odds_find(odds, g->state, &charge, NULL, NULL);
        if (status == HM_OK)
            assert_int_equal(hm_odds_find(odds, g->state, &charge, NULL, NULL), HM_OK);
        else
            assert_int_equal(status, HM_ERROR_MEMORY);
        hm_odds_free(odds);
        assert_int_equal(r.held, held);
    }
    assert_true(allowed > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_budget_counts_faces_after_merging),
        GAME_TEST(a_loop_with_no_way_out_is_refused),
        GAME_TEST(odds_need_a_legal_action_or_a_roll),
        GAME_TEST(a_view_that_hides_anything_gets_no_odds),
        GAME_TEST(any_allocation_may_fail_and_a_second_question_needs_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
