#include "bots/playout.h"

#include "base/hash.h"
#include "base/integer.h"

#include <string.h>

enum {
    TURNS_AHEAD = 1, /* after the rest of this one, so that every side has its reply */
    MOST_STEPS = 4000
};

/* Work is counted in actions listed and rated on a grid. These are the other costs, on that scale.
 */
enum {
    WORK_OF_DIE = 1,
    WORK_OF_DECISION = 12
};

/* An action on the plane takes geometry to list and rate, and one on a map the planning of routes.
 */
static const int work_by_layout[] = {
    [HM_TABLE_SQUARES] = 1, [HM_TABLE_HEXES] = 1, [HM_TABLE_PLANE] = 8, [HM_TABLE_MAP] = 8};

static void take(hm_playout *line, const hm_action *action)
{
    line->deed = hm_hash_number(HM_HASH_START, (uint64_t)action->actor);
    line->deed = hm_hash_number(line->deed, (uint64_t)action->verb);
    line->deed = hm_scramble(hm_hash_number(line->deed, (uint64_t)action->unit));
    line->is_rolling = false;
    hm_perform(line->state, action, NULL);
}

int hm_playout_begin(hm_playout *line, const hm_state *view, const hm_action *candidate,
                     uint64_t luck)
{
    hm_rng secrets;
    hm_rng_seed(&secrets, luck);
    hm_state_guess(line->state, view, &secrets);
    line->side = view->to_act;
    line->last_turn = view->turn + hm_max(TURNS_AHEAD, view->scenario->rules->horizon);
    line->steps = 0;
    line->luck = luck;
    memset(line->deeds, 0, sizeof line->deeds);
    take(line, candidate);
    return WORK_OF_DECISION;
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
}

/* Of equally rated actions it takes the first, so that two lines break their ties alike. */
static int first_of_best(hm_menu *menu, const hm_playout *line)
{
    int best = 0;
    if (menu->count > 1)
        hm_menu_rate(menu, line->state, line->state->to_act == line->side);
    for (int i = 1; i < menu->count; i++)
        if (menu->scores[i] > menu->scores[best])
            best = i;
    return best;
}

int hm_playout_step(hm_playout *line, hm_menu *menu)
{
    line->steps++;
    if (line->state->to_act == HM_DICE) {
        roll(line);
        return WORK_OF_DIE;
    }
    hm_menu_list(menu, line->state);
    take(line, &menu->actions[first_of_best(menu, line)]);
    return (WORK_OF_DECISION + menu->count) * work_by_layout[line->state->scenario->grid.layout];
}

bool hm_playout_is_over(const hm_playout *line)
{
    return hm_is_over(line->state) || line->state->turn > line->last_turn ||
           line->steps >= MOST_STEPS;
}

int hm_playout_value(const hm_playout *line)
{
    const hm_state *state = line->state;
    if (!hm_is_over(state))
        return state->scenario->rules->evaluate(state, line->side);
    if (state->winner == HM_NOBODY)
        return 0;
    return state->winner == line->side ? HM_SURE_WIN : -HM_SURE_WIN;
}
