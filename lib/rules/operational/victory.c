/* Objectives, losses, and the end of the battle. */
#include "rules/operational/battle.h"

enum {
    PER_CENT = 100
};

void hm_op_claim(battle *b, int unit, hm_events *log)
{
    const troop *t = &b->troops[unit];
    holding *holders = holders_to_change(b);
    int index = board_of(b)->tiles[t->at].objective;
    if (index == HM_NONE || is_commander(b, unit) || holders[index].side == t->side)
        return;
    holders[index].side = t->side;
    HM_TELL(log, OBJECTIVE_TAKEN, .side = t->side, .place = t->at);
}

/* victory.c */
typedef struct tally {
    int units, losses, objectives; /* commanders are not counted */
} tally;

static tally tally_of(const battle *b, int side)
{
    const board *table = board_of(b);
    tally count = {0};
    for (int unit = 0; unit < table->unit_count; unit++)
        if (b->troops[unit].side == side && !is_commander(b, unit)) {
            count.units++;
            count.losses += b->troops[unit].status == HM_UNIT_LOST;
        }
    for (int i = 0; i < table->objective_count; i++)
        count.objectives += holders_of(b)[i].side == side;
    return count;
}

static void finish(battle *b, int winner, const hm_wording *ending, hm_events *log)
{
    b->order = NO_ORDER;
    b->combat = NO_COMBAT;
    b->dice = (dice){0};
    hm_finish(&b->state, winner, ending, log);
}

static void finish_on_points(battle *b, const tally counts[SIDES], hm_events *log)
{
    int objectives = counts[0].objectives - counts[1].objectives;
    int losses = counts[0].losses - counts[1].losses;
    if (objectives != 0)
        finish(b, objectives > 0 ? 0 : 1, WON_ON_OBJECTIVES, log);
    else if (losses != 0)
        finish(b, losses < 0 ? 0 : 1, WON_ON_LOSSES, log);
    else
        finish(b, HM_NOBODY, DRAWN, log);
}

/* Ends the game if either side has met a condition of victory; on points if both have. */
static bool decide(battle *b, const tally counts[SIDES], const bool has_won[SIDES],
                   const hm_wording *ending, hm_events *log)
{
    if (has_won[0] && has_won[1])
        finish_on_points(b, counts, log);
    else if (has_won[0] || has_won[1])
        finish(b, has_won[0] ? 0 : 1, ending, log);
    return hm_is_over(&b->state);
}

static bool is_broken(const battle *b, tally count)
{
    return count.losses * PER_CENT > count.units * book_of(b)->breaking_percent;
}

bool hm_op_judge_losses(battle *b, hm_events *log)
{
    const tally counts[SIDES] = {tally_of(b, 0), tally_of(b, 1)};
    const bool has_won[SIDES] = {is_broken(b, counts[1]), is_broken(b, counts[0])};
    return decide(b, counts, has_won, WON_BY_BREAKING, log);
}

bool hm_op_judge_turn(battle *b, hm_events *log)
{
    const int *needed = board_of(b)->objectives_to_win;
    const tally counts[SIDES] = {tally_of(b, 0), tally_of(b, 1)};
    bool has_won[SIDES];
    for (int side = 0; side < SIDES; side++)
        has_won[side] = needed[side] > 0 && counts[side].objectives >= needed[side];
    if (!decide(b, counts, has_won, WON_BY_OBJECTIVES, log) &&
        b->state.turn >= book_of(b)->turn_limit)
        finish_on_points(b, counts, log);
    return hm_is_over(&b->state);
}

/* While the guns' results are being felt, losses wait to be judged together. */
void hm_op_settle(hm_state *state, hm_events *log)
{
    battle *b = battle_to_change(state);
    for (int unit = 0; unit < board_of(b)->unit_count; unit++)
        if (b->troops[unit].status == HM_UNIT_IN_PLAY)
            hm_op_claim(b, unit, log);
    if (state->phase != PHASE_ARTILLERY_RESULTS)
        hm_op_judge_losses(b, log);
}
