#include "ai/goals.h"

#include "battle/objectives.h"
#include "battle/script/conditions.h"
#include "geometry/gap.h"

enum {
    COMBATANTS = 1U << HM_ARM_INFANTRY | 1U << HM_ARM_CAVALRY | 1U << HM_ARM_ARTILLERY,
    SEVERAL = 3,
    TOUCHING = 10 * HM_MILLIMETRE /* less than half the depth of any bundled base */
};

hm_goal hm_goal_of_objective(const hm_state *state, int objective, int side)
{
    const hm_objective *it = &hm_battle_of(state)->objectives[objective];
    return (hm_goal){.side = side,
                     .arms = COMBATANTS,
                     .is_kept = hm_holder_of(state, objective) == side,
                     .needs_presence = it->place == HM_NONE,
                     .place = it->place,
                     .area = it->shape,
                     .margin = TOUCHING};
}

static hm_goal goal_of_zone(const hm_state *state, int zone, int side)
{
    return (hm_goal){.side = side,
                     .arms = COMBATANTS,
                     .place = HM_NONE,
                     .zone = &hm_script_of(state)->zones->items[zone]};
}

/* Ground that pays one side is worth denying to it, so it is every side's goal. */
static void add_holding(hm_goal_list *list, const hm_state *state, int zone)
{
    for (int side = 0; side < state->scenario->side_count; side++) {
        hm_goal goal = goal_of_zone(state, zone, side);
        goal.is_kept = hm_zone_holder(state, zone) == side;
        goal.needs_presence = !hm_zones_stay_held(hm_battle_of(state));
        hm_add_goal(list, &goal);
    }
}

/* Ground that some units gain by reaching, and that other sides must guard. */
static void add_destination(hm_goal_list *list, const hm_state *state, int zone,
                            const hm_selector *units)
{
    const hm_scenario *scenario = state->scenario;
    unsigned arms[HM_MOST_SIDES] = {0};
    for (int i = 0; i < units->candidate_count; i++) {
        const hm_pose pose = hm_pose_of(state, units->candidates[i]);
        if (pose.status == HM_UNIT_IN_PLAY && !(units->barred_sides & 1U << pose.side))
            arms[pose.side] |= 1U << scenario->types[pose.type].arm;
    }
    for (int side = 0; side < scenario->side_count; side++) {
        hm_goal goal = goal_of_zone(state, zone, side);
        goal.is_kept = arms[side] == 0;
        goal.arms = goal.is_kept ? COMBATANTS : arms[side];
        hm_add_goal(list, &goal);
    }
}

/* What is at stake in each zone, for whichever side, from now to the end. */
typedef struct prizes {
    int64_t points[HM_MAX_ZONES];
    int for_a_loss; /* the most that one unit's pays */
    uint64_t held;  /* the zones that pay for being held */
} prizes;

static void add_conditions(hm_goal_list *list, prizes *at_stake, const hm_state *state,
                           const hm_condition *when, int64_t points)
{
    if (when->kind == HM_IF_HOLDS) {
        at_stake->held |= hm_bit(when->index);
        at_stake->points[when->index] += points;
    }
    if (when->kind == HM_IF_COUNT && when->range.low > 0 && when->units->has_zones)
        for (uint64_t zones = when->units->zones; zones; zones &= zones - 1) {
            add_destination(list, state, hm_lowest_bit(zones), when->units);
            at_stake->points[hm_lowest_bit(zones)] += points;
        }
    for (int i = 0; i < when->part_count; i++)
        add_conditions(list, at_stake, state, &when->parts[i], points);
}

static int64_t points_of(const hm_trigger *trigger)
{
    int64_t points = 0;
    for (const hm_effect *e = trigger->effects; e < trigger->effects + trigger->effect_count; e++)
        if (e->kind == HM_DO_END)
            points += HM_MAX_SCORE;
        else if (e->kind == HM_DO_SCORE)
            points += (int64_t)hm_abs(e->value) * (trigger->repeats ? SEVERAL : 1);
    return points;
}

static void add_scoring(hm_goal_list *list, prizes *at_stake, const hm_state *state,
                        const hm_scoring *s)
{
    if (s->kind == HM_FOR_DESTROYING) {
        at_stake->for_a_loss = hm_max(at_stake->for_a_loss, s->points);
    } else if (s->kind == HM_FOR_EXITING) {
        add_destination(list, state, s->zone, s->units);
        at_stake->points[s->zone] += (int64_t)s->points * SEVERAL;
    } else {
        at_stake->held |= hm_bit(s->zone);
        at_stake->points[s->zone] += (int64_t)s->points * hm_payments_left(state, s);
    }
}

/* The greatest prize is worth a half if it pays as much as several losses do. */
static void add_script(hm_goal_list *list, const hm_state *state, const hm_script *script)
{
    prizes at_stake = {.held = 0};
    for (const hm_scoring *s = script->scorings; s < script->scorings + script->scoring_count; s++)
        if (s->points > 0)
            add_scoring(list, &at_stake, state, s);
    for (int i = 0; i < script->trigger_count; i++) {
        const hm_trigger *trigger = &script->triggers[i];
        const int64_t points = points_of(trigger);
        if (points > 0 && (trigger->repeats || hm_progress_of(state)->firings[i] == 0))
            add_conditions(list, &at_stake, state, &trigger->when, points);
    }
    for (uint64_t held = at_stake.held; held; held &= held - 1)
        add_holding(list, state, hm_lowest_bit(held));
    int64_t greatest = 1;
    for (int i = 0; i < list->count; i++) {
        const int64_t points = at_stake.points[list->items[i].zone - script->zones->items];
        greatest = points > greatest ? points : greatest;
    }
    for (hm_goal *goal = list->items; goal < list->items + list->count; goal++)
        goal->worth = (int)(at_stake.points[goal->zone - script->zones->items] * HM_WHOLE /
                            (greatest + ((int64_t)SEVERAL * at_stake.for_a_loss)));
}

/* Beside a script's scoring, the rule book's goals are only another way to win. */
void hm_find_goals(hm_goal_list *list, const hm_state *state, const hm_estimates *estimates)
{
    const hm_battle *battle = hm_battle_of(state);
    list->count = 0;
    if (battle->script)
        add_script(list, state, battle->script);
    if (!battle->has_standard_victory)
        return;
    const int scripted = list->count;
    for (int i = 0; battle->rules.says.won_on_objectives && i < battle->objective_count; i++)
        for (int side = 0; side < state->scenario->side_count; side++) {
            const hm_goal goal = hm_goal_of_objective(state, i, side);
            hm_add_goal(list, &goal);
        }
    if (estimates->goals)
        estimates->goals(list, state);
    for (int i = scripted; i < list->count; i++)
        list->items[i].worth =
            battle->script && battle->script->is_scored ? HM_WHOLE / 2 : HM_WHOLE;
}

bool hm_is_on_goal(const hm_goal *goal, int place, hm_point at)
{
    if (place == HM_NONE) {
        const hm_shape *area = hm_area_of(goal);
        return hm_boxes_within(&area->box, &(hm_box){at, at}, goal->margin) &&
               hm_point_within(area, at, goal->margin);
    }
    for (int i = 0; goal->zone && i < goal->zone->place_count; i++)
        if (goal->zone->places[i] == place)
            return true;
    return place == goal->place;
}
