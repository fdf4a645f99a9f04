/* A match plays the game that a host would get from a record, a bot and a generator. */
#include "support/game.h"

#include <string.h>

#define DUEL                                                                                       \
    "{format: 1, rules: checkerboard, first: Blue, terrain: {}, sides: ["                          \
    "{name: Blue, edge: south, headquarters: d1, units: [{id: foot, type: infantry, at: d4}]},"    \
    "{name: Red, edge: north, headquarters: d8, units: [{id: picket, type: infantry, at: d5}]}]}"

static hm_match *begin_match(const game *g, bool has_record, hm_match_options options)
{
    hm_match *match = NULL;
    hm_record *record = NULL;
    if (has_record)
        assert_int_equal(hm_record_new(&record, g->scenario), HM_OK);
    assert_int_equal(has_record ? hm_match_resume(&match, record, &options, NULL)
                                : hm_match_new(&match, g->scenario, &options, NULL),
                     HM_OK);
    return match;
}

static hm_match_info info_of(const hm_match *match)
{
    hm_match_info info = {.size = sizeof info};
    assert_int_equal(hm_match_describe(&info, match), HM_OK);
    return info;
}

static void apply(hm_match *match, const char *text)
{
    hm_action action;
    assert_int_equal(hm_action_parse(&action, hm_match_state(match), text, NULL), HM_OK);
    assert_int_equal(hm_match_apply(match, &action, NULL, NULL), HM_OK);
}

/* Plays a record out with `random`, by the calls of record.h alone, and counts the decisions. */
static uint64_t play_out(hm_record *record, int *battles)
{
    const hm_state *state = hm_record_state(record);
    uint64_t decisions = 0;
    hm_bot *bot = NULL;
    hm_bot_new(&bot, hm_state_scenario(state), "random", NULL);
    for (hm_record *battle = NULL; hm_to_act(state) != HM_NOBODY;) {
        hm_action action;
        hm_rng rng;
        if (hm_record_subgame(&battle, record, NULL) == HM_OK) {
            ++*battles;
            decisions += play_out(battle, battles);
            assert_int_equal(hm_record_report(record, NULL), HM_OK);
            continue;
        }
        hm_record_rng(&rng, record);
        if (hm_roll(&action, state, &rng) != HM_OK)
            decisions += hm_bot_choose(&action, bot, state, &rng) == HM_OK;
        assert_int_equal(hm_record_apply(record, &action, NULL, NULL), HM_OK);
    }
    hm_bot_free(bot);
    return decisions;
}

static void a_campaign_and_its_battles_go_alike_with_a_history_or_without(void **fixture)
{
    game *g = begin(fixture, "{format: 1, extends: raid/horse-soldiers, options: {battles: %s}}",
                    "checkerboard");
    int battles = 0;
    for (uint64_t seed = 1; battles == 0 && seed < 20; seed++) {
        hm_record *record = NULL;
        hm_record_new(&record, g->scenario);
        hm_record_set_seed(record, seed);
        uint64_t decisions = play_out(record, &battles);
        for (int has_record = 0; has_record < 2; has_record++) {
            hm_match *match =
                begin_match(g, has_record, (hm_match_options){.players = "random", .seed = seed});
            assert_int_equal(hm_match_run(match, NULL), HM_OK);
            assert_int_equal(hm_match_awaits(match), HM_AWAITS_NOTHING);
            assert_int_equal(hm_match_step(match, NULL, NULL), HM_ERROR_UNAVAILABLE);
            assert_int_equal(hm_state_hash(hm_match_state(match)),
                             hm_state_hash(hm_record_state(record)));
            assert_int_equal(info_of(match).decisions, decisions);
            assert_int_equal(hm_match_record(match, 0) != NULL, has_record);
            hm_match_free(match);
        }
        hm_record_free(record);
    }
    assert_true(battles > 0);
}

static void thinking_in_slices_changes_no_choice(void **fixture)
{
    game *g = begin_bundled(fixture, "checkerboard/basic");
    hm_match_options options = {.players = "search:300", .seed = 5};
    hm_match *whole = begin_match(g, false, options), *sliced = begin_match(g, true, options);
    int unfinished = 0;
    for (int step = 0; step < 80; step++) {
        unfinished += hm_match_think(sliced, 7) > 0;
        assert_int_equal(hm_match_step(sliced, g->events, NULL), HM_OK);
        assert_int_equal(hm_match_step(whole, NULL, NULL), HM_OK);
        assert_int_equal(hm_state_hash(hm_match_state(sliced)),
                         hm_state_hash(hm_match_state(whole)));
    }
    assert_true(unfinished > 0);
    hm_match_free(whole);
    hm_match_free(sliced);
}

