/* Making an environment, and describing a host's own states with it. */
#include "learn/env.h"

#include "base/integer.h"
#include "base/sized.h"

/* Making --------------------------------------------------------------------------------------- */

static hm_state *take_state(hm_arena *arena, const hm_scenario *scenario)
{
    hm_state *state = hm_arena_take(arena, 1, scenario->state_bytes);
    return state ? memcpy(state, scenario->opening, scenario->state_bytes) : NULL;
}

static bool furnish(hm_env *env)
{
    const hm_scenario *scenario = env->scenario;
    hm_arena *arena = &env->arena;
    env->start = take_state(arena, scenario);
    env->view = take_state(arena, scenario);
    env->listed = HM_NEW(arena, hm_action, scenario->legal_limit);
    env->games = HM_NEW(arena, hm_env_game, env->game_count);
    if (arena->exhausted || !hm_lay_out_channels(&env->channels, arena, env->view) ||
        !hm_number_actions(&env->numbering, arena, scenario))
        return false;
    env->flags = HM_NEW(arena, uint8_t, env->numbering.count);
    env->observation =
        (hm_observation){take_state(arena, scenario), HM_NEW(arena, int16_t, env->channels.length)};
    for (int i = 0; i < env->game_count && !arena->exhausted; i++) {
        hm_env_game *game = &env->games[i];
        game->state = take_state(arena, scenario);
        game->observation.view = take_state(arena, scenario);
        game->cells = HM_NEW(arena, int16_t, env->channels.length);
        game->kept = HM_NEW(arena, hm_action, env->numbering.runs ? 0 : HM_MOST_KEPT);
    }
    if (arena->exhausted)
        return false;
    hm_clear_observation(&env->observation, &env->channels, scenario);
    return true;
}

hm_status hm_env_new(hm_env **env, const hm_scenario *scenario, int32_t games)
{
    if (env)
        *env = NULL;
    if (!env || !scenario || games < 0)
        return HM_ERROR_ARGUMENT;
    hm_env *made = hm_allocate(hm_allocator_of(scenario), 1, sizeof *made);
    if (!made)
        return HM_ERROR_MEMORY;
    made->scenario = hm_scenario_retain(scenario);
    made->arena.allocator = *hm_allocator_of(scenario);
    made->game_count = games;
    if (!furnish(made)) {
        hm_env_free(made);
        return HM_ERROR_MEMORY;
    }
    *env = made;
    return hm_env_reset(&(hm_env_arrays){0}, made, NULL, 0, 0);
}

void hm_env_free(hm_env *env)
{
    if (!env)
        return;
    hm_scenario *scenario = env->scenario;
    hm_arena_free(&env->arena);
    hm_release(hm_allocator_of(scenario), env);
    hm_scenario_free(scenario);
}

hm_status hm_env_describe(hm_env_info *info, const hm_env *env)
{
    if (!env)
        return HM_ERROR_ARGUMENT;
    const hm_channels *channels = &env->channels;
    hm_env_info full = {.games = env->game_count,
                        .sides = env->scenario->side_count,
                        .observation = channels->length,
                        .values = channels->counts[HM_ENV_VALUES],
                        .units = env->scenario->unit_count,
                        .unit_columns = channels->counts[HM_ENV_UNIT_COLUMNS],
                        .planes = channels->counts[HM_ENV_PLANES],
                        .places = channels->place_count,
                        .actions = env->numbering.count,
                        .fixed = env->numbering.runs != NULL,
                        .features = HM_FEATURE_COUNT};
    return HM_EXPORT(info, &full);
}

const char *hm_env_name(const hm_env *env, int32_t list, int32_t index)
{
    if (!env || list < 0 || list > HM_ENV_FEATURES || index < 0)
        return NULL;
    if (list == HM_ENV_FEATURES)
        return index < HM_FEATURE_COUNT ? hm_feature_names[index] : NULL;
    return index < env->channels.counts[list] ? env->channels.names[list][index] : NULL;
}

/* What a batch needs too ----------------------------------------------------------------------- */

const hm_state *hm_env_view(hm_env *env, const hm_state *state, int viewer)
{
    if (!env->scenario->rules->may_know)
        return state;
    hm_state_view(env->view, state, viewer);
    return env->view;
}

