/* Every public call that can fail, in the notation of attempt.h.
 * tests/install/test_null_arguments.py checks that none is missing. */
#include "robustness/attempt.h"

#include <stdio.h>
#include <string.h>

enum {
    STEPS_TO_OUTGROW_A_RECORD = 70,
    SHORT_GAME = 4 /* turns */
};

static const char *echo(void *context, const char *key, const char *english, uint32_t count)
{
    (void)context, (void)key, (void)count;
    return english;
}

#define LANGUAGE SIZED((&(hm_language){sizeof(hm_language), echo, NULL}))

static int32_t rule_set_count(void)
{
    return position_count() - 1;
}

static void call_for_scenarios(caller *c, const position *in)
{
    const hm_load_options *options = &in->options;
    int32_t types = hm_catalog_count(in->catalog, "types");
    CALL(hm_scenario_load(NEW(scenario), NEEDED(in->name), OPTIONS(options), WHY));
    CALL(hm_scenario_parse(NEW(scenario), BYTES(char, in->scenario_text), OPTIONS(options), WHY));
    CALL_OR(false, (c->made.scenario = hm_scenario_retain(NEEDED(in->scenario))) != NULL);
    CALL(hm_scenario_describe(FILLED(hm_scenario_info), NEEDED(in->scenario)));
    CALL(hm_scenario_text(BUFFER(char), NEEDED(in->scenario)));
    CALL(hm_overrides_text(BUFFER(char), NEEDED(&(const char *){"name=x"}), length_of(c, 1), WHY));
    MAYBE(hm_scenario_make(BUFFER(char), NEEDED(in->info.rules),
                           OPTIONS(&(hm_make_options){.load = options}), WHY));
    CALL(hm_bundled_name(BUFFER(char), INDEX(0, hm_bundled_count())));
    CALL_OR(false, hm_rule_set_name(INDEX(0, rule_set_count())) != NULL);
    CALL(hm_catalog_load(NEW(catalog), NEEDED(in->info.rules), OPTIONS(options), WHY));
    CALL(hm_catalog_count(NEEDED(in->catalog), NEEDED("types")));
    CALL(hm_catalog_get(FILLED(hm_catalog_entry), NEEDED(in->catalog), NEEDED("types"),
                        INDEX(0, types)));
    CALL(hm_check_file(NULL, NEEDED(in->name), OPTIONS(options), WHY));
    CALL(hm_check_bytes(NULL, BYTES(char, in->scenario_text), OPTIONS(options), WHY));
}

static void call_for_states(caller *c, const position *in)
{
    CALL(hm_state_new(NEW(state), NEEDED(in->scenario)));
    CALL(hm_state_clone(NEW(state), NEEDED(in->state)));
    CALL(hm_state_copy(PAIRED(own.state), PAIRED(in->state)));
    CALL_OR(false, hm_state_scenario(NEEDED(in->state)) != NULL);
    CALL_OR(false, hm_state_hash(NEEDED(in->state)) != 0);
    CALL(hm_state_verify(NEEDED(in->state), WHY));
    CALL_OR(HM_NOBODY, hm_to_act(NEEDED(in->state)));
    CALL(hm_turn(NEEDED(in->state)));
    CALL_OR(false, *hm_phase(NEEDED(in->state)) != '\0');
    CALL(hm_prompt_get(FILLED(hm_prompt), NEEDED(in->state)));
    CALL(hm_result_get(FILLED(hm_result), NEEDED(in->finished)));
    CALL(hm_state_view(PAIRED(own.state), PAIRED(in->state), VIEWER));
    CALL_OR(false, hm_state_viewer(NEEDED(in->view)) != HM_NOBODY);
    CALL(hm_state_guess(PAIRED(own.state), PAIRED(in->view), NEEDED(&c->own.rng)));
    MAYBE(hm_survivors_text(BUFFER(char), NEEDED(in->state), INDEX(0, in->info.side_count)));
    CALL(hm_state_encode(BUFFER(uint8_t), NEEDED(in->state)));
    CALL(hm_state_decode(NEEDED(c->own.state), BYTES(uint8_t, in->state_bytes), WHY));
}

