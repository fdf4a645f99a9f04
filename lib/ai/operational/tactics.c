#include "ai/tactics.h"
#include "ai/operational/harm.h"
#include "ai/outlook.h"
#include "rules/operational/artillery.h"
#include "rules/operational/attack.h"
#include "rules/operational/command.h"
#include "rules/operational/contingents.h"
#include "rules/operational/modifiers.h"
#include "rules/operational/movement.h"
#include "rules/operational/regiments.h"
#include "rules/operational/results.h"
#include "rules/operational/ways.h"

enum {
    TRAIT_COVER,
    TRAIT_STRONG_GROUND,
    TRAIT_LED,
    TRAIT_BY_COMMANDER,
    TRAIT_FRESH,
    TRAIT_POINTS,
    TRAIT_LEADING, /* a commander's units that are near enough */
    TRAIT_LEADING_FRESH,
    TRAIT_WAYS_BACK, /* from its nearest enemy */
    TRAIT_CORNERED
};

static const char *const army_traits[] = {"points", "enemy-points", "goes-first", "has-active-unit",
                                          "near-breaking"};
static const char *const unit_traits[] = {"cover",     "strong-ground", "led",     "by-commander",
                                          "fresh",     "points-left",   "leading", "leading-fresh",
                                          "ways-back", "cornered"};
static const char *const action_traits[] = {"cost", "own-side", "has-partner", "target-disordered",
                                            "can-advance"};

static int32_t pace(const hm_state *state)
{
    (void)state;
    return 2 * HM_CELL_WIDTH;
}

static int worth(const hm_state *state, int unit)
{
    const unit_type *type = type_of(battle_of(state), unit);
    if (type->arm == HM_ARM_COMMAND)
        return HM_WHOLE;
    return HM_WHOLE + (hm_clamp(type->shoot + type->melee, -4, 4) * HM_WHOLE / 16);
}

static bool is_fresh(const battle *b, int unit)
{
    return !b->troops[unit].was_activated && !b->troops[unit].has_fired;
}

/* The way to a tile is taken to be straight, and open but for the tile itself. */
static bool follow_action(stance *s, hm_stance *after, const battle *b, const hm_action *action)
{
    switch (action->verb) {
    case VERB_MOVE:
        s->points = hm_op_points_to_move(b, s->unit) + 1 -
                    distance_between(b, s->at, after->place) -
                    cost_of(s->type, ground_at(b, after->place));
        after->notes[NOTE_TURNS_FREE] = true;
        return true;
    case VERB_FACE:
        s->points -= hm_op_cost_to_turn(b, s->unit);
        return true;
    case VERB_MOUNT:
    case VERB_DISMOUNT:
        after->type = hm_op_type_after(b, action);
        s->points +=
            book_of(b)->types[after->type].move - s->type->move - book_of(b)->mounting_cost;
        s->type = &book_of(b)->types[after->type];
        after->arm = s->type->arm;
        return true;
    case VERB_FOLLOW:
        hm_op_check_repeat(b, s, NULL);
        after->place = s->at;
        after->at = b->state.scenario->places[s->at].at;
        hm_face(after, angle_of(b, s->facing));
        return true;
    default:
        return action->verb == VERB_RETREAT || action->verb == VERB_OCCUPY;
    }
}

