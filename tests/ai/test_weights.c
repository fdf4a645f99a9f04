/* The file of weights. */
#include "ai/weights.h"
#include "support/advice.h"

#include <string.h>

#define HEAD "format: 1\nrules: checkerboard\n"
#define TIMID HEAD "policy: {inputs: {action-acts: -8191, action-gain: -8191}}\n"

/* A bot that attacks, unless it is told otherwise. */
static game *begin_attack(void **fixture, hm_bot **bot, const char *player)
{
    game *g =
        begin(fixture, "{format: 1, rules: checkerboard, first: Blue, sides: ["
                       "{name: Blue, headquarters: a1, units: [{id: a, type: infantry, at: d4}]},"
                       "{name: Red, headquarters: h8, units: [{type: infantry, at: d5}]}]}");
    play(g, "end");
    assert_int_equal(hm_bot_new(bot, g->scenario, player, NULL), HM_OK);
    return g;
}

static const char *choice_of(game *g, hm_bot *bot)
{
    hm_action action;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_bot_choose(&action, bot, g->state, &rng), HM_OK);
    hm_action_text(g->text, sizeof g->text, g->scenario, &action);
    return g->text;
}

static hm_status lend_example(void *context, const char *path, const char **bytes, int32_t *length)
{
    (void)context;
    (void)path;
    *bytes = HEAD "recipe: by hand\n"
                  "policy:\n"
                  "  output: [7, -8]\n"
                  "  inputs: {army-bias: [1, 2, -3], action-gain: 8191, change-trapped: [4, 5]}\n"
                  "value:\n"
                  "  inputs: {unit-health: -6}\n";
    *length = (int32_t)strlen(*bytes);
    return HM_OK;
}

static void each_number_goes_to_its_input_and_the_rest_stay_as_greedy_has_them(void **fixture)
{
    static hm_weights read, expected;
    const game *g = begin_bundled(fixture, "checkerboard/basic");
    const hm_load_options options = {sizeof options, .read = lend_example};
    hm_set_greedy_weights(&expected);
    hm_net *policy = &expected.policy;
    policy->has_hidden = true;
    policy->output[0] = 7;
    policy->output[1] = -8;
    policy->direct[HM_IN_BIAS] = 1;
    policy->hidden[HM_IN_BIAS][0] = 2;
    policy->hidden[HM_IN_BIAS][1] = -3;
    policy->direct[HM_IN_GAIN] = 8191;
    policy->direct[HM_IN_CHANGE + HM_OUT_TRAITS] = 4;
    policy->hidden[HM_IN_CHANGE + HM_OUT_TRAITS][0] = 5;
    expected.value.direct[HM_IN_OUTLOOK + HM_OUT_HEALTH] = -6;
    assert_int_equal(hm_load_weights(&read, hm_tactics_for(g->scenario), "w.yaml", &options, NULL),
                     HM_OK);
    assert_memory_equal(&read, &expected, sizeof read);
}

static void no_two_inputs_of_a_rule_set_share_a_name(void **fixture)
{
    static const char *const scenarios[] = {"checkerboard/basic", "boardless/basic",
                                            "operational/hex", "onehour/bridge",
                                            "crossfire/albuera"};
    for (int k = 0; k < HM_COUNT(scenarios); k++) {
        const hm_tactics *tactics = hm_tactics_for(begin_bundled(fixture, scenarios[k])->scenario);
        char names[HM_INPUTS][HM_MAX_NAME];
        for (int i = 0; i < HM_INPUTS; i++) {
            hm_writer writer = hm_writer_on(names[i], sizeof names[i]);
            hm_put_input_name(&writer, tactics, i);
            hm_writer_end(&writer);
            for (int earlier = 0; names[i][0] && earlier < i; earlier++)
                assert_string_not_equal(names[i], names[earlier]);
        }
    }
}

static void weights_change_a_choice_and_replace_any_before_them(void **fixture)
{
    hm_bot *bot = NULL;
    game *g = begin_attack(fixture, &bot, "greedy");
    assert_string_equal(choice_of(g, bot), "attack a d5");
    assert_int_equal(load_weights(bot, TIMID, NULL), HM_OK);
    assert_string_equal(choice_of(g, bot), "end");
    assert_int_equal(load_weights(bot, HEAD "policy: {}", NULL), HM_OK);
    assert_string_equal(choice_of(g, bot), "attack a d5");
    hm_bot_free(bot);
}

#define TEN "0,1,2,3,4,5,6,7,8,9,"

