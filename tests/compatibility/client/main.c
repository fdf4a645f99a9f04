#include "client.h"

char text[TEXT_BYTES];
hm_point points[MOST_POINTS];

const char duel[] = "format: 1\n"
                    "rules: checkerboard\n"
                    "name: Duel\n"
                    "first: Blue\n"
                    "meta: {level: 3}\n"
                    "terrain: {woods: [g5]}\n"
                    "sides:\n"
                    "  - {name: Blue, edge: south, headquarters: d1, units: [\n"
                    "      {id: foot, type: infantry, at: d4}, {type: cavalry, at: a1}]}\n"
                    "  - {name: Red, edge: north, headquarters: d8, units: [\n"
                    "      {id: picket, type: infantry, at: d5}, {type: infantry, at: h8}]}\n";

hm_state *new_game(const char *name, const char *overrides)
{
    const hm_load_options options = {.size = sizeof options, .overrides = overrides};
    hm_scenario *scenario;
    hm_state *state;
    assert_ok(name ? hm_scenario_load(&scenario, name, &options, NULL)
                   : hm_scenario_parse(&scenario, duel, strlen(duel), &options, NULL));
    assert_ok(hm_state_new(&state, scenario));
    hm_scenario_free(scenario);
    return state;
}

hm_action parse(const hm_state *state, const char *action)
{
    hm_action parsed;
    assert_ok(hm_action_parse(&parsed, state, action, NULL));
    return parsed;
}

hm_action choose(const hm_state *state, hm_rng *rng)
{
    hm_action action;
    hm_bot *bot;
    if (hm_to_act(state) == HM_DICE) {
        assert_ok(hm_roll(&action, state, rng));
        return action;
    }
    assert_ok(hm_bot_new(&bot, hm_state_scenario(state), "greedy", NULL));
    assert_ok(hm_bot_choose(&action, bot, state, rng));
    hm_bot_free(bot);
    return action;
}

static void runs_with_its_own_major_version(void **fixture)
{
    (void)fixture;
    assert_int_equal(HM_VERSION_MAJOR, 1);
    assert_memory_equal(hm_version(), "1.", 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_with_its_own_major_version),
        cmocka_unit_test(loads_through_the_hosts_own_functions),
        cmocka_unit_test(places_a_problem_in_its_file),
        cmocka_unit_test(lists_what_is_bundled),
        cmocka_unit_test(keeps_a_record),
        cmocka_unit_test(fights_a_battle_within_a_raid),
        cmocka_unit_test(explains_a_refusal),
        cmocka_unit_test(prices_an_attack),
        cmocka_unit_test(thinks_in_slices),
        cmocka_unit_test(hides_secrets),
        cmocka_unit_test(plays_every_rule_set),
        cmocka_unit_test(describes_a_grid),
        cmocka_unit_test(describes_a_map),
        cmocka_unit_test(measures_a_plane),
        cmocka_unit_test(offers_a_reaction_along_a_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
