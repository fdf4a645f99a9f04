/* A day may end with a battle or a retreat, whose phase then stands while a script rolls. */
#include "support/game.h"

#include <string.h>

enum {
    MOST_GAMES = 1000
};

/* Plays small raids at random, as far as such a roll. */
static game *at_dusk_after(void **fixture, const char *phase)
{
    game *g =
        begin_file(fixture, HM_SOURCE_DIR "/tests/fuzz/seeds/raid.yaml",
                   "triggers: [{at: turn-end, repeat: yes, chance: {needed: 4}, do: {say: Dusk}}]");
    for (int seed = 0; seed < MOST_GAMES; seed++) {
        hm_action action;
        hm_rng rng;
        hm_rng_seed(&rng, seed);
        hm_state_free(g->state);
        assert_int_equal(hm_state_new(&g->state, g->scenario), HM_OK);
        while (hm_pick(&action, g->state, &rng) == HM_OK) {
            if (action.actor == HM_DICE && strcmp(hm_phase(g->state), phase) == 0 &&
                strcmp(prompt_of(g).message.key, "script.ask-chance") == 0)
                return g;
            assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
        }
    }
    fail_msg("no day ended with a %s", phase);
    return g;
}

static void a_battle_that_is_over_is_not_awaited(void **fixture)
{
    const game *g = at_dusk_after(fixture, "battle");
    hm_action report;
    assert_int_equal(hm_subgame_text(NULL, 0, g->state), HM_ERROR_UNAVAILABLE);
    assert_int_equal(hm_subgame_report(&report, g->state, g->state, NULL), HM_ERROR_UNAVAILABLE);
}

static void a_retreat_that_is_over_has_no_ways_out_to_guess(void **fixture)
{
    const game *g = at_dusk_after(fixture, "retreat");
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_state_view(g->state, g->state, HM_SPECTATOR), HM_OK);
    assert_int_equal(hm_state_guess(g->state, g->state, &rng), HM_OK);
    assert_int_equal(hm_state_verify(g->state, NULL), HM_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_battle_that_is_over_is_not_awaited),
        GAME_TEST(a_retreat_that_is_over_has_no_ways_out_to_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
