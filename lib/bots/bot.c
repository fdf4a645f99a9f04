/* The random and greedy players. */
#include "base/integer.h"
#include "engine/messages.h"
#include "engine/rules.h"

#include <horsemusket/bot.h>

enum {
    RANDOM,
    GREEDY
};
static const char *const player_names[] = {"random", "greedy"};

struct hm_bot {
    int player;
    hm_state *view;
    hm_action *actions;
    int32_t *scores;
};

hm_status hm_bot_new(hm_bot **bot, const hm_scenario *scenario, const char *name, hm_error *error)
{
    if (bot)
        *bot = NULL;
    if (!bot || !scenario || !name)
        return hm_fail_argument(error, !bot ? "bot" : !scenario ? "scenario" : "name");
    int player = hm_word_find(HM_WORDS(player_names), name);
    if (player < 0)
        return HM_FAIL(error, HM_ERROR_INVALID, UNKNOWN_PLAYER, .words = {name, "random, greedy"});
    size_t limit = (size_t)scenario->legal_limit;
    hm_bot *made = hm_allocate(hm_allocator_of(scenario), 1,
                               sizeof *made + limit * (sizeof(hm_action) + sizeof(int32_t)));
    if (!made || hm_state_new(&made->view, scenario) != HM_OK) {
        hm_release(hm_allocator_of(scenario), made);
        return hm_fail_memory(error);
    }
    made->player = player;
    made->actions = (hm_action *)(made + 1);
    made->scores = (int32_t *)(made->actions + limit);
    *bot = made;
    return HM_OK;
}

void hm_bot_free(hm_bot *bot)
{
    if (!bot)
        return;
    hm_state *view = bot->view;
    hm_release(hm_allocator_of(view->scenario), bot);
    hm_state_free(view);
}

/* Any one of the highest scores, evenly. */
static int pick_best(const int32_t *scores, int count, hm_rng *rng)
{
    int best = 0;
    uint32_t ties = 1;
    for (int i = 1; i < count; i++) {
        if (scores[i] > scores[best]) {
            best = i;
            ties = 1;
        } else if (scores[i] == scores[best] && hm_rng_below(rng, ++ties) == 0) {
            best = i;
        }
    }
    return best;
}

hm_status hm_bot_choose(hm_action *action, hm_bot *bot, const hm_state *state, hm_rng *rng)
{
    if (!action || !bot || !state || !rng || state->scenario != bot->view->scenario)
        return HM_ERROR_ARGUMENT;
    if (state->to_act < 0)
        return HM_ERROR_UNAVAILABLE;
    const hm_scenario *scenario = state->scenario;
    hm_status status = hm_state_view(bot->view, state, state->to_act);
    if (status != HM_OK)
        return status;
    int count =
        hm_min(hm_legal(bot->actions, scenario->legal_limit, bot->view), scenario->legal_limit);
    if (bot->player == RANDOM) {
        *action = bot->actions[hm_rng_below(rng, (uint32_t)count)];
        return HM_OK;
    }
    scenario->rules->rate(bot->view, bot->actions, count, bot->scores);
    *action = bot->actions[pick_best(bot->scores, count, rng)];
    return HM_OK;
}