int hm_env_list(hm_env *env, const hm_state *view)
{
    hm_list list = hm_list_on(env->listed, env->scenario->legal_limit, view->to_act);
    if (view->to_act >= 0)
        env->scenario->rules->list(view, &list);
    return hm_min(list.count, list.capacity);
}

void hm_env_write_features(int32_t *row, const hm_env *env, const hm_state *view, int position)
{
    const hm_action *action = &env->listed[position];
    hm_describe_action(row, view, action,
                       env->numbering.runs ? hm_index_of(&env->numbering, action) : position);
}

/* A host's own states -------------------------------------------------------------------------- */

static bool belong_together(const hm_env *env, const hm_state *state)
{
    return env && state && state->scenario == env->scenario;
}

/* Lists the actions from the view of the side to act, and gives their number or a status. */
static int32_t list_for(hm_env *env, const hm_state *state)
{
    if (!belong_together(env, state))
        return HM_ERROR_ARGUMENT;
    if (state->to_act < 0)
        return 0;
    const hm_status status = hm_state_view(env->view, state, state->to_act);
    return status == HM_OK ? hm_env_list(env, env->view) : status;
}

int32_t hm_env_observe(int16_t *observation, int32_t capacity, hm_env *env, const hm_state *state,
                       int32_t viewer)
{
    if (!hm_is_buffer(observation, capacity) || !belong_together(env, state))
        return HM_ERROR_ARGUMENT;
    const hm_status status = hm_state_view(env->view, state, viewer);
    if (status != HM_OK)
        return status;
    hm_observe(&env->observation, &env->channels, env->view, viewer);
    if (capacity > 0)
        memcpy(observation, env->observation.cells,
               (size_t)hm_min(capacity, env->channels.length) * sizeof *observation);
    return env->channels.length;
}

int32_t hm_env_mask(uint8_t *mask, int32_t capacity, hm_env *env, const hm_state *state)
{
    const int32_t count = hm_is_buffer(mask, capacity) ? list_for(env, state) : HM_ERROR_ARGUMENT;
    if (count < 0)
        return count;
    hm_mask fresh = {0};
    hm_clear_mask(&fresh, env->flags, &env->numbering);
    hm_mark_listed(&fresh, &env->numbering, env->listed, count);
    if (capacity > 0)
        memcpy(mask, env->flags, (size_t)hm_min(capacity, env->numbering.count));
    return env->numbering.count;
}

int32_t hm_env_features(int32_t *features, int32_t capacity, hm_env *env, const hm_state *state)
{
    const int32_t count =
        hm_is_buffer(features, capacity) ? list_for(env, state) : HM_ERROR_ARGUMENT;
    for (int i = 0, done = 0; i < count && done < capacity; i++, done += HM_FEATURE_COUNT) {
        int32_t row[HM_FEATURE_COUNT];
        hm_env_write_features(row, env, env->view, i);
        memcpy(features + done, row, (size_t)hm_min(capacity - done, HM_COUNT(row)) * sizeof *row);
    }
    return count < 0 ? count : count * HM_FEATURE_COUNT;
}

int32_t hm_env_index(hm_env *env, const hm_state *state, const hm_action *action)
{
    if (!action || !belong_together(env, state) || !hm_is_well_formed(env->scenario, action, NULL))
        return HM_ERROR_ARGUMENT;
    if (env->numbering.runs) {
        const int index = hm_index_of(&env->numbering, action);
        return index == HM_NONE ? HM_ERROR_UNAVAILABLE : index;
    }
    const int32_t count = list_for(env, state);
    for (int i = 0; i < count; i++)
        if (memcmp(&env->listed[i], action, sizeof *action) == 0)
            return i;
    return count < 0 ? count : HM_ERROR_UNAVAILABLE;
}

hm_status hm_env_action(hm_action *action, hm_env *env, const hm_state *state, int32_t index)
{
    if (!action || !belong_together(env, state) || index < 0 || index >= env->numbering.count)
        return HM_ERROR_ARGUMENT;
    if (env->numbering.runs && state->to_act >= 0) {
        *action = hm_action_at(&env->numbering, index, state->to_act);
        return HM_OK;
    }
    const int32_t count = list_for(env, state);
    if (index >= count)
        return count < 0 ? count : HM_ERROR_UNAVAILABLE;
    *action = env->listed[index];
    return HM_OK;
}
