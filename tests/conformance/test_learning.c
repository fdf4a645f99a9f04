/* Observations, masks and indexes agree with the table and the legal list, and keep secrets. */
#include "conformance/walk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An environment that has observed every earlier position of its scenario. */
typedef struct learner {
    const hm_scenario *scenario;
    hm_env *env;
    hm_env_info shape;
    int16_t *cells, *others;
} learner;

static void forget(learner *l)
{
    hm_env_free(l->env);
    free(l->cells);
    free(l->others);
}

static learner *learner_for(const step *s)
{
    learner *l = s->context;
    if (l->scenario == s->scenario)
        return l;
    forget(l);
    *l = (learner){.scenario = s->scenario};
    expect(s, hm_env_new(&l->env, s->scenario, 0) == HM_OK);
    expect(s, hm_env_describe(&l->shape, l->env) == HM_OK);
    l->cells = calloc(l->shape.observation, sizeof(int16_t));
    l->others = calloc(l->shape.observation, sizeof(int16_t));
    return l;
}

static void walk_with_learner(walk w)
{
    learner l = {0};
    w.context = &l;
    walk_every_scenario(w);
    forget(&l);
}

static bool check_actions(const step *s)
{
    const learner *l = learner_for(s);
    const hm_env_info *shape = &l->shape;
    if (hm_to_act(s->before) < 0)
        return false;
    const int length = s->legal_count * shape->features;
    uint8_t *mask = test_malloc(shape->actions);
    int32_t *rows = test_malloc(length * sizeof *rows);
    expect(s, shape->fixed == (shape->places > 0));
    expect(s, hm_env_mask(mask, shape->actions, l->env, s->before) == shape->actions);
    expect(s, hm_env_features(rows, length, l->env, s->before) == length);
    for (int i = 0; i < s->legal_count; i++) {
        const int32_t index = rows[(ptrdiff_t)i * shape->features];
        hm_action back;
        expect(s, index >= 0 && index < shape->actions && mask[index] == 1);
        mask[index] = 0;
        if (!shape->fixed && i != s->number % s->legal_count)
            continue; /* each call would list again */
        expect(s, hm_env_index(l->env, s->before, &s->legal[i]) == index);
        expect(s, hm_env_action(&back, l->env, s->before, index) == HM_OK);
        expect(s, memcmp(&back, &s->legal[i], sizeof back) == 0);
    }
    expect(s, !memchr(mask, 1, shape->actions));
    test_free(mask);
    test_free(rows);
    return true;
}

static void the_mask_is_the_legal_list_and_each_index_leads_back(void **fixture)
{
    (void)fixture;
    walk_with_learner((walk){check_actions, .every = 13});
}

static int plane_named(const learner *l, const char *name)
{
    int plane = 0;
    while (plane < l->shape.planes && strcmp(hm_env_name(l->env, HM_ENV_PLANES, plane), name) != 0)
        plane++;
    return plane;
}

/* Takes each unit that the view shows out of its plane, which must leave those planes empty. */
static void check_unit_planes(const step *s, const learner *l, const hm_state *view)
{
    const hm_env_info *shape = &l->shape;
    int16_t *planes = l->cells + shape->values + (ptrdiff_t)shape->units * shape->unit_columns;
    char name[128];
    hm_unit unit = {0};
    for (int id = 0; hm_unit_get(&unit, view, id) == HM_OK; id++) {
        if (unit.place == HM_NONE)
            continue;
        snprintf(name, sizeof name, "sides[%d].type=%s", unit.side, unit.type);
        const int plane = plane_named(l, name);
        expect(s, plane < shape->planes);
        planes[plane * shape->places + unit.place]--;
    }
    for (int plane = 0; plane < shape->planes; plane++)
        if (strstr(hm_env_name(l->env, HM_ENV_PLANES, plane), "].type="))
            for (int place = 0; place < shape->places; place++)
                expect(s, planes[plane * shape->places + place] == 0);
}

/* A new environment has no history, and a guess has other secrets. */
static bool check_observation(const step *s)
{
    const learner *l = learner_for(s);
    const int length = l->shape.observation;
    const int viewer = (int)hm_rng_below(s->rng, s->info.side_count);
    hm_state *view = s->spare[0], *guess = s->spare[1];
    hm_env *fresh = NULL;
    expect(s, hm_state_view(view, s->after, viewer) == HM_OK);
    expect(s, hm_state_guess(guess, view, s->rng) == HM_OK);
    expect(s, hm_env_new(&fresh, s->scenario, 0) == HM_OK);
    expect(s, hm_env_observe(l->cells, length, l->env, s->after, HM_UMPIRE) == length);
    expect(s, hm_env_observe(l->cells, length, l->env, s->after, viewer) == length);
    expect(s, hm_env_observe(l->others, length, fresh, guess, viewer) == length);
    hm_env_free(fresh);
    expect(s, memcmp(l->cells, l->others, length * sizeof(int16_t)) == 0);
    check_unit_planes(s, l, view);
    return !(s->info.flags & HM_SCENARIO_SECRETS) || !same_bytes(guess, s->after);
}

static void an_observation_depends_on_the_view_alone(void **fixture)
{
    (void)fixture;
    walk_with_learner((walk){check_observation, .every = 61});
}

static bool check_names(const step *s)
{
    if (((const learner *)s->context)->scenario == s->scenario)
        return false;
    const learner *l = learner_for(s);
    const hm_env_info *shape = &l->shape;
    const int counts[] = {shape->values, shape->unit_columns, shape->planes, shape->features};
    expect(s, shape->observation == shape->values + shape->units * shape->unit_columns +
                                        shape->planes * shape->places);
    for (int list = 0; list <= HM_ENV_FEATURES; list++) {
        expect(s, !hm_env_name(l->env, list, counts[list]));
        for (int i = 0; i < counts[list]; i++)
            for (int k = 0; k < i; k++)
                if (strcmp(hm_env_name(l->env, list, i), hm_env_name(l->env, list, k)) == 0)
                    fail_step(s, "two channels are called %s", hm_env_name(l->env, list, i));
    }
    return true;
}

static void every_channel_has_a_name_of_its_own(void **fixture)
{
    (void)fixture;
    walk_with_learner((walk){check_names, .every = 1000});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mask_is_the_legal_list_and_each_index_leads_back),
        cmocka_unit_test(an_observation_depends_on_the_view_alone),
        cmocka_unit_test(every_channel_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
