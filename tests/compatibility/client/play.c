/* Actions, messages, dice, odds, bots and views. */
#include "client.h"

#include <stdlib.h>

static void play(hm_state *state, const char *action, hm_events *events)
{
    const hm_action parsed = parse(state, action);
    assert_ok(hm_apply(state, state, &parsed, events, NULL));
}

void explains_a_refusal(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game(NULL, NULL);
    const hm_scenario *scenario = hm_state_scenario(state);
    const hm_action move = {.verb = hm_verb_find(scenario, "move"),
                            .unit = hm_unit_find(scenario, "foot"),
                            .place = hm_place_find(scenario, "h6")};
    SIZED(hm_verb, verb);
    assert_in_range(move.verb, 0, hm_verb_count(scenario) - 1);
    assert_ok(hm_verb_get(&verb, scenario, move.verb));
    assert_string_equal(verb.name, "move");
    assert_string_equal(verb.usage, "move UNIT PLACE");
    assert_true(verb.intent == HM_INTENT_MOVE && verb.help[0] && verb.role_count == 2);
    assert_true(verb.roles[0] == HM_ROLE_UNIT && verb.roles[1] == HM_ROLE_PLACE);
    assert_null(hm_verb_word(scenario, move.verb, HM_ROLE_CHOICE, 0));

    SIZED(hm_error, error);
    SIZED(hm_arg, arg);
    assert_int_equal(hm_check(state, &move, &error), HM_ERROR_ILLEGAL);
    assert_true(error.status == HM_ERROR_ILLEGAL && error.message.arg_count > 0);
    assert_ok(hm_message_arg(&arg, &error.message, 0));
    assert_true(arg.type == HM_VALUE_UNIT && arg.number == move.unit && arg.y == 0);
    assert_string_equal(arg.name, "unit");
    assert_string_equal(arg.text, "foot");
    hm_message_format(text, TEXT_BYTES, &error.message, "{unit} ne peut pas");
    assert_string_equal(text, "foot ne peut pas");
    hm_message_text(text, TEXT_BYTES, &error.message);
    assert_holds(text, "foot");
    hm_message_json(text, TEXT_BYTES, &error.message);
    assert_holds(text, "\"key\":\"checkerboard.");
    hm_error_json(text, TEXT_BYTES, &error);
    assert_holds(text, "\"rule\":\"checkerboard.");
    hm_string_json(text, TEXT_BYTES, "a\"b");
    assert_string_equal(text, "\"a\\\"b\"");

    SIZED(hm_phrase, phrase);
    int32_t index = hm_phrase_count();
    do
        assert_ok(hm_phrase_get(&phrase, --index));
    while (strcmp(phrase.key, error.message.key) != 0);
    assert_string_equal(phrase.use, "refusal");
    assert_holds(phrase.args, "unit");
    assert_holds(phrase.english, "{unit}");
    hm_state_free(state);
}

void prices_an_attack(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game(NULL, NULL), *after;
    hm_events *events;
    hm_odds *odds;
    assert_ok(hm_events_new(&events, hm_state_scenario(state)));
    assert_ok(hm_odds_new(&odds, hm_state_scenario(state)));
    assert_ok(hm_state_clone(&after, state));
    play(state, "end", NULL);
    const hm_action attack = parse(state, "attack foot d5");
    hm_odds_options options = {.size = sizeof options, .flags = HM_ODDS_ONE_PHASE, .budget = 1};
    assert_int_equal(hm_odds_find(odds, state, &attack, &options, NULL), HM_ERROR_BUDGET);
    options.budget = 0;
    assert_ok(hm_odds_find(odds, state, &attack, &options, NULL));

    uint64_t sixths = 0; /* one piece of infantry rolls one die */
    for (int32_t i = 0; i < hm_odds_count(odds); i++) {
        SIZED(hm_outcome, outcome);
        assert_ok(hm_odds_get(&outcome, odds, i));
        assert_true(outcome.exact && 6 % outcome.denominator == 0);
        sixths += outcome.numerator * 6 / outcome.denominator;
        assert_true(hm_odds_summary(text, TEXT_BYTES, odds, i) > 0);
        assert_ok(hm_odds_events(events, odds, i));
        assert_ok(hm_odds_state(after, odds, i));
        assert_ok(hm_state_verify(after, NULL));
    }
    assert_int_equal(sixths, 6);
    assert_ok(hm_odds_factors(events, odds));
    hm_odds_json(text, TEXT_BYTES, odds);
    assert_holds(text, "\"probability\":\"");

    SIZED(hm_event, event);
    SIZED(hm_prompt, prompt);
    play(state, "attack foot d5", events);
    assert_ok(hm_events_get(&event, events, 0));
    assert_true(event.kind == HM_EVENT_ATTACKED && event.group == 0 && event.side == 0);
    assert_true(event.unit == attack.unit && event.place == attack.place);
    assert_int_equal(hm_events_path(points, MOST_POINTS, events, 0), 2);
    assert_ok(hm_prompt_get(&prompt, state));
    assert_true(prompt.actor == HM_DICE && prompt.faces == 6 && prompt.witnesses == UINT32_MAX);
    assert_ok(hm_roll_factors(events, state));
    play(state, "roll 1", events);
    assert_ok(hm_events_get(&event, events, 0));
    assert_true(event.kind == HM_EVENT_ROLLED && event.value == 1);
    hm_odds_free(odds);
    hm_events_free(events);
    hm_state_free(after);
    hm_state_free(state);
}

