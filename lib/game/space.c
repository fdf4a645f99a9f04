/* Questions about space, put to the rule set once their arguments are known to be good. */
#include "base/integer.h"
#include "base/sized.h"
#include "engine/rules.h"

typedef void outliner(const hm_state *state, int unit, hm_points *outline);

static bool is_unit(const hm_state *state, int32_t unit)
{
    return state && unit >= 0 && unit < state->scenario->unit_count;
}

static int32_t outline_by(outliner *draw, hm_points outline, const hm_state *state, int32_t unit)
{
    if (!draw)
        return HM_ERROR_UNAVAILABLE;
    if (hm_pose_of(state, unit).status == HM_UNIT_IN_PLAY)
        draw(state, unit, &outline);
    return outline.count;
}

int32_t hm_reach_outline(hm_point *points, int32_t capacity, const hm_state *state, int32_t unit)
{
    if (!hm_is_buffer(points, capacity) || !is_unit(state, unit))
        return HM_ERROR_ARGUMENT;
    return outline_by(state->scenario->rules->reach, (hm_points){points, capacity, 0}, state, unit);
}

int32_t hm_fire_outline(hm_point *points, int32_t capacity, const hm_state *state, int32_t unit)
{
    if (!hm_is_buffer(points, capacity) || !is_unit(state, unit))
        return HM_ERROR_ARGUMENT;
    return outline_by(state->scenario->rules->field_of_fire, (hm_points){points, capacity, 0},
                      state, unit);
}

hm_status hm_sight_get(hm_sight *sight, const hm_state *state, int32_t unit, int32_t x, int32_t y)
{
    if (!is_unit(state, unit))
        return HM_ERROR_ARGUMENT;
    const hm_scenario *scenario = state->scenario;
    hm_point to = {x, y};
    if (x < 0 || y < 0 || x > scenario->size.x || y > scenario->size.y ||
        (scenario->grid.columns > 0 && hm_grid_cell_at(&scenario->grid, to) == HM_NONE))
        return HM_ERROR_ARGUMENT;
    hm_pose pose = hm_pose_of(state, unit);
    if (!scenario->rules->sight || pose.status != HM_UNIT_IN_PLAY)
        return HM_ERROR_UNAVAILABLE;
    hm_sight full = {.clear = 1, .object = HM_NONE, .index = HM_NONE, .from = pose.at};
    scenario->rules->sight(state, unit, to, &full);
    return HM_EXPORT(sight, &full);
}

int32_t hm_path(hm_point *points, int32_t capacity, const hm_state *state)
{
    if (!hm_is_buffer(points, capacity) || !state)
        return HM_ERROR_ARGUMENT;
    hm_points path = {points, capacity, 0};
    if (state->scenario->rules->path && !hm_is_over(state))
        state->scenario->rules->path(state, &path);
    return path.count;
}

enum {
    MAX_STRETCHES = 32
};

static int find_stretches(hm_point *found, const hm_state *state, const hm_action *reaction)
{
    const hm_scenario *scenario = state->scenario;
    hm_points stretches = {found, MAX_STRETCHES, 0};
    if (scenario->rules->stretches && state->to_act >= 0 && reaction->actor == state->to_act &&
        hm_verb_has(&scenario->verbs[reaction->verb].rule, HM_ROLE_DISTANCE))
        scenario->rules->stretches(state, reaction, &stretches);
    return hm_min(stretches.count, MAX_STRETCHES);
}

int32_t hm_path_stretches(int32_t *distances, int32_t capacity, const hm_state *state,
                          const hm_action *reaction)
{
    if (!hm_is_buffer(distances, capacity) || !state || !reaction)
        return HM_ERROR_ARGUMENT;
    hm_action anywhere = *reaction;
    anywhere.distance = 0;
    if (!hm_is_well_formed(state->scenario, &anywhere, NULL))
        return HM_ERROR_ARGUMENT;
    hm_point stretches[MAX_STRETCHES];
    int count = 2 * find_stretches(stretches, state, &anywhere);
    for (int i = 0; i < hm_min(count, capacity); i++)
        distances[i] = i % 2 == 0 ? stretches[i / 2].x : stretches[i / 2].y;
    return count;
}

static bool find_nearest_distance(const hm_state *state, hm_action *action)
{
    hm_point stretches[MAX_STRETCHES];
    int32_t wanted = action->distance;
    int count = find_stretches(stretches, state, action);
    for (int i = 0; i < count; i++) {
        int32_t here = hm_clamp(wanted, stretches[i].x, stretches[i].y);
        if (i == 0 || hm_abs(here - wanted) < hm_abs(action->distance - wanted))
            action->distance = here;
    }
    return count > 0;
}

static bool find_nearest_place(const hm_state *state, hm_action *action)
{
    const hm_scenario *scenario = state->scenario;
    hm_point wanted = scenario->places[action->place].at;
    hm_action trial = *action;
    int64_t least = INT64_MAX;
    for (trial.place = 0; trial.place < scenario->place_count; trial.place++) {
        int64_t gap = hm_distance_squared(wanted, scenario->places[trial.place].at);
        if (gap < least && hm_judge(state, &trial, NULL)) {
            least = gap;
            *action = trial;
        }
    }
    return least != INT64_MAX;
}

static bool find_nearest(const hm_state *state, hm_action *action)
{
    const hm_scenario *scenario = state->scenario;
    if (!hm_is_well_formed(scenario, action, NULL) || action->verb < HM_OWN_VERBS ||
        state->to_act < 0 || action->actor != state->to_act)
        return false;
    const hm_verb_rule *verb = &scenario->verbs[action->verb].rule;
    if (hm_verb_has(verb, HM_ROLE_POINT))
        return scenario->rules->nearest && scenario->rules->nearest(state, action);
    if (hm_verb_has(verb, HM_ROLE_DISTANCE))
        return find_nearest_distance(state, action);
    return hm_verb_has(verb, HM_ROLE_PLACE) && find_nearest_place(state, action);
}

hm_status hm_nearest(hm_action *action, const hm_state *state, const hm_action *wanted,
                     hm_error *error)
{
    if (!action || !wanted)
        return hm_fail_argument(error, action ? "wanted" : "action");
    hm_action found = *wanted;
    hm_status status = hm_check(state, wanted, NULL);
    if (status == HM_ERROR_ILLEGAL) {
        hm_point size = state->scenario->size; /* a point may be dragged any distance away */
        found.point.x = hm_clamp(found.point.x, -size.x, 2 * size.x);
        found.point.y = hm_clamp(found.point.y, -size.y, 2 * size.y);
        if (find_nearest(state, &found))
            status = hm_check(state, &found, NULL);
    }
    if (status != HM_OK)
        return hm_check(state, wanted, error);
    *action = found;
    return HM_OK;
}
