/* The rules answer with a bare wording, which keeps them short and listing fast. The details that
 * a player is shown are gathered here, only once an action has been refused. */
#include "rules/checkerboard/battle.h"

hm_refusal hm_cb_check_phase(const battle *b, int phase)
{
    if (b->combat.target != HM_NONE)
        return REFUSE_RESULTS_FIRST;
    return b->state.phase == phase ? ALLOWED : REFUSE_WRONG_PHASE;
}

hm_refusal hm_cb_check_piece(const battle *b, const hm_action *action, int phase)
{
    const piece *p = &b->pieces[action->unit];
    hm_refusal refusal = hm_cb_check_phase(b, phase);
    if (refusal)
        return refusal;
    if (p->side != action->actor)
        return REFUSE_NOT_YOURS;
    return p->status == HM_UNIT_IN_PLAY ? ALLOWED : REFUSE_NOT_ON_BOARD;
}

static void add_details(hm_note *why, const battle *b, const hm_action *action)
{
    const hm_scenario *scenario = b->state.scenario;
    const board *table = board_of(b);
    const piece *p = &b->pieces[action->unit];
    hm_refusal refusal = why->says;
    if (refusal == REFUSE_WRONG_PHASE || refusal == REFUSE_NO_SUCH_RESULT) {
        why->words[0] = scenario->rules->verbs[action->verb].name;
        why->words[1] = hm_word(scenario, HM_WORDS_PHASES, b->state.phase);
    } else if (refusal == REFUSE_BARRED || refusal == REFUSE_SAFE_GROUND) {
        why->words[0] = hm_word(scenario, HM_WORDS_TYPES, p->type);
        why->words[1] = ground_at(b, action->place)->name;
    } else if (refusal == REFUSE_NONE_TO_LAY || refusal == REFUSE_TRAPS_PIECE) {
        why->words[0] = hm_word(scenario, HM_WORDS_TERRAIN, action->choice);
    } else if (refusal == REFUSE_SQUARE_FULL) {
        why->values[0] = table->pieces.stacking;
    } else if (refusal == REFUSE_SQUARE_LIMIT) {
        why->values[0] = table->pieces.traits[p->side].squares;
    } else if (refusal == REFUSE_TOO_FAR || refusal == REFUSE_OUT_OF_RANGE) {
        why->values[0] = refusal == REFUSE_TOO_FAR ? type_of(b, p)->move : type_of(b, p)->range;
        why->values[1] = steps_between(table, p->square, action->place);
    }
}

bool hm_cb_verdict(const battle *b, const hm_action *action, hm_refusal refusal, hm_note *why)
{
    if (refusal && why) {
        *why = HM_NOTE(refusal, .side = action->actor, .unit = action->unit,
                       .from = b->pieces[action->unit].square, .place = action->place);
        add_details(why, b, action);
    }
    return refusal == ALLOWED;
}
