#include "ai/operational/harm.h"

#include "rules/operational/modifiers.h"
#include "rules/operational/targets.h"
#include "rules/operational/ways.h"

enum {
    OF_DISORDER = 3 * HM_WHOLE / 10,
    OF_RETREAT = HM_WHOLE / 10,
    OF_EVASIVE = 5, /* what the harm to a commander is divided by, since he will step away */
    MAX_TOTAL = 2 * MAX_DICE * DIE_FACES,
    MAX_SUM = 20 /* of modifiers, either way, that is told apart from the next */
};

typedef struct harm_table {
    int16_t expected[(2 * MAX_SUM) + 1][CORNERED + COLUMNS];
} harm_table;

int hm_op_harm_of_effects(unsigned effects)
{
    if (effects & EFFECT_ELIMINATE)
        return HM_WHOLE;
    return (effects & EFFECT_DISORDER ? OF_DISORDER : 0) +
           (effects & EFFECT_RETREAT ? OF_RETREAT : 0);
}

/* The ways to roll each total on some dice. Gives how many there are in all. */
static int64_t count_ways(int64_t ways[MAX_TOTAL + 1], int count)
{
    int64_t all = 1;
    ways[0] = 1;
    for (int die = 0; die < count; die++, all *= DIE_FACES)
        for (int total = MAX_TOTAL; total >= 0; total--) {
            ways[total] = 0;
            for (int face = 1; face <= hm_min(DIE_FACES, total); face++)
                ways[total] += ways[total - face];
        }
    return all;
}

/* Taking a die away is the same as adding one and taking 7 away. */
const void *hm_op_tabulate_harm(const hm_scenario *scenario, hm_arena *arena)
{
    const rulebook *book = &((const board *)scenario->data)->book;
    harm_table *table = HM_NEW(arena, harm_table, 1);
    if (!table)
        return NULL;
    int64_t ways[MAX_TOTAL + 1] = {0};
    const int count = dice_in_attack(book);
    const int64_t all = count_ways(ways, count);
    const int shift =
        book->has_opposed_rolls ? book->opposed_par - (book->attack_dice * (DIE_FACES + 1)) : 0;
    for (int modifier = -MAX_SUM; modifier <= MAX_SUM; modifier++) {
        int64_t harm[CORNERED + COLUMNS] = {0};
        for (int total = count; total <= count * DIE_FACES; total++) {
            const result *row = &book->results[hm_op_result_of(book, total + shift + modifier)];
            for (int column = 0; column < COLUMNS; column++) {
                const int share = hm_op_harm_of_effects(row->effects[column]);
                harm[column] += ways[total] * share;
                harm[CORNERED + column] +=
                    ways[total] * (row->effects[column] & EFFECT_RETREAT ? HM_WHOLE : share);
            }
        }
        harm[DEFENDING_COMMANDER] /= OF_EVASIVE;
        for (int column = 0; column < CORNERED + COLUMNS; column++)
            table->expected[MAX_SUM + modifier][column] = (int16_t)(harm[column] / all);
    }
    return table;
}

int hm_op_expected_harm(const battle *b, int modifier, int column)
{
    const harm_table *table = b->state.scenario->prepared;
    return table->expected[MAX_SUM + hm_clamp(modifier, -MAX_SUM, MAX_SUM)][column];
}

int hm_op_ways_back(const battle *b, const hm_stance *own, int from)
{
    const tile *here = &board_of(b)->tiles[own->place];
    const unit_type *type = &book_of(b)->types[own->type];
    const int distance = distance_between(b, from, own->place);
    int count = 0;
    for (int i = 0; i < here->neighbour_count; i++) {
        const int to = here->beside[i];
        count += (occupants_of(b)[to] == HM_NONE || to == b->troops[own->unit].at) &&
                 may_halt_on(type, ground_at(b, to)) && distance_between(b, from, to) > distance &&
                 hm_op_cost_of_step(b, type, own->place, to) != HM_NONE;
    }
    return count;
}

/* Between two stances ------------------------------------------------------------------------- */

typedef struct meeting {
    const battle *b;
    const hm_stance *attacker, *target;
    const unit_type *type;
    const ground *from, *to;
    int distance, range;
} meeting;

static bool faces(const hm_stance *own, const hm_stance *other)
{
    const hm_point offset = hm_offset_from(own, other->at);
    return own->notes[NOTE_TURNS_FREE] || (int64_t)hm_abs(offset.x) * 4 <= (int64_t)offset.y * 7;
}

