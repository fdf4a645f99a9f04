/* A batch stepped as a learner steps it, for callgrind to count in hm_env_step().
 *
 *     bench_learning SCENARIO STEPS [in-place]
 *
 * Each step fills the actor, observation, mask, rewards and done of every game, and each action is
 * drawn from the mask. Prints the steps of single games, and the lengths of the two long rows. */
#include <horsemusket/horsemusket.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAMES = 16
};

static int32_t draw(const uint8_t *mask, int32_t length, int32_t listed, hm_rng *rng)
{
    const uint8_t *at = memchr(mask, 1, (size_t)length);
    for (uint32_t left = hm_rng_below(rng, (uint32_t)listed); left > 0; left--)
        at = memchr(at + 1, 1, (size_t)(mask + length - at - 1));
    return (int32_t)(at - mask);
}

int main(int argc, char **argv)
{
    hm_scenario *scenario = NULL;
    hm_env *env = NULL;
    hm_env_info shape = {0};
    if (argc < 3 || hm_scenario_load(&scenario, argv[1], NULL, NULL) != HM_OK ||
        hm_env_new(&env, scenario, GAMES) != HM_OK) {
        fputs("usage: bench_learning SCENARIO STEPS [in-place]\n", stderr);
        hm_scenario_free(scenario);
        return 1;
    }
    hm_env_describe(&shape, env);
    int32_t actors[GAMES], listed[GAMES], actions[GAMES];
    uint8_t done[GAMES];
    int8_t rewards[GAMES * HM_MAX_SIDES];
    hm_env_arrays arrays = {.actors = actors, .listed = listed, .done = done, .rewards = rewards};
    arrays.flags = argc > 3 ? HM_ENV_IN_PLACE : 0;
    arrays.observations = calloc(GAMES, (size_t)shape.observation * sizeof(int16_t));
    arrays.masks = calloc(GAMES, (size_t)shape.actions);
    int failed = !arrays.observations || !arrays.masks || hm_env_reset(&arrays, env, NULL, 1, 0);

    long steps = 0;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    for (long wanted = strtol(argv[2], NULL, 10); !failed && steps < wanted; steps += GAMES) {
        for (size_t i = 0; i < GAMES; i++)
            actions[i] =
                draw(arrays.masks + i * (size_t)shape.actions, shape.actions, listed[i], &rng);
        failed = hm_env_step(&arrays, env, actions, NULL) != HM_OK;
    }
    printf("%ld %d %d\n", steps, shape.observation, shape.actions);
    free(arrays.observations);
    free(arrays.masks);
    hm_env_free(env);
    hm_scenario_free(scenario);
    return failed;
}