static void call_for_actions(caller *c, const position *in)
{
    const hm_action *action = &in->action;
    int32_t verbs = hm_verb_count(in->scenario), end = hm_verb_find(in->scenario, "umpire-end");
    CALL(hm_legal(BUFFER(hm_action), NEEDED(in->state)));
    CALL(hm_legal_for(BUFFER(hm_action), NEEDED(in->state),
                      spoils(c, "unit", "too high") ? INT32_MAX : HM_NONE,
                      spoils(c, "verb", "too high") ? verbs : action->verb));
    CALL(hm_check(NEEDED(in->state), NEEDED(action), WHY));
    CALL(hm_apply(PAIRED(own.state), PAIRED(in->state), NEEDED(action), MATCHING(own.events), WHY));
    CALL(hm_action_text(BUFFER(char), NEEDED(in->scenario), NEEDED(action)));
    CALL(hm_action_parse(ACTION, NEEDED(in->state), NEEDED(in->action_text.bytes), WHY));
    CALL(hm_action_encode(BUFFER(uint8_t), NEEDED(in->scenario), NEEDED(action)));
    CALL(hm_action_decode(ACTION, NEEDED(in->scenario), BYTES(uint8_t, in->action_bytes), WHY));
    CALL(hm_verb_count(NEEDED(in->scenario)));
    CALL(hm_verb_get(FILLED(hm_verb), NEEDED(in->scenario), INDEX(0, verbs)));
    CALL_OR(HM_NONE, hm_verb_find(NEEDED(in->scenario), NEEDED("roll")));
    CALL_OR(false, hm_verb_word(NEEDED(in->scenario), INDEX(end, verbs),
                                INDEX(HM_ROLE_CHOICE, HM_ROLE_VARIANT + 1),
                                INDEX(0, in->info.side_count + 1)) != NULL);
    CALL_OR(false, hm_rng_next(NEEDED(&c->own.rng)) != 0);
    CALL_OR(false, hm_rng_below(NEEDED(&c->own.rng), UINT32_MAX) != 0);
    CALL(hm_roll(ACTION, NEEDED(in->rolling), NEEDED(&c->own.rng)));
    CALL(hm_pick(ACTION, NEEDED(in->state), NEEDED(&c->own.rng)));
    CALL(hm_play_out(NULL, NEEDED(c->own.state), NEEDED(&c->own.rng)));
    CALL(hm_roll_factors(PAIRED(own.events), PAIRED(in->rolling)));
}

static void call_for_events_and_messages(caller *c, const position *in)
{
    const hm_message *message = &in->error.message;
    int32_t events = hm_events_count(in->events);
    CALL(hm_events_new(NEW(events), NEEDED(in->scenario)));
    CALL_OR(false, hm_events_scenario(NEEDED(in->events)) != NULL);
    CALL(hm_events_count(NEEDED(in->events)));
    CALL(hm_events_get(FILLED(hm_event), NEEDED(in->events), INDEX(0, events)));
    CALL(hm_events_path(BUFFER(hm_point), NEEDED(in->events), INDEX(0, events)));
    CALL(hm_events_view(PAIRED(own.events), PAIRED(in->events), VIEWER));
    CALL(hm_briefing(PAIRED(own.events), PAIRED(in->state),
                     INDEX(HM_OBJECT_GAME, HM_OBJECT_FEATURE + 1), INDEX(0, 1)));
    CALL(hm_briefing(PAIRED(own.events), PAIRED(in->state),
                     INDEX(HM_OBJECT_UNIT, HM_OBJECT_FEATURE + 1), INDEX(0, in->table.unit_count)));
    CALL(hm_message_arg(FILLED(hm_arg), NEEDED(message), INDEX(0, message->arg_count)));
    CALL(hm_message_text(BUFFER(char), NEEDED(message)));
    CALL(hm_message_text_in(BUFFER(char), NEEDED(message), LANGUAGE));
    CALL(hm_message_format(BUFFER(char), NEEDED(message), NEEDED("{value}")));
    CALL(hm_phrase_get(FILLED(hm_phrase), INDEX(0, hm_phrase_count())));
    CALL(hm_error_text(BUFFER(char), NEEDED(SIZED(&in->error))));
    CALL(hm_error_text_in(BUFFER(char), NEEDED(&in->error), LANGUAGE));
}