/* The rules' own sum needs the target to be where it is, so this has the modifiers that weigh most.
 * A melee's gain is net of its risk. */
static int harm_of(const meeting *m, int kind, bool has_flank)
{
    const battle *b = m->b;
    const int *values = book_of(b)->modifiers[kind], unit = m->attacker->unit;
    const bool is_melee = kind == ATTACK_MELEE, is_disordered = b->troops[unit].is_disordered;
    hm_throw throw = hm_throw_by(is_melee ? HM_ROLL_MELEE : HM_ROLL_FIRE, m->attacker->side, unit,
                                 m->target->unit);
    throw.from = m->attacker->place;
    const int sum = hm_figure_of(&b->state, unit, is_melee ? FIGURE_MELEE : FIGURE_SHOOT,
                                 is_melee ? m->type->melee : m->type->shoot) +
                    (values[FOR_FLANK] * (has_flank && !m->to->is_all_round)) +
                    (values[FOR_CLOSE_RANGE] * (2 * m->distance <= m->range)) +
                    (values[FOR_FIRING_FROM_COVER] * m->from->gives_cover) +
                    (values[FOR_ATTACKING_GUNS] * (m->target->arm == HM_ARM_ARTILLERY)) +
                    (values[FOR_OWN_COMMANDER] * m->attacker->notes[NOTE_BY_COMMANDER]) +
                    (values[FOR_TARGET_IN_COVER] * m->to->gives_cover) +
                    (values[FOR_TARGET_ON_STRONG_GROUND] * (m->to->footing == FOOTING_STRONG)) +
                    (values[FOR_DISORDER] * is_disordered) +
                    (values[FOR_ENEMY_COMMANDER] * m->target->notes[NOTE_BY_COMMANDER]) +
                    hm_house_modifier(&b->state, throw, NULL);
    const int risk =
        is_melee
            ? hm_op_expected_harm(b, sum, is_disordered ? DISORDERED_ATTACKER : ORDERED_ATTACKER)
            : 0;
    return hm_max(hm_op_expected_harm(b, sum, m->target->notes[NOTE_COLUMN]) - risk, 0);
}

static void estimate_from_here(hm_harm *harm, const meeting *m, bool may_melee)
{
    const battle *b = m->b;
    const hm_stance *attacker = m->attacker, *target = m->target;
    const bool is_gun = attacker->arm == HM_ARM_ARTILLERY, has_flank = !faces(target, attacker);
    const int points = faces(attacker, target) ? attacker->notes[NOTE_POINTS] : HM_NONE;
    if (m->distance <= m->range &&
        (m->distance == 1 || hm_op_can_see(b, attacker->unit, attacker->place, target->place))) {
        const int volley = harm_of(m, is_gun ? ATTACK_ARTILLERY : ATTACK_SHOOTING, has_flank);
        harm->standing = !is_gun || faces(attacker, target) ? volley : 0;
        harm->now = points > 0 ? volley : 0;
    }
    const int cost = may_melee && m->distance == 1
                         ? hm_op_cost_of_step(b, m->type, attacker->place, target->place)
                         : HM_NONE;
    if (cost != HM_NONE) {
        const int blow = harm_of(m, ATTACK_MELEE, has_flank);
        harm->standing = hm_max(harm->standing, blow);
        harm->now = points >= cost ? hm_max(harm->now, blow) : harm->now;
    }
}

void hm_op_estimate(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                    const hm_stance *target)
{
    const battle *b = battle_of(state);
    const unit_type *type = &book_of(b)->types[attacker->type];
    const meeting m = {b,
                       attacker,
                       target,
                       type,
                       ground_at(b, attacker->place),
                       ground_at(b, target->place),
                       distance_between(b, attacker->place, target->place),
                       hm_figure_of(state, attacker->unit, HM_FIGURE_RANGE, type->range)};
    const bool may_melee = type->can_melee && may_halt_on(type, m.to);
    const int move = attacker->move / HM_CELL_WIDTH;
    if (m.distance == 0)
        return;
    estimate_from_here(harm, &m, may_melee);
    const bool has_flank = !faces(target, attacker);
    if (m.range > 0 && move > 0 && m.distance < move + m.range)
        harm->moving = harm_of(&m, ATTACK_SHOOTING, has_flank);
    if (may_melee && m.distance - 1 + cost_of(type, m.to) <= move)
        harm->moving =
            hm_max(harm->moving, harm_of(&m, ATTACK_MELEE, has_flank || m.distance + 1 < move));
}
