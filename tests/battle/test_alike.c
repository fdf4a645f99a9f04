/* A script works alike in the five battle rule sets. */
#include "base/integer.h"
#include "battle/five.h"
#include "battle/threats.h"

#include <stdlib.h>
#include <string.h>

static void a_unit_arrives_on_its_turn_in_its_place(void **fixture)
{
    EACH_BOOK(b)
    {
        const hm_point meant = unit_named(begin_in(fixture, b, "name: Plain"), "bert").at;
        game *g = begin_in(fixture, b, "sides: {0: {units: {1: {arrives: {turn: 3}}}}}");
        pass_until(g, 2);
        assert_string_equal(units_that_are(g, HM_UNIT_WAITING), "bert");
        pass_until(g, 3);
        const hm_unit bert = unit_named(g, "bert");
        assert_int_equal(bert.status, HM_UNIT_IN_PLAY);
        assert_true(bert.at.x == meant.x && bert.at.y == meant.y);
    }
}

static void a_unit_whose_place_the_enemy_has_arrives_nearby(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g =
            begin_in(fixture, b, "sides: {0: {units: {1: {arrives: {turn: 2}, at: %s}}}}", b->carl);
        pass_until(g, 2);
        const hm_unit bert = unit_named(g, "bert"), carl = unit_named(g, "carl");
        const int off = abs(bert.at.x - carl.at.x) + abs(bert.at.y - carl.at.y);
        assert_int_equal(bert.status, HM_UNIT_IN_PLAY);
        assert_in_range(off, 1, abs(unit_named(g, "anna").at.y - carl.at.y) - 1);
    }
}

static void a_side_with_units_to_come_is_not_beaten(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, "sides: {0: {units: {0: {arrives: 3}, 1: {arrives: 3}}}}");
        pass_until(g, 3);
        assert_string_equal(units_that_are(g, HM_UNIT_IN_PLAY), "anna bert boris carl");
        assert_int_not_equal(hm_to_act(g->state), HM_NOBODY);
    }
}

static void a_trigger_rolls_and_withdraws_a_unit(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b,
                           "triggers: [{when: {turn: {from: 2}}, chance: {faces: 10, needed: 8},"
                           " do: {withdraw: {in: camp}}}]");
        pass_until(g, 2);
        play(g, "roll 7");
        pass_until(g, 3);
        assert_string_equal(units_that_are(g, HM_UNIT_LEFT), "");
        play(g, "roll 8");
        assert_string_equal(units_that_are(g, HM_UNIT_LEFT), "anna");
    }
}

static void a_trigger_sets_an_attribute_and_changes_the_ground(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g =
            begin_in(fixture, b,
                     "triggers: [{when: {turn: 2}, do: {terrain: {zone: camp, type: %s}}},"
                     " {do: {set: {units: {terrain: %s}, attributes: {%s: %s}}}, when: {turn: 2}}]",
                     b->cover, b->cover, b->wound, b->value);
        pass_until(g, 2);
        assert_attribute(g, "anna", b->wound, b->value);
        assert_string_not_equal(attribute_of(g, "bert", b->wound), b->value);
    }
}

static void zones_and_losses_are_scored_and_the_higher_score_wins(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b,
                           "umpire: true, victory: {standard: false}, scoring: [{side: Blue, "
                           "holds: camp, points: 2},"
                           " {side: Blue, holds: waste}, {side: Red, destroys: {}, points: 7}]");
        assert_string_equal(holder_of(g, "camp"), "Blue");
        play(g, "umpire-remove bert");
        pass_until(g, 5);
        assert_attribute(g, "Red", "score", "7");
        assert_attribute(g, "Blue", "score", "8");
        assert_result(g, "Blue", "script.higher-score");
    }
}

static void a_unit_exits_and_a_score_wins_at_once(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b,
                           "scoring: [{side: Blue, exits: {}, zone: camp}], victory: {score: 1}");
        pass_until(g, 2);
        assert_string_equal(units_that_are(g, HM_UNIT_LEFT), "anna");
        assert_result(g, "Blue", "script.score-reached");
    }
}

static void without_the_standard_victory_a_side_with_nothing_left_plays_on(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, "umpire: true, victory: {standard: false}");
        play(g, "umpire-remove boris; umpire-remove carl");
        pass_until(g, 5);
        assert_int_equal(hm_turn(g->state), 4);
        assert_result(g, "nobody", "script.drawn");
    }
}

static void a_house_rule_is_named_in_the_odds_of_a_shot(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(
            fixture, b,
            "house-rules: [{name: Drill, roll: attack, add: 1, attacker: {tag: british, in: camp}},"
            " {name: Mist, roll: attack, add: -1, target: {in: waste}}]");
        play(g, b->to_fire);
        assert_has(factors_of(g, b->fire), "Drill");
        assert_null(strstr(g->told, "Mist"));
    }
}

static void a_unit_whose_range_is_taken_away_cannot_fire(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, "house-rules: [{stat: range, set: 0, units: {id: anna}}]");
        play(g, b->to_fire);
        const hm_action shot = action_from(g, b->fire);
        assert_int_equal(hm_check(g->state, &shot, NULL), HM_ERROR_ILLEGAL);
    }
}

