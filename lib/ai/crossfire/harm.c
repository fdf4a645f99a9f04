#include "ai/crossfire/harm.h"

#include "ai/bases.h"
#include "rules/crossfire/combat.h"
#include "rules/crossfire/sight.h"
#include "rules/crossfire/volley.h"

enum {
    OF_PINNED = 15 * HM_WHOLE / 100,
    OF_SUPPRESSED = HM_WHOLE / 2,
    MOST_DICE = 24, /* that are told apart from more */
    FINE = 1 << 15  /* a certainty, in the table */
};

typedef struct dice_table {
    int32_t exactly[MOST_DICE + 1][MOST_DICE + 1]; /* by dice and hits */
    int16_t wins[MOST_DICE + 1][MOST_DICE + 1];    /* ties being rolled again */
} dice_table;

static int chance_to_outscore(const dice_table *table, int dice, int their_dice)
{
    int64_t wins = 0, losses = 0, own_fewer = 0, their_fewer = 0;
    for (int hits = 0; hits <= hm_max(dice, their_dice); hits++) {
        wins += table->exactly[dice][hits] * their_fewer;
        losses += table->exactly[their_dice][hits] * own_fewer;
        own_fewer += table->exactly[dice][hits];
        their_fewer += table->exactly[their_dice][hits];
    }
    return wins == losses ? HM_WHOLE / 2 : (int)(wins * HM_WHOLE / (wins + losses));
}

const void *hm_cf_tabulate_dice(const hm_scenario *scenario, hm_arena *arena)
{
    const int hitting = DIE_FACES + 1 - ((const rule_book *)scenario->data)->hit_on;
    dice_table *table = HM_NEW(arena, dice_table, 1);
    if (!table)
        return NULL;
    table->exactly[0][0] = FINE;
    for (int dice = 0; dice < MOST_DICE; dice++)
        for (int hits = 0; hits <= dice; hits++) {
            const int32_t raised = table->exactly[dice][hits] * hitting / DIE_FACES;
            table->exactly[dice + 1][hits] += table->exactly[dice][hits] - raised;
            table->exactly[dice + 1][hits + 1] += raised;
        }
    for (int dice = 0; dice <= MOST_DICE; dice++)
        for (int theirs = 0; theirs <= MOST_DICE; theirs++)
            table->wins[dice][theirs] = (int16_t)chance_to_outscore(table, dice, theirs);
    return table;
}

static const int32_t *chances_of(const battle *b, int dice)
{
    return ((const dice_table *)b->state.scenario->prepared)->exactly[hm_clamp(dice, 0, MOST_DICE)];
}

int hm_cf_chance_of_hits(const battle *b, int dice, int hits)
{
    int32_t chance = FINE;
    for (int fewer = 0; fewer < hits; fewer++)
        chance -= chances_of(b, dice)[fewer];
    return chance / (FINE / HM_WHOLE);
}

int hm_cf_harm_of_disorder(const battle *b, int disorder)
{
    const rule_book *book = book_of(b);
    if (disorder >= book->suppressed_at)
        return disorder >= book->removed_at ? HM_WHOLE : OF_SUPPRESSED;
    return OF_PINNED * hm_min(disorder, book->pinned_at) / book->pinned_at;
}

int hm_cf_harm_of_volley(const battle *b, int dice, int target)
{
    const int disorder = (int)b->troops[target].disorder;
    int32_t left = 0;
    for (int hits = 0; disorder + hits < book_of(b)->removed_at; hits++)
        left += chances_of(b, dice)[hits] * (HM_WHOLE - hm_cf_harm_of_disorder(b, disorder + hits));
    return HM_WHOLE - hm_cf_harm_of_disorder(b, disorder) - (left / FINE);
}

int hm_cf_chance_to_win(const battle *b, const hm_stance *attacker, const hm_stance *target)
{
    const bool is_square = target->notes[NOTE_FORMATION] == SQUARE;
    const bool is_flanked = !is_square && !hm_is_in_arc(target, attacker->at, target->depth / 2);
    const situation own = {false, is_square, attacker->notes[NOTE_LEADER]};
    const situation theirs = {is_flanked, attacker->notes[NOTE_FORMATION] == SQUARE,
                              target->notes[NOTE_LEADER]};
    const int dice = hm_cf_fighting_dice(b, attacker->unit, target->unit, own, NULL);
    const int their_dice = hm_cf_fighting_dice(b, target->unit, attacker->unit, theirs, NULL);
    const dice_table *table = b->state.scenario->prepared;
    return table->wins[hm_clamp(dice, 0, MOST_DICE)][hm_clamp(their_dice, 0, MOST_DICE)];
}

/* The dice that some of a firer's stands would have at a range. */
static int dice_of(const battle *b, const hm_stance *firer, const hm_stance *target, int stands,
                   int range)
{
    const rule_book *book = book_of(b);
    const int each = hm_cf_dice_a_stand(b, firer->unit, range);
    const int covered = hm_max(each + book->cover_dice, hm_min(each, book->least_dice));
    return (stands * (target->notes[NOTE_COVER] ? covered : each)) +
           hm_house_pool(&b->state,
                         hm_throw_by(HM_ROLL_FIRE, firer->side, firer->unit, target->unit), NULL);
}

