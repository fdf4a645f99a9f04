#include "ai/tactics.h"
#include "ai/bases.h"
#include "ai/outlook.h"
#include "ai/pieces/estimates.h"
#include "rules/boardless/attack.h"
#include "rules/boardless/ground.h"
#include "rules/boardless/movement.h"

enum {
    TRAIT_TARGET_TRAPPED,
    TRAIT_TARGET_CUTS_OFF,
    TRAIT_OTHER_TARGETS,
    TRAIT_TRAPS,         /* enemies that had a way back until this move */
    TRAIT_TRAPS_IN_FIRE, /* the harm that its friends could do them now */
    TRAIT_TRAPS_IN_RANGE /* of the mover itself */
};

static const char *const unit_traits[] = {HM_PIECES_TRAIT_NAMES};
static const char *const action_traits[] = {"target-trapped", "target-cuts-off", "other-targets",
                                            "traps",          "traps-in-fire",   "traps-in-range"};

static int32_t pace(const hm_state *state)
{
    return 2 * table_of(battle_of(state))->square;
}

/* Finds the enemies in a lane as wide as two pieces, from a point toward a side's edge or away from
 * it, and counts them. */
static int find_in_lane(hm_unit_list *found, const battle *b, hm_point at, int own_side, int side,
                        int way)
{
    const tabletop *table = table_of(b);
    const seat *own = &table->seats[side];
    const int32_t length = way * table->pieces.traits[side].retreat * table->square;
    const int32_t half = table->diameter / 2; /* as the pieces' own boxes are searched */
    hm_units_in(found, &b->state, hm_enemies_of(own_side), HM_NONE,
                hm_box_of(ahead_of(own, at, way * table->diameter, -half),
                          ahead_of(own, at, length, half)));
    return found->count;
}

static bool is_trapped(const battle *b, int side, hm_point at)
{
    const tabletop *table = table_of(b);
    hm_unit_list behind;
    return depth_from(table, side, at) < table->pieces.traits[side].retreat * table->square ||
           find_in_lane(&behind, b, at, side, side, -1) > 0;
}

static int find_cut_off(hm_unit_list *found, const battle *b, int side, hm_point at)
{
    return find_in_lane(found, b, at, side, (side + 1) % side_count_of(b), 1);
}

static bool describe(hm_stance *stance, const hm_state *state, const hm_action *action)
{
    const battle *b = battle_of(state);
    const tabletop *table = table_of(b);
    if (action && action->verb != VERB_MOVE && action->verb != VERB_DISMOUNT)
        return false;
    const piece *own = &b->pieces[stance->unit];
    const piece p = hm_pc_piece_after(stance, b, action);
    const int patch = hm_bl_patch_at(b, stance->at);
    hm_unit_list cut_off;
    const int32_t depth = depth_from(table, p.side, stance->at);
    hm_pc_describe(stance, b, &p, patch == HM_NONE ? HM_NONE : hm_terrain_of(state, patch));
    stance->range = figure_of(b, own, HM_FIGURE_RANGE, type_of(b, &p)->range * table->square);
    stance->move = is_gun(b, &p) ? 0 : move_of(b, own);
    stance->traits[TRAIT_TRAPPED] = (int16_t)(HM_ONE * is_trapped(b, p.side, stance->at));
    stance->traits[TRAIT_CUTS_OFF] =
        (int16_t)(find_cut_off(&cut_off, b, p.side, stance->at) * HM_ONE / 2);
    stance->traits[TRAIT_DEPTH] = (int16_t)((int64_t)depth * HM_ONE / 4 / table->square);
    return true;
}

/* Other pieces are reckoned with only where they would block the line, and not a charge. */
static bool has_line(const battle *b, const hm_stance *attacker, const hm_stance *target,
                     const hm_strike *strike)
{
    const hm_edge line = {attacker->at, target->at};
    int masks = HM_NONE;
    if (needs_clear_line(b, &b->pieces[attacker->unit]))
        masks = strike->from->raises_guns ? hm_enemies_of(attacker->side) : HM_ALL_UNITS;
    if (masks == HM_NONE && hm_patch_count(&b->state) == 0)
        return true;
    if (fights_hand_to_hand(&pieces_of(b)->types[attacker->type]) &&
        hm_bl_barrier(b, 1U << attacker->arm, line) != HM_NONE)
        return false;
    return hm_is_clear_along(&b->state, line, attacker, target, SCREEN, masks);
}