/* The first of some things, in a table that may have none. */
#define CALL_FOR_FIRST(count, call) ATTEMPT(#call, HM_ERROR_ARGUMENT, if_any(c, count, call))

static int32_t if_any(const caller *c, int32_t count, int32_t result)
{
    return count == 0 && !c->spoilt && result == HM_ERROR_ARGUMENT ? HM_OK : result;
}

static void call_for_an_object(caller *c, const hm_state *state, int32_t kind, int32_t count)
{
    const int32_t kinds = HM_OBJECT_FEATURE + 1;
    int32_t attributes = count > 0 ? hm_attribute_count(state, kind, 0) : 0;
    if (kind != HM_OBJECT_SIDE)
        CALL_FOR_FIRST(count, hm_outline(BUFFER(hm_point), NEEDED(state), INDEX(kind, kinds),
                                         INDEX(0, count)));
    if (kind == HM_OBJECT_FEATURE)
        return;
    CALL_FOR_FIRST(count, hm_attribute_count(NEEDED(state), INDEX(kind, kinds), INDEX(0, count)));
    CALL_FOR_FIRST(attributes,
                   hm_attribute_get(FILLED(hm_attribute), NEEDED(state), INDEX(kind, kinds),
                                    INDEX(0, count), INDEX(0, attributes)));
    hm_attribute first = {0};
    if (hm_attribute_get(&first, state, kind, 0, 0) == HM_OK)
        CALL(hm_attribute_find(FILLED(hm_attribute), NEEDED(state), INDEX(kind, kinds),
                               INDEX(0, count), NEEDED(first.name)));
}

static void call_for_the_table(caller *c, const hm_state *state, const hm_table *table)
{
    int32_t places = table->place_count, links = table->link_count, features = table->feature_count;
    hm_unit unit = {0};
    hm_place place = {0};
    hm_unit_get(&unit, state, 0);
    CALL(hm_table_get(FILLED(hm_table), NEEDED(state)));
    CALL(hm_side_get(FILLED(hm_side), NEEDED(state), INDEX(0, table->side_count)));
    CALL(hm_unit_get(FILLED(hm_unit), NEEDED(state), INDEX(0, table->unit_count)));
    CALL_OR(HM_NONE, hm_unit_find(NEEDED(c->in->scenario), NEEDED(unit.name)));
    CALL_FOR_FIRST(places, hm_place_get(FILLED(hm_place), NEEDED(state), INDEX(0, places)));
    if (hm_place_get(&place, state, 0) == HM_OK)
        CALL_OR(HM_NONE, hm_place_find(NEEDED(c->in->scenario), NEEDED(place.name)));
    CALL_FOR_FIRST(links, hm_link_get(FILLED(hm_link), NEEDED(state), INDEX(0, links)));
    CALL_FOR_FIRST(features, hm_feature_get(FILLED(hm_feature), NEEDED(state), INDEX(0, features)));
    call_for_an_object(c, state, HM_OBJECT_GAME, 1);
    call_for_an_object(c, state, HM_OBJECT_SIDE, table->side_count);
    call_for_an_object(c, state, HM_OBJECT_UNIT, table->unit_count);
    call_for_an_object(c, state, HM_OBJECT_PLACE, places);
    call_for_an_object(c, state, HM_OBJECT_FEATURE, features);
}