static hm_threat threat_to(const game *g, const hm_threat_query *query)
{
    hm_threats *threats = NULL;
    hm_threat threat = {.size = sizeof threat, .unit = HM_NONE};
    assert_int_equal(hm_threats_new(&threats, g->scenario), HM_OK);
    assert_true(hm_threats_find(threats, g->state, query, NULL) >= 0);
    hm_threats_get(&threat, threats, 0);
    hm_threats_free(threats);
    return threat;
}

static void a_unit_that_is_supposed_elsewhere_is_threatened_as_if_it_stood_there(void **fixture)
{
    EACH_BOOK(b)
    {
        game *forward = begin_with(fixture, b, NULL);
        game *back = begin_in(
            fixture, b, "sides: {0: {units: {0: {at: %s}, 1: {arrives: {turn: 4}}}}}", b->bert);
        const hm_unit anna = unit_named(forward, "anna");
        hm_threat_query query = {
            .size = sizeof query, .unit = 0, .place = anna.place, .at = anna.at};
        const hm_threat real = threat_to(forward, &query);
        assert_int_equal(real.unit, hm_unit_find(forward->scenario, "boris"));
        assert_int_equal(threat_to(back, &query).unit, HM_NONE);
        query.flags = HM_THREATS_ELSEWHERE;
        const hm_threat supposed = threat_to(back, &query);
        assert_int_equal(supposed.unit, real.unit);
        assert_int_equal(supposed.harm, real.harm);
        assert_int_equal(supposed.loss, real.loss);
    }
}

static void assert_draws_cover_the_list(const game *g, hm_rng *rng)
{
    hm_action legal[128], drawn;
    bool is_seen[HM_COUNT(legal)] = {false};
    const int count = hm_legal(legal, HM_COUNT(legal), g->state);
    assert_in_range(count, 1, HM_COUNT(legal));
    for (int unseen = count, draws = 0; unseen > 0; draws++) {
        int i = 0;
        assert_true(draws < 30 * count);
        assert_int_equal(hm_pick(&drawn, g->state, rng), HM_OK);
        while (i < count && memcmp(&legal[i], &drawn, sizeof drawn) != 0)
            i++;
        assert_true(i < count);
        unseen -= !is_seen[i];
        is_seen[i] = true;
    }
}

static void every_listed_action_can_be_drawn_and_no_other(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_in(fixture, b, "options: {turn-limit: 8}");
        hm_action action;
        hm_rng rng;
        hm_rng_seed(&rng, 1);
        for (int step = 0; step < 60 && hm_pick(&action, g->state, &rng) == HM_OK; step++) {
            assert_draws_cover_the_list(g, &rng);
            assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
        }
    }
}

static void opening_a_turn_for_its_threats_moves_nothing(void **fixture)
{
    static const char *const names[] = {"at", "x", "y", "facing", "headquarters", "terrain"};
    EACH_BOOK(b)
    {
        game *g = begin_with(fixture, b, NULL);
        const hm_state *before = g->scenario->opening;
        g->scenario->battle->rules.threats->open(g->state, 1);
        assert_to_act(g, "Red");
        for (hm_cursor at = {0}; hm_next_value(g->scenario, &at);)
            if (hm_word_find(HM_WORDS(names), at.field->name) != HM_NONE)
                assert_int_equal(hm_value_at(g->state, &at), hm_value_at(before, &at));
    }
}

/* Anna's shot of this turn does not count against the next. */
static void an_enemy_that_has_just_attacked_threatens_as_much_as_before(void **fixture)
{
    EACH_BOOK(b)
    {
        game *g = begin_with(fixture, b, NULL);
        const hm_threat_query query = {.size = sizeof query,
                                       .unit = hm_unit_find(g->scenario, "boris")};
        play(g, b->to_fire);
        const hm_threat before = threat_to(g, &query);
        play(g, b->fire);
        assert_true(before.harm > 0);
        assert_int_equal(threat_to(g, &query).harm, before.harm);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_unit_arrives_on_its_turn_in_its_place),
        GAME_TEST(a_unit_whose_place_the_enemy_has_arrives_nearby),
        GAME_TEST(a_side_with_units_to_come_is_not_beaten),
        GAME_TEST(a_trigger_rolls_and_withdraws_a_unit),
        GAME_TEST(a_trigger_sets_an_attribute_and_changes_the_ground),
        GAME_TEST(zones_and_losses_are_scored_and_the_higher_score_wins),
        GAME_TEST(a_unit_exits_and_a_score_wins_at_once),
        GAME_TEST(without_the_standard_victory_a_side_with_nothing_left_plays_on),
        GAME_TEST(a_house_rule_is_named_in_the_odds_of_a_shot),
        GAME_TEST(a_unit_whose_range_is_taken_away_cannot_fire),
        GAME_TEST(a_unit_that_is_supposed_elsewhere_is_threatened_as_if_it_stood_there),
        GAME_TEST(every_listed_action_can_be_drawn_and_no_other),
        GAME_TEST(opening_a_turn_for_its_threats_moves_nothing),
        GAME_TEST(an_enemy_that_has_just_attacked_threatens_as_much_as_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
