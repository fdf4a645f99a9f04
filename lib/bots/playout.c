#include "bots/playout.h"

#include "base/hash.h"
#include "base/integer.h"

#include <string.h>

enum {
    TURNS_AHEAD = 1, /* after the rest of this one, so that every side has its reply */
    MOST_STEPS = 4000
};

/* Work is counted in actions listed and rated on a grid. The other costs are on that scale. */
enum {
    WORK_OF_DIE = 1,
    WORK_OF_DECISION = 12,
    WORK_OF_SIGHT = 24
};

/* The plane takes geometry to list and rate an action, and a map the planning of routes. */
static const int work_by_layout[] = {
    [HM_TABLE_SQUARES] = 1, [HM_TABLE_HEXES] = 1, [HM_TABLE_PLANE] = 8, [HM_TABLE_MAP] = 8};

static void count_work(hm_playout *line, int64_t work_on_a_grid)
{
    line->work += work_on_a_grid * work_by_layout[line->state->scenario->grid.layout];
}

void hm_playout_aim(hm_playout *line, const hm_state *root)
{
    line->searcher = root->to_act;
    line->last_turn = root->turn + hm_max(TURNS_AHEAD, root->scenario->rules->horizon);
    line->work = 0;
}

void hm_playout_begin(hm_playout *line, const hm_state *view, uint64_t luck)
{
    hm_rng secrets;
    hm_rng_seed(&secrets, luck);
    hm_state_guess(line->state, view, &secrets);
    line->branch = NULL;
    line->steps = 0;
    line->luck = luck;
    memset(line->deeds, 0, sizeof line->deeds);
}

static void perform(hm_playout *line, const hm_action *action)
{
    line->deed = hm_hash_number(HM_HASH_START, (uint64_t)action->actor);
    line->deed = hm_hash_number(line->deed, (uint64_t)action->verb);
    line->deed = hm_scramble(hm_hash_number(line->deed, (uint64_t)action->unit));
    line->is_rolling = false;
    hm_perform(line->state, action, NULL);
}

void hm_playout_take(hm_playout *line, hm_branch *branch)
{
    line->branch = branch;
    line->work += WORK_OF_DECISION;
    perform(line, &branch->action);
}

static void roll(hm_playout *line)
{
    if (!line->is_rolling) {
        uint8_t *times = &line->deeds[line->deed % HM_DEED_COUNTERS];
        hm_rng_seed_stream(&line->dice, line->luck, line->deed + (*times)++);
        line->is_rolling = true;
    }
    int face = 1 + (int)hm_rng_below(&line->dice, (uint32_t)line->state->faces);
    line->state->scenario->rules->roll(line->state, face, NULL);
    line->work += WORK_OF_DIE;
}

/* Where there are secrets, what another side can do depends on them, so it has no forks. */
bool hm_playout_is_at_fork(const hm_playout *line)
{
    const hm_state *state = line->state;
    return line->branch && state->to_act >= 0 &&
           (state->to_act == line->searcher || !state->scenario->rules->may_know);
}

uint64_t hm_playout_sight(hm_playout *line)
{
    hm_scratch view;
    view.state.scenario = line->state->scenario;
    hm_state_view(&view.state, line->state, line->searcher);
    count_work(line, WORK_OF_SIGHT);
    return hm_state_hash(&view.state);
}

/* Of equally rated actions it takes the first, so that two lines break their ties alike. */
int hm_playout_weigh(hm_playout *line, const hm_state *state)
{
    hm_menu *menu = line->menu;
    int best = 0;
    hm_menu_list(menu, state);
    if (menu->count > 1)
        hm_menu_rate(menu, state, state->to_act == line->searcher);
    for (int i = 1; i < menu->count; i++)
        if (menu->scores[i] > menu->scores[best])
            best = i;
    count_work(line, WORK_OF_DECISION + menu->count);
    return best;
}

static void follow_tree(hm_playout *line)
{
    hm_fork *fork = NULL;
    if (line->branch->outcomes)
        fork = hm_branch_outcome(line->branch, hm_playout_sight(line));
    if (fork)
        hm_playout_take(line, hm_fork_leader(fork));
    else
        line->branch = NULL;
}

void hm_playout_step(hm_playout *line)
{
    line->steps++;
    if (line->state->to_act == HM_DICE)
        roll(line);
    else if (hm_playout_is_at_fork(line))
        follow_tree(line);
    else
        perform(line, &line->menu->actions[hm_playout_weigh(line, line->state)]);
}

bool hm_playout_is_over(const hm_playout *line)
{
    return hm_is_over(line->state) || line->state->turn > line->last_turn ||
           line->steps >= MOST_STEPS;
}

int hm_playout_value(const hm_playout *line, int side)
{
    const hm_state *state = line->state;
    if (!hm_is_over(state))
        return state->scenario->rules->evaluate(state, side);
    if (state->winner == HM_NOBODY)
        return 0;
    return state->winner == side ? HM_SURE_WIN : -HM_SURE_WIN;
}