static void call_for_space(caller *c, const position *in)
{
    int32_t units = in->table.unit_count, x = in->table.width / 2, y = in->table.depth / 2;
    MAYBE(hm_reach_outline(BUFFER(hm_point), NEEDED(in->state), INDEX(in->unit, units)));
    MAYBE(hm_fire_outline(BUFFER(hm_point), NEEDED(in->state), INDEX(in->unit, units)));
    if (in->table.layout != HM_TABLE_MAP)
        CALL(hm_sight_get(FILLED(hm_sight), NEEDED(in->state), INDEX(in->unit, units), x, y));
    CALL(hm_nearest(ACTION, NEEDED(in->state), NEEDED(&in->action), WHY));
    hm_unit unit = {.size = sizeof unit};
    hm_action stay = {.verb = hm_verb_find(in->scenario, "move"), .unit = in->unit};
    hm_unit_get(&unit, in->state, in->unit);
    stay.place = unit.place == HM_NONE ? 0 : unit.place;
    stay.point = unit.place == HM_NONE ? unit.at : stay.point;
    CALL(hm_route(NULL, MATCHING(own.events), PAIRED(in->state), NEEDED(&stay), WHY));
    MAYBE(hm_path(BUFFER(hm_point), NEEDED(in->state)));
    MAYBE(hm_path_stretches(BUFFER(int32_t), NEEDED(in->state), NEEDED(&in->action)));
}

static void call_for_pictures(caller *c, const position *in)
{
    int32_t events = hm_events_count(in->events);
    CALL(hm_state_text(BUFFER(char), NEEDED(in->state), FLAGS(hm_text_options, HM_TEXT_COLOUR)));
    CALL(hm_state_svg(
        BUFFER(char), PAIRED(in->state), MATCHING(in->events),
        sized_options(c,
                      &(hm_svg_options){.flags = spoils(c, "flags", "unknown") ? 1U << 31 : 0,
                                        .id = spoils(c, "id", "empty") ? "" : "map"},
                      sizeof(hm_svg_options), offsetof(hm_svg_options, id))));
    CALL(hm_state_json(BUFFER(char), NEEDED(in->state), &in->action, length_of(c, 1)));
    CALL(hm_event_json(BUFFER(char), PAIRED(in->events), INDEX(0, events), PAIRED(in->state)));
    CALL(hm_message_json(BUFFER(char), NEEDED(&in->error.message)));
    CALL(hm_error_json(BUFFER(char), NEEDED(SIZED(&in->error))));
    CALL(hm_events_story(BUFFER(char), NEEDED(in->events), LANGUAGE));
    CALL(hm_state_text_in(BUFFER(char), NEEDED(in->state), NULL, LANGUAGE));
    CALL(hm_state_svg_in(BUFFER(char), NEEDED(in->state), NULL, NULL, LANGUAGE));
    CALL(hm_title(BUFFER(char), NEEDED(in->scenario), NEEDED("types"), NEEDED("infantry"),
                  LANGUAGE));
    CALL(hm_string_json(BUFFER(char), NEEDED(in->name)));
}

static void call_for_odds(caller *c, const position *in)
{
    int32_t outcomes = hm_odds_count(in->odds);
    CALL(hm_odds_new(NEW(odds), NEEDED(in->scenario)));
    CALL(hm_odds_find(PAIRED(own.odds), PAIRED(in->rolling), NULL,
                      FLAGS(hm_odds_options, HM_ODDS_ONE_PHASE), WHY));
    CALL(hm_odds_find(c->own.odds, in->view, &in->action,
                      &(hm_odds_options){sizeof(hm_odds_options), .guesses = 2}, WHY));
    CALL(hm_odds_count(NEEDED(in->odds)));
    CALL(hm_odds_get(FILLED(hm_outcome), NEEDED(in->odds), INDEX(0, outcomes)));
    CALL(hm_odds_summary(BUFFER(char), NEEDED(in->odds), INDEX(0, outcomes)));
    CALL(hm_odds_summary_in(BUFFER(char), NEEDED(in->odds), INDEX(0, outcomes), LANGUAGE));
    CALL(hm_odds_events(PAIRED(own.events), PAIRED(in->odds), INDEX(0, outcomes)));
    CALL(hm_odds_state(PAIRED(own.state), PAIRED(in->odds), INDEX(0, outcomes)));
    CALL(hm_odds_factors(PAIRED(own.events), PAIRED(in->odds)));
    CALL(hm_odds_json(BUFFER(char), NEEDED(in->odds)));
}