static int stands_of(const battle *b, const hm_stance *firer)
{
    return firer->notes[NOTE_FORMATION] == LINE ? type_of(b, firer->unit)->stands : 1;
}

static bool can_fire(const hm_stance *own)
{
    return own->range > 0 && own->arm != HM_ARM_CAVALRY && own->notes[NOTE_FORMATION] != LIMBERED;
}

static hm_body body_at(const battle *b, const hm_stance *own)
{
    const troop *t = &b->troops[own->unit];
    if (hm_same_point(own->at, t->at) && own->facing == t->facing &&
        own->notes[NOTE_FORMATION] == t->formation)
        return body_of(b, own->unit);
    return (hm_body){own->unit, own->at,
                     hm_rectangle(own->at, own->facing, own->width, own->depth)};
}

/* A volley at short range decides most fights, so this asks the rule book which stands bear. */
int hm_cf_musketry(const battle *b, const hm_stance *firer, const hm_stance *target)
{
    const int32_t range = hm_cf_short_range_of(b, firer->unit);
    if (!can_fire(firer) || hm_bear_on(firer, target).gap >
                                range + (firer->width / 2) +
                                    (firer->notes[NOTE_FORMATION] == SQUARE ? firer->depth : 0))
        return 0;
    const hm_body own = body_at(b, firer), mark = body_at(b, target);
    volley shot = {{0, 0}};
    if (!hm_cf_check_shot(&shot, b, &own, &mark, range, NULL))
        return 0;
    const bool deploys = firer->notes[NOTE_FORMATION] != b->troops[firer->unit].formation;
    return dice_of(b, firer, target, deploys ? stands_of(b, firer) : shot.stands[SHORT_RANGE],
                   SHORT_RANGE);
}

/* What is left of an attack that must first cover a distance. A second move needs a roll. */
static int after_marching(int harm, const hm_stance *attacker, int32_t distance)
{
    if (distance <= attacker->move)
        return harm;
    return distance <= 2 * attacker->move ? harm / 2 : 0;
}

/* Out of its side's initiative, a unit fires only in reaction, at short range. */
static void estimate_fire(hm_harm *harm, const battle *b, const hm_stance *firer,
                          const hm_stance *target, hm_bearing_on bearing, int reply)
{
    const int32_t range = hm_cf_range_of(b, firer->unit);
    const int reach = range > hm_cf_short_range_of(b, firer->unit) ? LONG_RANGE : SHORT_RANGE;
    const int close = hm_cf_musketry(b, firer, target);
    if (close == 0 && bearing.gap - (2 * firer->move) > range)
        return;
    const int shot = hm_cf_harm_of_volley(b, dice_of(b, firer, target, stands_of(b, firer), reach),
                                          target->unit);
    const int unsilenced = HM_WHOLE - hm_cf_chance_of_hits(b, reply, book_of(b)->suppressed_at);
    harm->moving = after_marching(shot * unsilenced / HM_WHOLE, firer, bearing.gap - range);
    if (close > 0)
        harm->standing = hm_cf_harm_of_volley(b, close, target->unit);
    else if (reach == LONG_RANGE && bearing.gap <= range && bearing.is_ahead &&
             hm_is_clear_along(&b->state, bearing.line, firer, target, SCREEN, HM_COMBATANTS))
        harm->standing = shot;
    if (firer->notes[NOTE_LOADED] && (close > 0 || firer->side == b->phasing))
        harm->now = harm->standing;
}

/* A charge counts for what it would gain, less what it would risk. One hit on the way stops it. */
void hm_cf_estimate(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                    const hm_stance *target)
{
    const battle *b = battle_of(state);
    if (target->arm == HM_ARM_COMMAND)
        return;
    const hm_bearing_on bearing = hm_bear_on(attacker, target);
    const bool is_faced = !bearing.has_flank || target->notes[NOTE_FORMATION] == SQUARE;
    const int reply = is_faced && can_fire(target) && attacker->arm != HM_ARM_ARTILLERY
                          ? dice_of(b, target, attacker, stands_of(b, target), SHORT_RANGE)
                          : 0;
    if (can_fire(attacker))
        estimate_fire(harm, b, attacker, target, bearing, reply);
    if (attacker->arm == HM_ARM_ARTILLERY || attacker->move == 0 ||
        bearing.gap > 2 * attacker->move)
        return;
    const int chance = hm_cf_chance_to_win(b, attacker, target);
    const int spoils = (chance * target->health) -
                       ((HM_WHOLE - chance) * attacker->worth / target->worth * attacker->health);
    const int blow =
        hm_max(spoils, 0) / HM_WHOLE * (HM_WHOLE - hm_cf_chance_of_hits(b, reply, 1)) / HM_WHOLE;
    harm->moving = hm_max(harm->moving, after_marching(blow, attacker, bearing.gap));
    if (attacker->arm == HM_ARM_CAVALRY && bearing.gap <= attacker->move) {
        harm->standing = blow;
        harm->now = attacker->side == b->phasing || target->arm != HM_ARM_CAVALRY ? blow : 0;
    }
}