static void estimate(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                     const hm_stance *target)
{
    const battle *b = battle_of(state);
    const int32_t square = table_of(b)->square;
    const bool is_in_range = hm_points_within(attacker->at, target->at, attacker->range);
    hm_strike strike = hm_pc_strike_between(b, attacker, target);
    if ((strike.at->safe_from & 1U << attacker->arm) ||
        (attacker->arm == HM_ARM_ARTILLERY && strike.from->silences_guns))
        return;
    const bool bears = is_in_range && has_line(b, attacker, target, &strike);
    if (!bears && attacker->move == 0)
        return;
    const int32_t distance = hm_min(hm_rough_distance(attacker->at, target->at), attacker->range);
    strike.range = (distance + square - 1) / square;
    strike.origin = HM_NONE;
    strike.target = target->unit;
    harm->moving = hm_pc_harm_of(&strike, target);
    harm->standing = bears ? harm->moving : 0;
    harm->now = attacker->notes[NOTE_MAY_ATTACK] ? harm->standing : 0;
}

static void weigh_trap(hm_stakes *stakes, const hm_survey *survey, const hm_action *move)
{
    const hm_stance *own = &survey->units[move->unit].stance;
    hm_unit_list cut_off;
    int traps = 0, fire = 0;
    find_cut_off(&cut_off, battle_of(survey->state), own->side, move->point);
    for (int i = 0; i < cut_off.count; i++) {
        const hm_surveyed *enemy = &survey->units[cut_off.ids[i]];
        if (enemy->stance.traits[TRAIT_TRAPPED])
            continue;
        traps++;
        fire += enemy->pressure;
        if (hm_points_within(move->point, enemy->stance.at, own->range))
            stakes->traits[TRAIT_TRAPS_IN_RANGE] = HM_ONE;
    }
    stakes->traits[TRAIT_TRAPS] = (int16_t)(traps * HM_ONE / 2);
    stakes->traits[TRAIT_TRAPS_IN_FIRE] = (int16_t)(2 * HM_ONE * fire / (fire + HM_WHOLE));
}

static void weigh_attack(hm_stakes *stakes, const hm_survey *survey, const hm_action *attack)
{
    const battle *b = battle_of(survey->state);
    const hm_surveyed *it = &survey->units[attack->unit];
    const hm_stance *target = &survey->units[attack->target].stance;
    const hm_strike strike =
        hm_bl_strike(b, attack->unit, position_of(b, attack->unit), attack->target);
    int others = 0;
    for (int i = 0; i < it->enemy_count; i++)
        others += it->enemies[i] != attack->target && it->encounters[i].by.now > 0;
    stakes->gain = hm_pc_harm_of(&strike, target) * target->worth / HM_WHOLE;
    stakes->traits[TRAIT_TARGET_TRAPPED] = target->traits[TRAIT_TRAPPED];
    stakes->traits[TRAIT_TARGET_CUTS_OFF] = target->traits[TRAIT_CUTS_OFF];
    stakes->traits[TRAIT_OTHER_TARGETS] = (int16_t)(2 * HM_ONE * others / (others + 2));
}

static void weigh(hm_stakes *stakes, hm_survey *survey, const hm_action *action)
{
    hm_pc_weigh(stakes, action, VERB_WITHDRAW);
    if (action->verb == VERB_MOVE)
        weigh_trap(stakes, survey, action);
    else if (action->verb == VERB_ATTACK)
        weigh_attack(stakes, survey, action);
}

/* The nearest point to a mover from which it would cut off an enemy's retreat, with a little to
 * spare: at best, just past the enemy's shoulder. */
static hm_point post_behind(const battle *b, int enemy, hm_point from)
{
    enum {
        TENTHS = 10,
        ASIDE = 9,
        BACK = 6
    }; /* of a piece's breadth */
    const tabletop *table = table_of(b);
    const int side = (int)b->pieces[enemy].side;
    const seat *own = &table->seats[side];
    const hm_point at = position_of(b, enemy), way = hm_minus(from, at);
    const int32_t tenth = table->diameter / TENTHS;
    const int32_t back =
        hm_clamp((int32_t)-hm_dot(own->forward, way), BACK * tenth,
                 hm_max(table->pieces.traits[side].retreat * table->square, BACK * tenth));
    const hm_point left = ahead_of(own, at, -back, -ASIDE * tenth),
                   right = ahead_of(own, at, -back, ASIDE * tenth);
    return hm_distance_squared(from, left) < hm_distance_squared(from, right) ? left : right;
}