static void call_for_cards(caller *c, const position *in)
{
    CALL(hm_stat_get(FILLED(hm_stat), MATCHING(own.events), PAIRED(in->state),
                     INDEX(in->unit, in->table.unit_count), length_of(c, 0)));
    CALL(hm_card_json(BUFFER(char), NEEDED(in->state), INDEX(in->unit, in->table.unit_count)));
    CALL(hm_scenario_catalog(NEW(catalog), NEEDED(in->scenario)));
    CALL(hm_catalog_json(BUFFER(char), NEEDED(in->catalog), NEEDED("types")));
}

/* The survey finds a spot under attack, so that the question has a threat to fetch. */
static void call_for_threats(caller *c, const position *in)
{
    hm_threats *threats = NULL;
    hm_threat_query query = {.size = sizeof query, .unit = in->unit};
    hm_danger spot = {.size = sizeof spot};
    hm_threats_new(&threats, in->scenario);
    CALL(hm_threats_new(NEW(threats), NEEDED(in->scenario)));
    CALL(hm_threats_survey(NEEDED(threats), PAIRED(in->state), NEEDED(OPTIONS(&query)), WHY));
    const int32_t spots = hm_threats_survey(threats, in->state, &query, NULL);
    CALL(hm_threats_danger(FILLED(hm_danger), NEEDED(threats), INDEX(0, spots)));
    for (int32_t i = 0; spot.enemies <= 0 && hm_threats_danger(&spot, threats, i) == HM_OK;)
        i++;
    query.flags = spot.enemies > 0 ? HM_THREATS_ELSEWHERE : 0;
    query.place = spot.place;
    query.at = spot.at;
    CALL(hm_threats_find(NEEDED(threats), PAIRED(in->state), NEEDED(OPTIONS(&query)), WHY));
    const int32_t found = hm_threats_find(threats, in->state, &query, NULL);
    if (found > 0)
        CALL(hm_threats_get(FILLED(hm_threat), NEEDED(threats), INDEX(0, found)));
    CALL(hm_threats_json(BUFFER(char), NEEDED(threats), NEEDED(in->state)));
    hm_threats_free(threats);
}

static hm_status lend_text(void *context, const char *path, const char **bytes, int32_t *length)
{
    (void)path;
    *bytes = context;
    *length = (int32_t)strlen(context);
    return HM_OK;
}

