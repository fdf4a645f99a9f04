/* The public calls on players. Greedy is the search with no budget. */
#include "base/sized.h"
#include "bots/search.h"
#include "engine/messages.h"

#include <string.h>

enum {
    AT_RANDOM = -1, /* in place of a budget */
    USUAL_BUDGET = 100000
};

static const char *const player_names[] = {"random", "greedy", "search:quick", "search",
                                           "search:deep"};
static const int32_t budgets[] = {AT_RANDOM, 0, USUAL_BUDGET / 5, USUAL_BUDGET, USUAL_BUDGET * 5};

struct hm_bot {
    hm_state *view;
    hm_menu menu;
    hm_search search;
};

static bool read_budget(int64_t *budget, const char *name, int patience)
{
    static const char prefix[] = "search:";
    int player = hm_word_find(HM_WORDS(player_names), name);
    bool is_whole = false;
    if (player >= 0) {
        *budget =
            budgets[player] > 0 && patience > 0 ? budgets[player] * patience : budgets[player];
        return true;
    }
    return strncmp(name, prefix, strlen(prefix)) == 0 &&
           hm_parse_decimal(budget, &is_whole, name + strlen(prefix), 1) && is_whole &&
           *budget >= 0 && *budget <= INT32_MAX;
}

hm_status hm_bot_new(hm_bot **bot, const hm_scenario *scenario, const char *name, hm_error *error)
{
    int64_t budget = 0;
    if (bot)
        *bot = NULL;
    if (!bot || !scenario || !name)
        return hm_fail_argument(error, !bot ? "bot" : !scenario ? "scenario" : "name");
    if (!read_budget(&budget, name, scenario->rules->patience))
        return HM_FAIL(
            error, HM_ERROR_INVALID, UNKNOWN_PLAYER,
            .words = {name, "random, greedy, search, search:quick, search:deep, search:N"});
    size_t limit = (size_t)scenario->legal_limit;
    hm_bot *made = hm_allocate(hm_allocator_of(scenario), 1,
                               sizeof *made + limit * (sizeof(hm_action) + sizeof(int32_t)));
    if (!made || hm_state_new(&made->view, scenario) != HM_OK) {
        hm_release(hm_allocator_of(scenario), made);
        return hm_fail_memory(error);
    }
    made->menu.actions = (hm_action *)(made + 1);
    made->menu.scores = (int32_t *)(made->menu.actions + limit);
    made->search =
        (hm_search){.view = made->view, .menu = &made->menu, .runner = HM_NONE, .budget = budget};
    if (budget > 0 && hm_state_new(&made->search.line.state, scenario) != HM_OK) {
        hm_bot_free(made);
        return hm_fail_memory(error);
    }
    *bot = made;
    return HM_OK;
}

void hm_bot_free(hm_bot *bot)
{
    if (!bot)
        return;
    hm_state *view = bot->view;
    hm_state_free(bot->search.line.state);
    hm_release(hm_allocator_of(view->scenario), bot);
    hm_state_free(view);
}

/* Fills the menu from the side's view, and makes a choice without looking ahead. */
static hm_status glance(int *choice, hm_bot *bot, const hm_state *state, hm_rng *rng)
{
    if (!bot || !state || !rng || state->scenario != bot->view->scenario)
        return HM_ERROR_ARGUMENT;
    if (state->to_act < 0)
        return HM_ERROR_UNAVAILABLE;
    hm_status status = hm_state_view(bot->view, state, state->to_act);
    if (status != HM_OK)
        return status;
    hm_menu_list(&bot->menu, bot->view);
    if (bot->search.budget == AT_RANDOM) {
        *choice = (int)hm_rng_below(rng, (uint32_t)bot->menu.count);
        return HM_OK;
    }
    hm_menu_rate(&bot->menu, bot->view, bot->search.budget > 0);
    *choice = hm_menu_pick_best(&bot->menu, rng);
    return HM_OK;
}

static void keep_only(hm_search *search, const hm_action *action)
{
    search->candidates[0] = (hm_candidate){.action = *action};
    search->count = 1;
}

hm_status hm_bot_start(hm_bot *bot, const hm_state *state, hm_rng *rng)
{
    int choice = 0;
    hm_status status = glance(&choice, bot, state, rng);
    if (status != HM_OK)
        return status;
    if (bot->search.budget == AT_RANDOM)
        keep_only(&bot->search, &bot->menu.actions[choice]);
    else
        hm_search_begin(&bot->search, choice, bot->search.budget > 0 ? hm_rng_next(rng) : 0);
    return HM_OK;
}

int32_t hm_bot_think(hm_bot *bot, int32_t work)
{
    return bot && work >= 0 ? hm_search_continue(&bot->search, work) : HM_ERROR_ARGUMENT;
}

hm_status hm_bot_hint(hm_hint *hint, const hm_bot *bot, int32_t index)
{
    if (!hint || !bot || index < 0)
        return HM_ERROR_ARGUMENT;
    if (index >= bot->search.count)
        return HM_ERROR_UNAVAILABLE;
    hm_hint full = hm_search_hint(&bot->search, index);
    return HM_EXPORT(hint, &full);
}

/* A bot that will not search is spared the making of a shortlist, since a batch asks it often. */
hm_status hm_bot_choose(hm_action *action, hm_bot *bot, const hm_state *state, hm_rng *rng)
{
    int choice = 0;
    hm_status status = action ? glance(&choice, bot, state, rng) : HM_ERROR_ARGUMENT;
    if (status != HM_OK)
        return status;
    if (bot->search.budget <= 0) {
        *action = bot->menu.actions[choice];
        keep_only(&bot->search, action);
        return HM_OK;
    }
    hm_search_begin(&bot->search, choice, hm_rng_next(rng));
    hm_search_continue(&bot->search, INT32_MAX);
    *action = hm_search_hint(&bot->search, 0).action;
    return HM_OK;
}
