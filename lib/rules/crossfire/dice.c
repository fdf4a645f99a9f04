/* Every roll is a handful of dice, thrown one at a time, of which only the hits are kept. */
#include "rules/crossfire/chapters.h"

void hm_cf_prepare(battle *b, int purpose, int unit, int target)
{
    b->attempt = NO_ATTEMPT;
    b->attempt.purpose = (int16_t)purpose;
    b->attempt.unit = (int16_t)unit;
    b->attempt.target = (int16_t)target;
}

static bool is_fire(const attempt *a)
{
    return a->purpose == FOR_FIRE || a->purpose == FOR_REACTIVE_FIRE;
}

static int quality_tested(const battle *b)
{
    int purpose = b->attempt.purpose;
    if (purpose == FOR_RALLY || purpose == FOR_REACTIVE_CHARGE || purpose == FOR_COUNTER_CHARGE)
        return MORALE;
    return is_commander(b, b->attempt.unit) ? COMMAND : TRAINING;
}

static int test_dice(const battle *b, hm_events *log)
{
    const rulebook *book = book_of(b);
    int unit = b->attempt.unit, purpose = b->attempt.purpose, quality = quality_tested(b);
    int rating = (int)b->troops[unit].ratings[quality], dice = book->dice[rating];
    HM_TELL(log, DICE_FOR_RATING, .unit = unit, .values = {dice},
            .words = {word_of(b, WORDS_RATINGS, rating), word_of(b, WORDS_QUALITIES, quality),
                      word_of(b, WORDS_PURPOSES, purpose)});
    if (purpose == FOR_MARCH && b->troops[unit].formation == COLUMN) {
        HM_TELL(log, DICE_FOR_COLUMN, .unit = unit, .values = {book->column_dice});
        dice += book->column_dice;
    }
    int commander = purpose == FOR_RALLY ? hm_cf_best_commander(b, unit) : HM_NONE;
    if (commander != HM_NONE) {
        int more = hm_cf_commander_dice(b, commander);
        HM_TELL(log, DICE_FOR_COMMANDER, .unit = commander, .values = {more});
        dice += more;
    }
    return dice;
}

typedef struct handfuls {
    int own, theirs;
} handfuls;

static handfuls count_dice(const battle *b, hm_events *log)
{
    const attempt *a = &b->attempt;
    if (a->purpose != FOR_CLOSE_COMBAT)
        return (handfuls){is_fire(a) ? hm_cf_fire_dice(b, log) : test_dice(b, log), 0};
    int own = hm_cf_combat_dice(b, b->troops[a->unit].side, log);
    return (handfuls){own, hm_cf_combat_dice(b, b->troops[a->target].side, log)};
}

void hm_cf_factors(const hm_state *state, hm_events *log)
{
    if (state->phase != PHASE_ROLL_OFF)
        count_dice(battle_of(state), log);
}

void hm_cf_throw(battle *b, hm_events *log)
{
    handfuls dice = count_dice(b, log);
    b->attempt.dice = (int16_t)dice.own;
    b->attempt.their_dice = (int16_t)dice.theirs;
    hm_await_die(&b->state, DIE_FACES);
}

/* The hits beyond which more would change nothing. A test needs just that many. */
static int hits_that_matter(const battle *b)
{
    const attempt *a = &b->attempt;
    if (a->purpose == FOR_CLOSE_COMBAT)
        return MAX_POOL;
    if (is_fire(a))
        return book_of(b)->removed_at - b->troops[a->target].disorder;
    return a->purpose == FOR_RALLY ? b->troops[a->unit].disorder : 1;
}

static void resolve_test(battle *b, hm_events *log)
{
    const attempt *a = &b->attempt;
    bool has_passed = a->hits >= hits_that_matter(b);
    HM_TELL(log, has_passed ? ROLL_PASSED : ROLL_FAILED, .side = b->troops[a->unit].side,
            .unit = a->unit, .words = {word_of(b, WORDS_PURPOSES, a->purpose)});
    if (b->state.phase == PHASE_REACTION)
        hm_cf_resolve_reaction(b, has_passed, log);
    else if (a->purpose != FOR_MARCH)
        hm_cf_resolve_recovery(b, has_passed, log);
    else if (has_passed)
        hm_cf_set_off(b, log);
    else
        hm_cf_end_action(b, false, log);
}

/* Only the margin matters in a decisive combat, so there the target's hits cancel the attacker's.
 */
static void score(battle *b, bool is_hit)
{
    attempt *a = &b->attempt;
    if (a->dice > 0) {
        a->dice--;
        a->hits = (int16_t)hm_min(a->hits + is_hit, hits_that_matter(b));
        return;
    }
    a->their_dice--;
    if (book_of(b)->is_attrition)
        a->their_hits = (int16_t)(a->their_hits + is_hit);
    else
        a->hits = (int16_t)(a->hits - is_hit);
}

void hm_cf_take_die(battle *b, int face, hm_events *log)
{
    const attempt *a = &b->attempt;
    score(b, face >= book_of(b)->hit_on);
    if (a->dice > 0 || a->their_dice > 0)
        return;
    if (a->purpose == FOR_CLOSE_COMBAT)
        hm_cf_resolve_combat(b, log);
    else if (a->purpose == FOR_FIRE)
        hm_cf_resolve_fire(b, log);
    else if (a->purpose == FOR_REACTIVE_FIRE)
        hm_cf_resolve_reaction(b, a->hits > 0, log);
    else
        resolve_test(b, log);
}