static void call_for_bots(caller *c, const position *in)
{
    static const char *const names[] = {"random", "easy", "greedy", "search"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        CALL(hm_bot_new(NEW(bot), NEEDED(in->scenario), NEEDED(names[i]), WHY));
    CALL(hm_bot_choose(ACTION, PAIRED(own.bot), PAIRED(in->state), NEEDED(&c->own.rng)));
    CALL(hm_bot_start(PAIRED(own.bot), PAIRED(in->state), NEEDED(&c->own.rng)));
    CALL(hm_bot_think(NEEDED(c->own.bot), length_of(c, 10)));
    CALL(hm_bot_hint(FILLED(hm_hint), NEEDED(c->own.bot), length_of(c, 0)));

    char weights[128];
    hm_load_options options = in->options;
    options.read = lend_text;
    options.context = weights;
    snprintf(weights, sizeof weights, "{format: 1, rules: %s, policy: {inputs: {action-gain: 9}}}",
             in->info.rules);
    if (strcmp(in->info.rules, "raid") != 0) /* which has no network */
        CALL(hm_bot_load_weights(NEEDED(c->own.bot), NEEDED("weights.yaml"), OPTIONS(&options),
                                 WHY));
}

static void call_to_read_a_record(caller *c, const position *in)
{
    const hm_record *record = in->record;
    CALL_OR(false, hm_record_state(NEEDED(record)) != NULL);
    CALL(hm_record_describe(FILLED(hm_record_info), NEEDED(record)));
    CALL(hm_record_rng(NEEDED(&c->own.rng), NEEDED(record)));
    CALL(hm_record_action(ACTION, NEEDED(record), INDEX(0, in->step)));
    CALL(hm_record_recall(MATCHING(own.state), MATCHING(own.events), PAIRED(in->record),
                          INDEX(1, in->step + 1)));
    CALL(hm_record_crossings(NEEDED(record), INDEX(in->step - 2, in->step + 1)));
    CALL(hm_record_summary(PAIRED(own.events), PAIRED(in->record), VIEWER));
    CALL(hm_record_losses_json(BUFFER_OR_EMPTY, NEEDED(record), VIEWER));
    MAYBE(
        hm_record_loss(FILLED(hm_loss), NEEDED(record), HM_UMPIRE, INDEX(0, in->table.unit_count)));
    CALL(hm_record_view(NEW(record), NEEDED(record), VIEWER));
    CALL(hm_record_text(BUFFER(char), NEEDED(record)));
    CALL(hm_record_save(NEEDED(record), NEEDED(c->path), WHY));
    CALL(hm_record_load(NEW(record), NEEDED(c->path), OPTIONS(&in->options), WHY));
    CALL(hm_record_parse(NEW(record), BYTES(char, in->save), OPTIONS(&in->options), WHY));
    CALL(hm_record_verify_for(NEEDED(record), VIEWER, WHY));
    CALL(hm_record_verify(NULL, NEEDED(record), WHY));
}

static void call_for_a_subgame(caller *c, const position *in, hm_record *record)
{
    hm_record *battle = NULL;
    CALL(hm_subgame_text(BUFFER(char), NEEDED(in->state)));
    CALL(hm_record_subgame(NEEDED(&battle), NEEDED(record), WHY));
    const hm_state *fought = hm_record_state(battle);
    for (hm_status status = HM_OK; status == HM_OK && hm_to_act(fought) != HM_NOBODY;) {
        hm_action action = random_action(fought, &c->own.rng);
        status = hm_record_apply(battle, &action, NULL, NULL);
    }
    CALL(hm_record_save(record, c->path, WHY));
    CALL(hm_record_load(NEW(record), c->path, &in->options, WHY));
    CALL(hm_subgame_report(ACTION, NEEDED(in->state), NEEDED(fought), WHY));
    CALL(hm_record_report(NEEDED(record), WHY));
}

static hm_status unless_forbidden(hm_status status)
{
    return status == HM_ERROR_ILLEGAL ? HM_OK : status;
}

static void call_to_change_a_record(caller *c, const position *in, hm_record *record)
{
    const hm_state *state = hm_record_state(record);
    CALL(hm_record_new(NEW(record), NEEDED(in->scenario)));
    CALL(hm_record_set_seed(NEEDED(record), 2));
    CALL(hm_record_set_notes(NEEDED(record), NEEDED("notes")));
    CALL(hm_record_set_policy(NEEDED(record), HM_RECORD_KEYED_DICE));
    CALL(hm_record_set_orders(NEEDED(record), INDEX(0, HM_MAX_SIDES), NEEDED("bot any"), WHY));
    CALL(hm_record_orders(BUFFER(char), NEEDED(record), INDEX(0, HM_MAX_SIDES)));
    CALL_OR(false, hm_decision_name(NEEDED(in->scenario), INDEX(0, 99)) != NULL);
    uint64_t stamp = 0;
    CALL(hm_record_stamp(NEEDED(&stamp), NEEDED(record), VIEWER));
    stamp = hm_state_hash(state);
    hm_record_stamp(&stamp, record, HM_UMPIRE);
    CALL(hm_record_check_stamp(NEEDED(record), HM_UMPIRE, stamp, WHY));
    CALL(hm_record_check_seek(NEEDED(record), INDEX(in->step, in->step + 1), WHY));
    hm_record_set_policy(record, HM_RECORD_GUARDED_UNDO);
    CALL(unless_forbidden(hm_record_check_seek(record, in->step - 1, NULL)));
    hm_record_set_policy(record, HM_RECORD_KEYED_DICE);
    CALL(hm_record_keep(NEEDED(record), NEEDED(c->path), WHY));
    CALL(hm_record_undo(NEEDED(record)));
    CALL(hm_record_redo(PAIRED(own.record), MATCHING(own.events)));
    CALL(hm_record_seek(NEEDED(record), INDEX(in->step, in->step + 1)));
    if (hm_subgame_text(NULL, 0, state) > 0)
        call_for_a_subgame(c, in, record);
    hm_action action = random_action(state, &c->own.rng);
    CALL(hm_record_apply(PAIRED(own.record), NEEDED(&action), MATCHING(own.events), WHY));
    for (int i = 0; i < STEPS_TO_OUTGROW_A_RECORD && hm_to_act(state) != HM_NOBODY; i++) {
        action = random_action(state, &c->own.rng);
        CALL(hm_record_apply(record, &action, c->own.events, WHY));
    }
}

static void call_for_matches(caller *c, const position *in)
{
    hm_record *record = NULL;
    hm_match *match = NULL;
    CALL(hm_match_new(NEW(match), NEEDED(in->scenario), FLAGS(hm_match_options, 0), WHY));
    CALL(
        hm_match_new(NEW(match), in->scenario, &(hm_match_options){.players = "search,fair"}, WHY));
    hm_record_new(&record, in->scenario);
    CALL(hm_match_resume(NEW(match), NEEDED(record), FLAGS(hm_match_options, 0), WHY));
    hm_record_view(&record, in->record, HM_UMPIRE);
    hm_match_resume(&match, record, NULL, NULL);
    CALL_OR(false, hm_match_state(NEEDED(match)) != NULL);
    CALL_OR(false, hm_match_record(NEEDED(match), INDEX(0, 1)) != NULL);
    CALL_OR(false, hm_match_bot(NEEDED(match), INDEX(0, in->info.side_count)) != NULL);
    CALL(hm_match_describe(FILLED(hm_match_info), NEEDED(match)));
    CALL(hm_match_awaits(NEEDED(match)));
    CALL(hm_match_undo_step(NEEDED(match)));
    MAYBE(hm_match_redo_step(NEEDED(match)));
    bool awaits_battle = hm_match_awaits(match) == HM_AWAITS_SUBGAME;
    CALL(hm_match_step(NEEDED(match), MATCHING(own.events), WHY));
    CALL(hm_match_run(NEEDED(match), WHY));
    CALL(hm_match_think(NEEDED(match), length_of(c, 10)));
    CALL(hm_match_hint(FILLED(hm_hint), NEEDED(match), length_of(c, 0)));
    hm_action action = random_action(hm_match_state(match), &c->own.rng);
    CALL(hm_match_apply(NEEDED(match), NEEDED(&action), awaits_battle ? NULL : MATCHING(own.events),
                        WHY));
    hm_match_free(match);
}

/* Bots play a short game to its end, so that the record must grow. */
static void call_to_run_a_match(caller *c, const position *in)
{
    hm_record *record = NULL;
    hm_match *match = NULL;
    if (hm_turn(in->finished) > SHORT_GAME)
        return;
    hm_record_new(&record, in->scenario);
    hm_match_resume(&match, record, &(hm_match_options){.players = "random"}, NULL);
    CALL(hm_match_run(match, WHY));
    hm_match_free(match);
}

/* Few steps, since a page has a picture for each. */
static void call_for_replays(caller *c, const position *in)
{
    hm_record *record = NULL;
    hm_record_view(&record, in->record, HM_UMPIRE);
    hm_record_seek(record, 2);
    CALL(hm_record_story(BUFFER(char), NEEDED(record), VIEWER, INDEX(0, 3), LANGUAGE));
    CALL(hm_record_svg(BUFFER(char), NEEDED(record), VIEWER, NULL, LANGUAGE));
    CALL(hm_record_html(NULL, length_of(c, 0), NEEDED(record), VIEWER, LANGUAGE));
    CALL(hm_record_html(BUFFER_OR_EMPTY, NEEDED(record), VIEWER, NULL));
    hm_record_free(record);
}

static void call_for_tallies(caller *c, const position *in)
{
    const hm_tally_options batch = {.games = 1, .shard = 1, .shards = 1};
    hm_match *match = NULL;
    hm_tally *tally = NULL, *merged = NULL;
    char json[BUFFER_BYTES];
    hm_match_new(&match, in->scenario, &(hm_match_options){.players = "random"}, NULL);
    hm_match_run(match, NULL);
    hm_tally_new(&tally, match, &batch);
    CALL(hm_tally_new(NEW(tally), NEEDED(match), OPTIONS(&batch)));
    CALL(hm_tally_add(NEEDED(tally), NEEDED(match), 1));
    CALL(hm_tally_describe(FILLED(hm_tally_info), NEEDED(tally)));
    CALL(hm_tally_get(FILLED(hm_tally_row), NEEDED(tally), length_of(c, 0)));
    CALL(hm_tally_json(BUFFER(char), NEEDED(tally)));
    CALL(hm_share_get(FILLED(hm_share), 1, 1));
    blob part = {json, hm_tally_json(json, sizeof json, tally)};
    CALL(hm_tally_merge(NEEDED(&merged), BYTES(char, part), WHY));
    hm_tally_free(merged);
    hm_tally_free(tally);
    hm_match_free(match);
}

static void call_for_learning(caller *c, const position *in)
{
    hm_env *env = NULL;
    const hm_env_arrays arrays = {0};
    hm_env_new(&env, in->scenario, 1);
    const int32_t index = hm_env_index(env, in->state, &in->action);
    CALL(hm_env_new(NEW(env), NEEDED(in->scenario), length_of(c, 1)));
    CALL(hm_env_describe(FILLED(hm_env_info), NEEDED(env)));
    CALL_OR(false,
            hm_env_name(NEEDED(env), INDEX(0, HM_ENV_FEATURES + 1), length_of(c, 0)) != NULL);
    CALL(hm_env_observe(BUFFER(int16_t), NEEDED(env), PAIRED(in->state), VIEWER));
    CALL(hm_env_mask(BUFFER(uint8_t), NEEDED(env), PAIRED(in->state)));
    CALL(hm_env_features(BUFFER(int32_t), NEEDED(env), PAIRED(in->state)));
    CALL(hm_env_index(NEEDED(env), PAIRED(in->state), NEEDED(&in->action)));
    CALL(hm_env_action(ACTION, NEEDED(env), PAIRED(in->state), length_of(c, index)));
    CALL(hm_env_reset(NEEDED(FLAGS(hm_env_arrays, 0)), NEEDED(env), MATCHING(in->state), 1, 0));
    CALL_OR(false, hm_env_state(NEEDED(env), INDEX(0, 1)) != NULL);
    CALL((hm_env_reset(&arrays, env, in->state, 1, 0),
          hm_env_step(NEEDED(OPTIONS(&arrays)), NEEDED(env), NEEDED(&index), WHY)));
    hm_env_free(env);
}

void make_every_call(caller *c)
{
    const position *in = c->in;
    call_for_scenarios(c, in);
    call_for_states(c, in);
    call_for_actions(c, in);
    call_for_events_and_messages(c, in);
    call_for_the_table(c, in->state, &in->table);
    call_for_space(c, in);
    call_for_pictures(c, in);
    call_for_odds(c, in);
    call_for_cards(c, in);
    call_for_threats(c, in);
    call_for_bots(c, in);
    call_for_matches(c, in);
    call_to_run_a_match(c, in);
    call_for_replays(c, in);
    call_for_tallies(c, in);
    call_for_learning(c, in);
    call_to_read_a_record(c, in);
    call_to_change_a_record(c, in, c->own.record);
}