static void propose_traps(hm_list *list, const battle *b, int unit)
{
    enum {
        MOST = 3
    };
    const hm_point from = position_of(b, unit);
    const int32_t move = move_of(b, &b->pieces[unit]);
    hm_unit_list enemies;
    hm_units_in(&enemies, &b->state, hm_enemies_of(b->active), HM_NONE,
                hm_box_round(from, move + table_of(b)->square));
    for (int i = 0, offered = 0; i < enemies.count && offered < MOST; i++) {
        const int enemy = enemies.ids[i];
        const hm_point post = post_behind(b, enemy, from);
        if (hm_points_within(from, post, move) &&
            !is_trapped(b, b->pieces[enemy].side, position_of(b, enemy)))
            offered += hm_offer_if_legal(
                list, &b->state, (hm_action){.verb = VERB_MOVE, .unit = unit, .point = post});
    }
}

static void propose(hm_list *list, const hm_state *state)
{
    const battle *b = battle_of(state);
    const roster *own = roster_of(b, b->active);
    for (int unit = own->first_piece; state->phase == PHASE_MOVE && unit < own->end_piece; unit++) {
        const piece *p = &b->pieces[unit];
        if (is_fielded_by(p, b->active) && !is_gun(b, p) && hm_bl_check_mover(b, p) == ALLOWED)
            propose_traps(list, b, unit);
    }
}

static void add_goals(hm_goal_list *list, const hm_state *state)
{
    const battle *b = battle_of(state);
    for (int side = 0; side < side_count_of(b); side++)
        if (has_headquarters(b, side)) {
            const hm_shape area = hm_disc(headquarters_of(b, side), table_of(b)->square / 2);
            hm_pc_add_headquarters(list, b, (hm_goal){side, .place = HM_NONE, .area = area});
        }
}

/* Terrain goes forward, and a headquarters in the middle. Guns take the front on either side of it,
 * then infantry gathers round it, and horse goes where there is room. */
static int rate_setup(const battle *b, const hm_action *action)
{
    enum {
        FAR = 10000,
        GUNS_OUT = 5
    };
    const tabletop *table = table_of(b);
    if (action->verb == VERB_BUY || action->verb == VERB_END)
        return action->verb == VERB_BUY ? hm_pc_rate_purchase(b, action) : 0;
    const int depth = depth_from(table, action->actor, action->point) / table->diameter;
    if (action->verb == VERB_TERRAIN)
        return depth;
    if (action->verb == VERB_HEADQUARTERS)
        return -hm_distance(action->point, hm_scale(table->size, 1, 2)) / (table->square / 10);
    const int arm = type_of(b, &b->pieces[action->unit])->arm;
    const int outward =
        hm_distance(action->point, headquarters_of(b, action->actor)) / (table->square / 4);
    if (arm == HM_ARM_ARTILLERY)
        return (2 * FAR) + (10 * depth) - hm_abs(outward - GUNS_OUT);
    return arm == HM_ARM_INFANTRY ? FAR + (2 * depth) - outward : depth - outward;
}

static void set_up(const hm_state *state, const hm_action *actions, int count, int32_t *scores)
{
    for (int i = 0; i < count; i++)
        scores[i] = rate_setup(battle_of(state), &actions[i]);
}

static const hm_estimates estimates = {
    .army_traits = {hm_pc_army_traits, HM_COUNT(hm_pc_army_traits)},
    .unit_traits = {unit_traits, HM_COUNT(unit_traits)},
    .action_traits = {action_traits, HM_COUNT(action_traits)},
    .pace = pace,
    .worth = hm_pc_worth,
    .describe = describe,
    .harm = estimate,
    .weigh = weigh,
    .describe_army = hm_pc_describe_army,
    .goals = add_goals,
    .propose = propose,
};

extern const hm_rules hm_boardless_rules;

const hm_tactics hm_boardless_tactics = {
    .rules = &hm_boardless_rules, .estimates = &estimates, .setup_policy = set_up};