/* Its tile, or HM_NONE. */
static int nearest_enemy(const battle *b, const hm_stance *own)
{
    int nearest = HM_NONE;
    int64_t least = INT64_MAX;
    for (int other = 0; other < board_of(b)->unit_count; other++) {
        if (!is_fielded_by(b, other, hm_enemy_of(own->side)) || is_commander(b, other))
            continue;
        const int at = b->troops[other].at;
        const int64_t distance = hm_distance_squared(own->at, b->state.scenario->places[at].at);
        nearest = distance < least ? at : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

/* He is best among his units, a little behind the fighting. */
static void describe_commander(hm_stance *own, const battle *b, int enemy)
{
    enum {
        POSTED_AT = 3
    };
    int led = 0, fresh = 0, distances = 0, count = 0;
    for (int unit = 0; unit < board_of(b)->unit_count; unit++) {
        if (!is_fielded_by(b, unit, own->side) || is_commander(b, unit) ||
            !obeys(b, unit, own->unit))
            continue;
        const int distance = distance_between(b, own->place, b->troops[unit].at);
        led += distance <= book_of(b)->command_radius;
        fresh += distance <= book_of(b)->command_radius && is_fresh(b, unit);
        distances += distance;
        count++;
    }
    own->traits[TRAIT_LEADING] = (int16_t)(led * HM_ONE / 4);
    own->traits[TRAIT_LEADING_FRESH] = (int16_t)(fresh * HM_ONE / 4);
    const int behind = enemy == HM_NONE ? 0 : distance_between(b, own->place, enemy) - POSTED_AT;
    own->notes[NOTE_LAGS_BY] = hm_max(behind, 0) + (distances / hm_max(count, 1) / 3);
    own->merit = (led * HM_ONE / 3) - (distances * HM_ONE / 2 / hm_max(count, 1)) -
                 (hm_abs(behind) * HM_ONE / 2);
}

/* Gunfire that is yet to be felt counts already. */
static int health_of(const battle *b, int unit)
{
    int harm = b->troops[unit].is_disordered ? hm_op_harm_of_effects(EFFECT_DISORDER) : 0;
    for (int i = 0, count = hm_op_count_shots(b); i < count; i++) {
        const shot *s = &shots_of(b)[i];
        if (s->target == unit && s->result != HM_NONE)
            harm += hm_op_harm_of_effects(
                book_of(b)->results[s->result].effects[hm_op_defender_column(b, unit)]);
    }
    return hm_max(HM_WHOLE - harm, 0);
}

static bool describe(hm_stance *own, const hm_state *state, const hm_action *action)
{
    const battle *b = battle_of(state);
    const int unit = own->unit;
    stance s = hm_op_stance_of(b, unit);
    if (action && !follow_action(&s, own, b, action))
        return false;
    const int enemy = nearest_enemy(b, own);
    const int ways_back = enemy == HM_NONE ? 1 : hm_op_ways_back(b, own, enemy);
    if (enemy != HM_NONE && own->notes[NOTE_TURNS_FREE])
        hm_face(own, angle_of(b, hm_grid_facing_towards(&board_of(b)->grid, own->place, enemy)));
    const ground *terrain = ground_at(b, own->place);
    const bool is_cannon = own->arm == HM_ARM_ARTILLERY;
    const bool may_attack = is_cannon ? state->phase <= PHASE_ARTILLERY && is_fresh(b, unit)
                                      : is_fresh(b, unit) || unit == active_unit(b);
    own->health = health_of(b, unit);
    own->move = is_cannon ? 0 : hm_figure_of(state, unit, HM_FIGURE_MOVE, s.type->move);
    own->move *= HM_CELL_WIDTH;
    own->range = (hm_max(range_of(b, &s), s.type->can_melee) * HM_CELL_WIDTH);
    own->range += own->range > 0 ? HM_MILLIMETRE : 0; /* the centres of hexes are rounded */
    own->notes[NOTE_POINTS] = may_attack ? s.points : HM_NONE;
    own->notes[NOTE_COLUMN] = hm_op_defender_column(b, unit) + (ways_back == 0 ? CORNERED : 0);
    own->traits[TRAIT_WAYS_BACK] = (int16_t)(ways_back * HM_ONE / 3);
    own->traits[TRAIT_CORNERED] = (int16_t)(HM_ONE * (ways_back == 0));
    own->traits[TRAIT_COVER] = (int16_t)(HM_ONE * terrain->gives_cover);
    own->traits[TRAIT_STRONG_GROUND] = (int16_t)(HM_ONE * (terrain->footing == FOOTING_STRONG));
    own->traits[TRAIT_FRESH] = (int16_t)(HM_ONE * is_fresh(b, unit));
    own->traits[TRAIT_POINTS] = (int16_t)(may_attack ? hm_max(s.points, 0) * HM_ONE / 4 : 0);
    if (own->arm == HM_ARM_COMMAND) {
        describe_commander(own, b, enemy);
    } else if (hm_op_is_led(b, unit, own->place, book_of(b)->command_radius)) {
        own->notes[NOTE_BY_COMMANDER] = hm_op_is_led(b, unit, own->place, 1);
        own->traits[TRAIT_LED] = HM_ONE;
        own->traits[TRAIT_BY_COMMANDER] = (int16_t)(HM_ONE * own->notes[NOTE_BY_COMMANDER]);
        own->merit = HM_ONE / 4;
    }
    return true;
}

static void weigh_attack(hm_stakes *stakes, const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const stance s = hm_op_stance_of(b, action->unit);
    const int kind = hm_op_kind_of_attack(b, action), target = action->target;
    const int modifier = hm_op_modifier(b, &s, kind, target, NULL);
    const hm_stance *defender = &survey->units[target].stance;
    const int column =
        hm_op_defender_column(b, target) + (hm_op_ways_back(b, defender, s.at) == 0 ? CORNERED : 0);
    stakes->gain = hm_op_expected_harm(b, modifier, column) * defender->worth / HM_WHOLE;
    if (kind == ATTACK_MELEE)
        stakes->loss = hm_op_expected_harm(b, modifier, hm_op_attacker_column(b, action->unit));
    stakes->traits[3] = (int16_t)(HM_ONE * b->troops[target].is_disordered);
}

/* Whether it has a free tile beside it that is farther along its route. */
static bool can_advance(hm_survey *survey, const hm_stance *own)
{
    const battle *b = battle_of(survey->state);
    const tile *here = &board_of(b)->tiles[own->place];
    const hm_destination to =
        hm_route_to_goal(survey, own) != HM_NONE ? HM_GOAL_TO_TAKE : HM_NEAREST_ENEMY;
    const int route = hm_route_from(&survey->atlas, own, to);
    hm_stance next = *own;
    for (int i = 0; i < here->neighbour_count && !b->troops[own->unit].is_locked; i++) {
        next.place = here->beside[i];
        if (occupants_of(b)[next.place] == HM_NONE &&
            hm_route_from(&survey->atlas, &next, to) < route &&
            hm_op_cost_of_step(b, type_of(b, own->unit), own->place, next.place) != HM_NONE)
            return true;
    }
    return false;
}

/* The merits of new orders are small, so that the active unit does all that it can first. */
static void weigh_activation(hm_stakes *stakes, hm_survey *survey, int unit)
{
    const battle *b = battle_of(survey->state);
    const hm_surveyed *it = &survey->units[unit];
    const int cost = hm_op_activation_cost(b, unit);
    int prospect = hm_min(it->outlook[HM_OUT_FIRE_MOVING], 2 * HM_ONE) / 2;
    if (it->stance.arm == HM_ARM_COMMAND)
        prospect = hm_clamp(it->stance.notes[NOTE_LAGS_BY] - 1, 0, 2) * HM_ONE / 2;
    else if (it->stance.arm == HM_ARM_ARTILLERY && prospect > 0)
        prospect = -HM_ONE;
    else if (!it->outlook[HM_OUT_NEEDED] && can_advance(survey, &it->stance))
        stakes->traits[4] = (int16_t)((HM_ONE / 2) + hm_closing_of(survey, unit));
    prospect += stakes->traits[4] / 2;
    stakes->merit = (HM_ONE / 6) + (prospect / 2 / hm_max(cost, 1));
    stakes->traits[0] = (int16_t)(cost * HM_ONE / 2);
    stakes->traits[2] = (int16_t)(HM_ONE * (b->troops[unit].partner != HM_NONE));
}

static void weigh(hm_stakes *stakes, hm_survey *survey, const hm_action *action)
{
    switch (action->verb) {
    case VERB_FIRE:
    case VERB_MELEE:
        weigh_attack(stakes, survey, action);
        break;
    case VERB_ACTIVATE:
        weigh_activation(stakes, survey, action->unit);
        break;
    case VERB_FIRST:
        stakes->merit = HM_ONE * (action->choice == action->actor);
        stakes->traits[1] = (int16_t)stakes->merit;
        break;
    case VERB_FOLLOW:
        stakes->merit = battle_of(survey->state)->order.attack == ATTACK_NONE ? 0 : 3 * HM_ONE;
        break;
    default:
        stakes->merit = HM_ONE * (action->verb == VERB_RALLY || action->verb == VERB_EVADE);
    }
}

static void describe_army(int16_t *traits, const hm_state *state, int side)
{
    enum {
        USUAL_POINTS = 7,
        PER_CENT = 100
    };
    const battle *b = battle_of(state);
    const hm_strength own = hm_strength_of(state, side);
    const int bearable = own.all * book_of(b)->breaking_percent / PER_CENT;
    traits[0] = (int16_t)(b->armies[side].points * HM_ONE / USUAL_POINTS);
    traits[1] = (int16_t)(b->armies[hm_enemy_of(side)].points * HM_ONE / USUAL_POINTS);
    traits[2] = (int16_t)(HM_ONE * (b->first == side));
    traits[3] = (int16_t)(HM_ONE * is_fielded_by(b, active_unit(b), side));
    traits[4] = (int16_t)(HM_ONE / (1 + hm_max(bearable - own.lost, 0)));
}

static const hm_estimates estimates = {
    .army_traits = {army_traits, HM_COUNT(army_traits)},
    .unit_traits = {unit_traits, HM_COUNT(unit_traits)},
    .action_traits = {action_traits, HM_COUNT(action_traits)},
    .pace = pace,
    .worth = worth,
    .describe = describe,
    .harm = hm_op_estimate,
    .weigh = weigh,
    .describe_army = describe_army,
};

extern const hm_rules hm_operational_rules;

const hm_tactics hm_operational_tactics = {
    .rules = &hm_operational_rules, .estimates = &estimates, .prepare = hm_op_tabulate_harm};
