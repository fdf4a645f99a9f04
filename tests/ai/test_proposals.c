/* The moves that a player adds to a sampled list. */
#include "ai/action_list.h"
#include "rules/onehour/shooting.h"
#include "support/game.h"

enum {
    MOST_LISTED = 1 << 13
};

/* Red has room to retreat, and Blue's horse can get past its shoulder. */
static game *before_the_trap(void **fixture)
{
    game *g = begin(fixture,
                    "{format: 1, rules: boardless, first: Blue, allotment: {}, sides: ["
                    "{name: Blue, headquarters: [2, 2], units: ["
                    "{id: foot, type: infantry, at: [12, 6]},"
                    "{id: horse, type: cavalry, at: [16, 8]}]},"
                    "{name: Red, headquarters: [22, 22], units: ["
                    "{id: foe, type: infantry, at: [12, 12]}, {type: infantry, at: [22, 22]}]}]}");
    play(g, "roll 1; roll 1; roll 1; roll 1");
    return g;
}

typedef struct proposals {
    int count;
    const hm_action *moves;
} proposals;

/* Those beyond the legal list. They last until the next call. */
static proposals propose(const game *g, bool is_trained)
{
    static hm_action actions[MOST_LISTED];
    static int32_t scores[MOST_LISTED];
    hm_adviser adviser;
    hm_action_list list = {&adviser, .actions = actions, .scores = scores};
    const int listed = hm_legal(NULL, 0, g->state);
    assert_in_range(hm_action_list_room(g->scenario), 1, MOST_LISTED);
    assert_true(hm_adviser_open(&adviser, g->scenario, hm_tactics_for(g->scenario)));
    adviser.weights->policy.has_hidden = is_trained;
    hm_action_list_fill(&list, g->state);
    hm_action_list_score(&list, g->state);
    hm_adviser_close(&adviser, g->scenario);
    return (proposals){list.count - listed, actions + listed};
}

static void a_proposed_move_makes_a_retreat_fatal(void **fixture)
{
    game *open = before_the_trap(fixture), *trap = before_the_trap(fixture);
    const proposals found = propose(trap, true);
    assert_true(found.count > 0);
    assert_int_equal(hm_apply(trap->state, trap->state, &found.moves[found.count - 1], NULL, NULL),
                     HM_OK);
    play(open, "end; attack foot foe; roll 5");
    play(trap, "end; attack foot foe; roll 5");
    assert_int_equal(unit_named(open, "foe").at.y, 20 * HM_INCH);
    assert_gone(trap, "foe");
}

static void greedy_keeps_to_the_legal_list_in_a_fight(void **fixture)
{
    assert_int_equal(propose(before_the_trap(fixture), false).count, 0);
}

/* Blue is to move, from so many inches up the table. Red faces it from 20. */
static game *facing_each_other(void **fixture, int at, const char *keys)
{
    game *g = begin(fixture,
                    "{format: 1, rules: onehour, sides: ["
                    "{name: Blue, units: [{id: own, type: infantry, at: [18, %d]}]},"
                    "{name: Red, units: [{id: foe, type: infantry, at: [18, 20]}]}], %s}",
                    at, keys);
    play(g, "roll 3");
    return g;
}

/* `greedy` has the first side. */
static int winner_against_a_passer(game *g)
{
    static hm_action listed[MOST_LISTED];
    hm_result result = {.size = sizeof result};
    hm_bot *bot = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_int_equal(hm_bot_new(&bot, g->scenario, "greedy", NULL), HM_OK);
    while (hm_to_act(g->state) != HM_NOBODY) {
        hm_action action;
        if (hm_roll(&action, g->state, &rng) != HM_OK)
            assert_int_equal(hm_bot_choose(&action, bot, g->state, &rng), HM_OK);
        for (int i = hm_to_act(g->state) == 1 ? hm_legal(listed, MOST_LISTED, g->state) : 0;
             i-- > 0;)
            if (g->scenario->verbs[listed[i].verb].rule.intent == HM_INTENT_PASS)
                action = listed[i];
        assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
    }
    hm_bot_free(bot);
    assert_int_equal(hm_result_get(&result, g->state), HM_OK);
    return result.winner;
}

typedef bool outcome_test(const battle *b);