/* Each would make the bot bold again, if any of it were taken. */
static void a_bad_file_is_refused_for_its_cause_and_changes_nothing(void **fixture)
{
    static const struct {
        const char *text, *key, *words;
    } files[] = {
        {"{format: 1, rules: onehour, policy: {}}", "load.weights-for-other-rules", "'onehour'"},
        {"{format: 1, rules: [checkerboard], policy: {}}", "load.expected-text", "list"},
        {"{format: 2, rules: checkerboard, policy: {}}", "load.newer-format", "2"},
        {"{format: 1, policy: {}}", "load.missing-key", "rules"},
        {HEAD, "load.missing-key", "policy"},
        {HEAD "policy: {inputs: {action-gaim: 1}}", "load.unknown-near", "action-gain"},
        {HEAD "policy: {}\nvalue: {inputs: {action-gain: 1}}", "load.unknown", "action-gain"},
        {HEAD "policy: {inputs: {action-gain: 0.5}}", "load.expected-integer", "0.5"},
        {HEAD "policy: {output: [8192]}", "load.out-of-range", "8191"},
        {HEAD "policy: {output: [" TEN TEN TEN TEN TEN TEN "0,1,2,3,4]}", "load.too-many-items",
         "64"},
        {HEAD "policy: {inputs: {army-bias: [1, 2]}}", "load.too-many-items", "2 items"},
        {HEAD "policy: {output: [1], inputs: {army-bias: [1, 2, 3]}}", "load.too-many-items",
         "3 items"},
        {"", "load.empty", "weights.yaml"}};
    hm_bot *bot = NULL;
    game *g = begin_attack(fixture, &bot, "greedy");
    assert_int_equal(load_weights(bot, TIMID, NULL), HM_OK);
    for (int i = 0; i < HM_COUNT(files); i++) {
        assert_int_equal(load_weights(bot, files[i].text, &g->error), HM_ERROR_INVALID);
        hm_error_text(g->text, sizeof g->text, &g->error);
        if (!strstr(g->error.message.key, files[i].key) || !strstr(g->text, files[i].words))
            fail_msg("%s gives %s: %s", files[i].text, g->error.message.key, g->text);
        assert_string_equal(choice_of(g, bot), "end");
    }
    assert_int_equal(hm_bot_load_weights(bot, "no-such-weights.yaml", NULL, &g->error),
                     HM_ERROR_FILE);
    assert_string_equal(g->error.message.key, "load.no-such-file");
    assert_string_equal(choice_of(g, bot), "end");
    hm_bot_free(bot);
}

static void a_player_with_no_network_takes_none(void **fixture)
{
    static const char *const pairs[][2] = {{"checkerboard/basic", "random"},
                                           {"raid/horse-soldiers", "search"}};
    for (int i = 0; i < HM_COUNT(pairs); i++) {
        game *g = begin_bundled(fixture, pairs[i][0]);
        hm_bot *bot = NULL;
        assert_int_equal(hm_bot_new(&bot, g->scenario, pairs[i][1], NULL), HM_OK);
        assert_int_equal(load_weights(bot, TIMID, &g->error), HM_ERROR_UNAVAILABLE);
        assert_string_equal(g->error.message.key, "call.takes-no-weights");
        hm_bot_free(bot);
    }
}

static void only_weights_that_are_taken_end_a_decision(void **fixture)
{
    hm_bot *bot = NULL;
    hm_rng rng;
    game *g = begin_attack(fixture, &bot, "search");
    untrain(bot, g);
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_bot_start(bot, g->state, &rng), HM_OK);
    assert_int_equal(load_weights(bot, HEAD, NULL), HM_ERROR_INVALID);
    assert_true(hm_bot_think(bot, 0) > 0);
    assert_int_equal(load_weights(bot, TIMID, NULL), HM_OK);
    assert_int_equal(hm_bot_think(bot, 0), 0);
    hm_bot_free(bot);
}

/* The match has already thought with the old weights. */
static void a_match_plays_by_the_weights_that_its_bot_is_given(void **fixture)
{
    hm_bot *spare = NULL;
    hm_match *match = NULL;
    hm_hint hint = {.size = sizeof hint};
    game *g = begin_attack(fixture, &spare, "greedy");
    const hm_match_options options = {sizeof options, .players = "greedy"};
    hm_action end;
    assert_int_equal(hm_match_new(&match, g->scenario, &options, NULL), HM_OK);
    assert_int_equal(hm_action_parse(&end, hm_match_state(match), "end", NULL), HM_OK);
    assert_int_equal(hm_match_apply(match, &end, NULL, NULL), HM_OK);
    assert_int_equal(hm_match_think(match, 1), 0);
    assert_int_equal(hm_match_hint(&hint, match, 0), HM_OK);
    assert_int_not_equal(hint.action.verb, end.verb);
    assert_int_equal(load_weights(hm_match_bot(match, 0), TIMID, NULL), HM_OK);
    assert_int_equal(hm_match_step(match, NULL, NULL), HM_OK);
    assert_int_equal(hm_to_act(hm_match_state(match)), 1);
    hm_match_free(match);
    hm_bot_free(spare);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_number_goes_to_its_input_and_the_rest_stay_as_greedy_has_them),
        GAME_TEST(no_two_inputs_of_a_rule_set_share_a_name),
        GAME_TEST(weights_change_a_choice_and_replace_any_before_them),
        GAME_TEST(a_bad_file_is_refused_for_its_cause_and_changes_nothing),
        GAME_TEST(a_player_with_no_network_takes_none),
        GAME_TEST(only_weights_that_are_taken_end_a_decision),
        GAME_TEST(a_match_plays_by_the_weights_that_its_bot_is_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