static void undo_and_redo_stop_where_the_host_was_awaited(void **fixture)
{
    game *g = begin(fixture, DUEL);
    hm_match *match = begin_match(g, true, (hm_match_options){.players = "human,random"});
    hm_record *record = hm_match_record(match, 0);
    hm_hint hint = {.size = sizeof hint};
    assert_int_equal(hm_match_undo_step(match), HM_ERROR_UNAVAILABLE);
    apply(match, "end");
    assert_int_equal(hm_match_think(match, 1), 0);
    assert_int_equal(hm_match_hint(&hint, match, 0), HM_OK);
    assert_int_equal(hm_check(hm_match_state(match), &hint.action, NULL), HM_OK);
    hm_record_undo(record);
    assert_int_equal(hm_match_hint(&hint, match, 0), HM_ERROR_UNAVAILABLE);
    hm_record_redo(record, NULL);

    apply(match, "attack foot d5");
    assert_int_equal(hm_match_awaits(match), HM_AWAITS_DIE);
    assert_int_equal(hm_match_step(match, NULL, NULL), HM_OK);
    assert_int_equal(hm_match_undo_step(match), 1);
    assert_int_equal(hm_match_redo_step(match), HM_ERROR_UNAVAILABLE);
    hm_record_seek(record, 0);
    assert_int_equal(hm_match_redo_step(match), 1);
    hm_record_seek(record, 1);
    assert_int_equal(hm_match_redo_step(match), 3);
    hm_match_free(match);
}

static void a_manual_die_awaits_the_host(void **fixture)
{
    game *g = begin(fixture, DUEL);
    hm_match *match = begin_match(g, false, (hm_match_options){.flags = HM_MATCH_MANUAL_DICE});
    apply(match, "end");
    apply(match, "attack foot d5");
    assert_int_equal(hm_match_run(match, NULL), HM_OK);
    assert_int_equal(hm_to_act(hm_match_state(match)), HM_DICE);
    apply(match, "roll 1");
    assert_int_equal(info_of(match).decisions, 2);
    assert_int_equal(info_of(match).first_mover, 0);
    hm_match_free(match);
}

static void players_move_round_the_seats(void **fixture)
{
    game *g = begin(fixture, DUEL);
    hm_match_options options = {.players = "Human , greedy", .rotation = 3};
    hm_match *match = begin_match(g, false, options);
    assert_int_equal(info_of(match).humans, 2);
    assert_int_equal(info_of(match).seats[0], 1);
    assert_string_equal(info_of(match).players[1], "greedy");
    assert_int_equal(hm_match_awaits(match), HM_AWAITS_BOT);
    hm_match_free(match);
}

static void wrong_players_are_named(void **fixture)
{
    static const char *const cases[][2] = {{"greedy,greedy,greedy", "match.player-count"},
                                           {"greedy,", "call.unknown-player"},
                                           {"human", "call.unknown-player"}};
    game *g = begin(fixture, DUEL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hm_match *match = NULL;
        hm_match_options options = {.flags = HM_MATCH_BOTS_ONLY, .players = cases[i][0]};
        assert_int_equal(hm_match_new(&match, g->scenario, &options, &g->error), HM_ERROR_INVALID);
        assert_string_equal(g->error.message.key, cases[i][1]);
    }
}

static void an_unknown_player_is_offered_human_where_one_may_play(void **fixture)
{
    game *g = begin(fixture, DUEL);
    for (uint32_t flags = 0; flags <= HM_MATCH_BOTS_ONLY; flags += HM_MATCH_BOTS_ONLY) {
        hm_match *match = NULL;
        hm_match_options options = {.flags = flags, .players = "person"};
        assert_int_equal(hm_match_new(&match, g->scenario, &options, &g->error), HM_ERROR_INVALID);
        hm_error_text(g->text, sizeof g->text, &g->error);
        assert_non_null(strstr(g->text, flags ? "are random, " : "are human, random, "));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_campaign_and_its_battles_go_alike_with_a_history_or_without),
        GAME_TEST(thinking_in_slices_changes_no_choice),
        GAME_TEST(undo_and_redo_stop_where_the_host_was_awaited),
        GAME_TEST(a_manual_die_awaits_the_host),
        GAME_TEST(players_move_round_the_seats),
        GAME_TEST(wrong_players_are_named),
        GAME_TEST(an_unknown_player_is_offered_human_where_one_may_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