/* Every one must be legal. */
static int count_leading_to(const game *g, outcome_test *is_wanted)
{
    const proposals found = propose(g, true);
    hm_state *after = NULL;
    int count = 0;
    assert_int_equal(hm_state_new(&after, g->scenario), HM_OK);
    for (int i = 0; i < found.count; i++) {
        assert_int_equal(hm_apply(after, g->state, &found.moves[i], NULL, NULL), HM_OK);
        count += is_wanted(battle_of(after));
    }
    hm_state_free(after);
    return count;
}

static bool is_safe(const battle *b)
{
    return !hm_oh_bears_on(b, 1, &b->troops[1], 0, NULL);
}

static bool has_a_free_shot(const battle *b)
{
    return is_safe(b) && hm_oh_bears_on(b, 0, &b->troops[0], 1, NULL);
}

static bool has_one_from_the_west(const battle *b)
{
    return has_a_free_shot(b) && b->troops[0].at.x < 18 * HM_INCH;
}

static bool has_one_from_the_east(const battle *b)
{
    return has_a_free_shot(b) && b->troops[0].at.x > 18 * HM_INCH;
}

static bool is_out_of_the_fight(const battle *b)
{
    return is_safe(b) && b->troops[0].at.y < 16 * HM_INCH;
}

static bool is_in_the_field(const battle *b)
{
    return hm_points_within(b->troops[0].at, (hm_point){18 * HM_INCH, 20 * HM_INCH}, 3 * HM_INCH);
}

static void a_post_is_proposed_on_each_hand_of_an_enemys_arc(void **fixture)
{
    const game *g = facing_each_other(fixture, 13, "");
    assert_true(count_leading_to(g, has_one_from_the_west) > 0);
    assert_true(count_leading_to(g, has_one_from_the_east) > 0);
}

static void a_unit_under_fire_is_shown_a_way_out(void **fixture)
{
    assert_int_equal(count_leading_to(facing_each_other(fixture, 16, ""), is_out_of_the_fight), 1);
}

/* The middle of the zone is taken, and the rule set's own sample knows nothing of zones. */
static void the_edge_of_a_held_zone_is_proposed(void **fixture)
{
    static const char keys[] = "zones: {field: {at: [18, 20], diameter: 6}},"
                               " scoring: [{side: Blue, holds: field, each: game}]";
    assert_int_equal(count_leading_to(facing_each_other(fixture, 9, ""), is_in_the_field), 0);
    assert_int_equal(count_leading_to(facing_each_other(fixture, 9, keys), is_in_the_field), 1);
}

/* The zone is behind Blue, and only holding it wins. Red does nothing. */
static void greedy_takes_a_zone_that_no_listed_move_leads_to(void **fixture)
{
    static const char *const battles[][2] = {
        {"onehour, table: {width: 36, depth: 36}, zones: {well: {at: [32, 4], diameter: 3}}",
         "{name: Blue, units: [{type: cavalry, at: [20, 12]}]},"
         "{name: Red, units: [{type: infantry, at: [3, 34]}]}"},
        {"crossfire, table: {width: 1200, depth: 1200},"
         " zones: {well: {at: [1050, 150], diameter: 100}}",
         "{name: Blue, units: [{type: squadron, at: [600, 400]}]},"
         "{name: Red, units: [{type: battalion, at: [150, 1100]}]}"},
        {"boardless, allotment: {}, table: {width: 36, depth: 36},"
         " zones: {well: {at: [32, 4], diameter: 3}}",
         "{name: Blue, headquarters: [18, 2], units: [{type: cavalry, at: [20, 12]}]},"
         "{name: Red, headquarters: [18, 34], units: [{type: infantry, at: [3, 34]}]}"}};
    for (int i = 0; i < HM_COUNT(battles); i++) {
        game *g = begin(fixture,
                        "{format: 1, rules: %s, sides: [%s], options: {turn-limit: 30},"
                        " scoring: [{side: Blue, holds: well, each: game}],"
                        " victory: {standard: false}}",
                        battles[i][0], battles[i][1]);
        assert_int_equal(winner_against_a_passer(g), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_proposed_move_makes_a_retreat_fatal),
        GAME_TEST(greedy_keeps_to_the_legal_list_in_a_fight),
        GAME_TEST(greedy_takes_a_zone_that_no_listed_move_leads_to),
        GAME_TEST(a_post_is_proposed_on_each_hand_of_an_enemys_arc),
        GAME_TEST(a_unit_under_fire_is_shown_a_way_out),
        GAME_TEST(the_edge_of_a_held_zone_is_proposed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