void thinks_in_slices(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game(NULL, NULL);
    hm_bot *bot;
    hm_rng rng, same;
    hm_rng_seed(&rng, 7);
    hm_rng_seed_stream(&same, 7, 0);
    assert_int_equal(hm_rng_next(&rng), hm_rng_next(&same));
    assert_ok(hm_bot_new(&bot, hm_state_scenario(state), "search:quick", NULL));
    assert_ok(hm_bot_start(bot, state, &rng));
    while (hm_bot_think(bot, 100) > 0)
        continue;
    SIZED(hm_hint, hint);
    hm_action chosen;
    assert_ok(hm_bot_hint(&hint, bot, 0));
    assert_ok(hm_bot_choose(&chosen, bot, state, &same));
    assert_memory_equal(&hint.action, &chosen, sizeof chosen);
    hm_bot_free(bot);
    hm_state_free(state);
}

void hides_secrets(void **fixture)
{
    (void)fixture;
    hm_state *state = new_game("raid/horse-soldiers", NULL), *view;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    hm_action action = choose(state, &rng);
    for (; action.actor == HM_DICE; action = choose(state, &rng))
        assert_ok(hm_apply(state, state, &action, NULL, NULL));
    assert_ok(hm_state_clone(&view, state));
    assert_ok(hm_state_view(view, state, action.actor));
    assert_int_equal(hm_state_viewer(view), action.actor);
    assert_int_equal(hm_apply(view, view, &action, NULL, NULL), HM_ERROR_SECRET);
    assert_ok(hm_state_guess(state, view, &rng));
    assert_int_equal(hm_state_viewer(state), HM_UMPIRE);
    assert_ok(hm_state_copy(view, state));
    assert_ok(hm_apply(view, view, &action, NULL, NULL));
    hm_state_free(view);
    hm_state_free(state);
}

/* Sends a random legal action, and then the state, as a server would. */
static void take_a_step(hm_state *state, hm_state *far, hm_events *events, hm_rng *rng)
{
    const hm_scenario *scenario = hm_state_scenario(state);
    int32_t count = hm_legal(NULL, 0, state);
    hm_action *legal = calloc(count, sizeof *legal), received;
    assert_int_equal(hm_legal(legal, count, state), count);
    const hm_action *action = &legal[hm_rng_below(rng, count)];
    uint8_t bytes[HM_MAX_ACTION_BYTES];
    int32_t length = hm_action_encode(bytes, sizeof bytes, scenario, action);
    assert_ok(hm_action_decode(&received, scenario, bytes, length, NULL));
    assert_memory_equal(&received, action, sizeof received);
    free(legal);
    assert_ok(hm_apply(state, state, &received, events, NULL));
    length = hm_state_encode((uint8_t *)text, TEXT_BYTES, state);
    assert_ok(hm_state_decode(far, (uint8_t *)text, length, NULL));
    assert_int_equal(hm_state_hash(far), hm_state_hash(state));
}

static void play_to_the_end(const char *name)
{
    hm_state *state = new_game(name, NULL), *far;
    hm_events *events;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_ok(hm_state_clone(&far, state));
    assert_ok(hm_events_new(&events, hm_state_scenario(state)));
    while (hm_to_act(state) != HM_NOBODY)
        take_a_step(state, far, events, &rng);

    SIZED(hm_result, result);
    assert_ok(hm_result_get(&result, state));
    assert_true(result.winner >= HM_NOBODY && result.winner < 2 && hm_turn(state) > 0);
    assert_ok(hm_events_view(events, events, HM_SPECTATOR));
    hm_event_json(text, TEXT_BYTES, events, hm_events_count(events) - 1, state);
    assert_holds(text, result.reason.key);
    hm_state_json(text, TEXT_BYTES, state, NULL, 0);
    assert_holds(text, "\"to_act\":null");
    assert_ptr_equal(hm_events_scenario(events), hm_state_scenario(state));
    const hm_svg_options bare = {.size = sizeof bare, .flags = HM_SVG_BARE};
    hm_state_svg(text, TEXT_BYTES, state, events, &bare);
    assert_holds(text, "</svg>");
    const hm_text_options options = {.size = sizeof options, .flags = HM_TEXT_COLOUR};
    hm_state_text(text, TEXT_BYTES, state, &options);
    assert_holds(text, "\033[");
    hm_events_free(events);
    hm_state_free(far);
    hm_state_free(state);
}

void plays_every_rule_set(void **fixture)
{
    (void)fixture;
    play_to_the_end("checkerboard/basic");
    play_to_the_end("boardless/basic");
    play_to_the_end("operational/hex");
    play_to_the_end("onehour/bridge");
    play_to_the_end("crossfire/albuera");
    play_to_the_end("raid/horse-soldiers");
}
