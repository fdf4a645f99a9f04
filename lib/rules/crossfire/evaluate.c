/* Who is winning, for the bots. */
#include "rules/crossfire/chapters.h"

/* How near an army is to breaking, in thousandths. Disorder counts for part of a loss. */
static int distress(const battle *b, int side)
{
    enum {
        WHOLE = 1000
    };
    const rulebook *book = book_of(b);
    strength army = hm_cf_strength(b, side);
    int harm = WHOLE * army.lost;
    for (int unit = 0; unit < troop_count(b); unit++)
        if (b->troops[unit].disorder > 0 && b->troops[unit].side == side)
            harm += WHOLE * type_of(b, unit)->stands * b->troops[unit].disorder /
                    (book->removed_at + 2);
    return hm_min(harm * 100 / hm_max(army.stands * book->break_percent, 1), WHOLE);
}

int hm_cf_evaluate(const hm_state *state, int side)
{
    enum {
        PER_DISTRESS = 8,
        ALL_OBJECTIVES = 1200,
        INITIATIVE = 200
    };
    const battle *b = battle_of(state);
    int first = book_of(b)->terrain_count, objectives = state->scenario->feature_count - first;
    int score = PER_DISTRESS * (distress(b, other_side(side)) - distress(b, side));
    for (int i = 0; i < objectives; i++) {
        int holder = hm_cf_holder(b, first + i);
        if (holder != HM_NOBODY)
            score += (holder == side ? ALL_OBJECTIVES : -ALL_OBJECTIVES) / objectives;
    }
    if (b->phasing != HM_NOBODY)
        score += (b->phasing == side) != b->is_ending ? INITIATIVE : -INITIATIVE;
    return score;
}
