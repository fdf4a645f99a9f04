/* When triggers fire, and what they do. */
#include "battle/field.h"

#include <stdio.h>
#include <string.h>

#define NEY_LATER "sides: {0: {units: {2: {arrives: later}}}}, "

static void a_trigger_fires_once_as_a_turn_begins(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{when: {turn: {from: 2}}, do: [{say: Dawn}]}]");
    play(g, "end; end; end");
    assert_int_equal(count_told(g, "script.say"), 0);
    play(g, "end");
    assert_has(g->told, "script.say Dawn\n");
    play(g, FIVE_ROUNDS);
    assert_int_equal(count_told(g, "script.say"), 0);
}

static void a_turn_ends_before_the_next_begins_and_each_goes_in_written_order(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{when: {turn: 2}, do: [{say: C}, {say: D}]},"
                                   " {at: turn-end, do: {say: A}}, {at: turn-end, do: {say: B}}]");
    play(g, ROUND);
    assert_has(g->told, "script.say A\nscript.say B\n");
    assert_has(strstr(g->told, "say B"), "script.say C\nscript.say D\n");
}

static void a_trigger_sees_what_those_before_it_have_done_but_not_those_after(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{when: {flag: up}, do: {say: Early}},"
                                   " {when: {turn: 2}, do: {flag: up}},"
                                   " {when: {flag: up}, do: {say: Late}}]");
    assert_attribute(g, NULL, "up", "no");
    play(g, ROUND);
    assert_attribute(g, NULL, "up", "yes");
    assert_int_equal(count_told(g, "script.say"), 1);
    assert_has(g->told, "script.say Late");
    play(g, ROUND);
    assert_has(g->told, "script.say Early");
}

static void any_time_is_after_a_completed_action(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{at: any-time, do: {say: Fired},"
                                   " when: {count: {id: anna, attributes: {spent: yes}}}}]");
    play(g, "end; fire anna boris");
    assert_int_equal(count_told(g, "script.say"), 0);
    play(g, "roll 1");
    assert_int_equal(count_told(g, "script.say"), 1);
}

static void triggers_that_feed_each_other_fire_once_to_an_action(void **fixture)
{
    game *g = begin_field(
        fixture, "triggers: [{at: any-time, repeat: true, when: {not: {flag: up}}, do: {flag: up}},"
                 " {at: any-time, repeat: true, when: {flag: up},"
                 "  do: [{clear: up}, {score: {side: Red, points: 1}}]}]");
    play(g, "move anna b1; move bert d1; end");
    assert_attribute(g, "Red", "score", "3");
}

static void a_trigger_gives_moves_back_a_hundred_times_in_a_turn_at_most(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{at: any-time, repeat: true,"
                                   " do: {set: {units: {id: anna}, attributes: {spent: no}}}}]");
    for (int i = 0; i < 50; i++)
        play(g, "move anna b1; move anna c1");
    play(g, "move anna b1");
    assert_refused(g, "move anna c1", "skirmish.spent");
    play(g, ROUND "; move anna c1; move anna b1");
}

#define CHANCE                                                                                     \
    "triggers: [{name: Rain, when: {turn: {from: 2}}, chance: {faces: 8, needed: 6}, do: {flag: "  \
    "wet}}]"

static void a_chance_is_rolled_each_time_until_it_comes(void **fixture)
{
    game *g = begin_field(fixture, CHANCE);
    play(g, ROUND);
    assert_to_act(g, "dice");
    assert_int_equal(count_listed(g, "roll"), 8);
    assert_int_equal(prompt_of(g).needed, 6);
    play(g, "roll 5");
    assert_attribute(g, NULL, "wet", "no");
    assert_to_act(g, "Blue");
    play(g, ROUND "; roll 6");
    assert_attribute(g, NULL, "wet", "yes");
    play(g, ROUND);
    assert_to_act(g, "Blue");
}

static void a_chance_has_odds_and_can_be_sent_half_rolled(void **fixture)
{
    game *g = begin_field(fixture, CHANCE), *other = begin_field(fixture, CHANCE);
    uint8_t bytes[1024];
    hm_odds *odds = NULL;
    hm_outcome likeliest = {0};
    play(g, ROUND);
    assert_int_equal(hm_odds_new(&odds, g->scenario), HM_OK);
    assert_int_equal(hm_odds_find(odds, g->state, NULL, NULL, NULL), HM_OK);
    assert_int_equal(hm_odds_count(odds), 2);
    assert_int_equal(hm_odds_get(&likeliest, odds, 0), HM_OK);
    hm_odds_free(odds);
    assert_true(likeliest.numerator == 5 && likeliest.denominator == 8);
    const int32_t length = hm_state_encode(bytes, sizeof bytes, g->state);
    assert_int_equal(hm_state_decode(other->state, bytes, length, NULL), HM_OK);
    play(other, "roll 8");
    assert_attribute(other, NULL, "wet", "yes");
}

static void a_chance_at_the_end_of_a_turn_is_rolled_before_it_is_scored(void **fixture)
{
    game *g = begin_field(fixture, "scoring: [{side: Red, holds: farm}],"
                                   " triggers: [{at: turn-end, chance: {needed: 4}, do: {say: A}},"
                                   " {at: turn-end, chance: {needed: 4}, do: {say: B}}]");
    play(g, ROUND "; roll 3");
    assert_int_equal(hm_turn(g->state), 1);
    assert_attribute(g, "Red", "score", "0");
    play(g, "roll 4");
    assert_has(g->told, "script.say B");
    assert_int_equal(hm_turn(g->state), 2);
    assert_attribute(g, "Red", "score", "1");
}

static void say_carries_the_name_and_meta_of_its_trigger(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{name: Wavre, meta: {scene: 7}, at: any-time,"
                                   " do: {say: 'Dark {columns}'}}]");
    hm_event event = {0};
    play(g, "move anna b1");
    assert_int_equal(hm_events_get(&event, g->events, hm_events_count(g->events) - 1), HM_OK);
    hm_message_format(g->text, sizeof g->text, &event.message, "{text}|{trigger}|{meta}");
    assert_string_equal(g->text, "Dark {columns}|Wavre|{\"scene\":7}");
}

static void set_changes_a_units_or_a_sides_attribute(void **fixture)
{
    game *g = begin_field(
        fixture, "triggers: [{do: {set: {units: {tag: british}, attributes: {spent: yes}}}},"
                 " {do: {set: {side: Red, attributes: {score: 10}}}},"
                 " {repeat: true, do: {set: {side: Red, attributes: {score: {add: -3}}}}}]");
    assert_refused(g, "move bert d1", "skirmish.spent");
    assert_legal(g, "move ney g2");
    assert_attribute(g, "Red", "score", "7");
    play(g, ROUND);
    assert_attribute(g, "Red", "score", "4");
}

static void a_trigger_can_end_the_game_and_nothing_follows(void **fixture)
{
    game *g =
        begin_field(fixture, "triggers: [{when: {turn: 2}, do: [{end: {winner: Red}}, {say: A}]},"
                             " {when: {turn: 2}, do: {say: B}}]");
    play(g, ROUND);
    assert_result(g, "Red", "script.ended");
    assert_int_equal(count_told(g, "script.say"), 0);
    g = begin_field(fixture, "triggers: [{at: turn-end, do: {end: {winner: nobody}}}]");
    play(g, ROUND);
    assert_result(g, "nobody", "script.ended-drawn");
}

static void a_unit_arrives_on_its_turn_and_may_act_in_it(void **fixture)
{
    game *g = begin_field(fixture, "sides: {0: {units: {2: {arrives: {turn: 3}}}}}");
    play(g, ROUND);
    assert_string_equal(units_that_are(g, HM_UNIT_WAITING), "ney");
    assert_refused(g, "move ney g2", "battle.not-in-play");
    play(g, ROUND);
    assert_has(g->told, "script.arrived ney arrives in g1");
    play(g, "move ney g2");
}

/* With g1 and f1 taken, g2 is one square off, and f2 further. */
static void a_unit_whose_place_is_taken_arrives_in_the_nearest_that_is_free(void **fixture)
{
    game *g =
        begin_field(fixture, "sides: {0: {units: {0: {at: g1}, 1: {at: f1}, 2: {arrives: later}}}},"
                             " triggers: [{when: {turn: 2}, do: {arrive: {type: horse}}}]");
    play(g, ROUND);
    assert_at(g, "ney", "g2");
    assert_at(g, "dora", "g7");
}

static void a_waiting_unit_is_no_loss_and_keeps_its_side_in_the_game(void **fixture)
{
    game *g = begin_field(fixture,
                          NEY_LATER "umpire: true, triggers: ["
                                    " {when: {turn: 3}, do: {arrive: {id: ney}}},"
                                    " {when: {lost: {side: Blue}, at-least: 3}, do: {end: Red}}]");
    play(g, "umpire-remove anna; umpire-remove bert;" ROUND ";" ROUND);
    assert_at(g, "ney", "g1");
    play(g, "umpire-remove ney");
    assert_result(g, "Red", "skirmish.won-the-field");
}

static void a_withdrawn_unit_is_no_loss_and_never_arrives(void **fixture)
{
    game *g =
        begin_field(fixture, NEY_LATER "scoring: [{side: Red, destroys: {}}], triggers: ["
                                       " {when: {turn: 2}, do: {withdraw: {id: [anna, ney]}}},"
                                       " {when: {turn: 3}, do: {arrive: {id: ney}}}]");
    play(g, SIX_ROUNDS);
    assert_int_equal(count_told(g, "script.withdrawn"), 2);
    assert_string_equal(units_that_are(g, HM_UNIT_LEFT), "anna ney");
    assert_result(g, "nobody", "battle.drawn");
}

static void the_umpire_can_bring_on_a_unit_and_set_flags_and_scores(void **fixture)
{
    game *g = begin_field(fixture, NEY_LATER
                          "umpire: true, victory: {score: 5},"
                          " house-rules: [{stat: move, add: 1, when: {flag: dry}}],"
                          " triggers: [{when: {turn: 2}, do: [{arrive: {id: ney}}, {flag: dry}]}]");
    play(g, "umpire-place ney a5");
    assert_refused(g, "move anna a1", "skirmish.too-far");
    play(g, "umpire-set-game dry yes; move anna a1;" ROUND);
    assert_at(g, "ney", "a5");
    play(g, "umpire-set-side Red score 5");
    assert_result(g, "Red", "script.score-reached");
}

static void each_of_the_most_triggers_can_fire_at_any_time_by_itself(void **fixture)
{
    static const int chosen[] = {0, 63, 64, 127};
    for (int k = 0; k < 4; k++) {
        char triggers[128 * 100];
        for (int i = 0, length = 0; i < 128; i++)
            length += snprintf(triggers + length, sizeof triggers - length,
                               "{at: any-time, when: {count: {id: anna, in: %s}}, do: {say: T}},",
                               i == chosen[k] ? "farm" : "gate");
        game *g = begin_field(fixture, "triggers: [%s]", triggers);
        play(g, "move anna c2");
        assert_int_equal(count_told(g, "script.say"), 1);
        play(g, "move bert e2");
        assert_int_equal(count_told(g, "script.say"), 0);
    }
}

static void an_effect_passes_over_a_unit_that_is_out_of_the_game(void **fixture)
{
    game *g = begin_field(fixture, "triggers: [{do: [{withdraw: {id: ney}},"
                                   " {set: {units: {side: Blue}, attributes: {spent: yes}}}]}]");
    assert_attribute(g, "anna", "spent", "yes");
    assert_attribute(g, "ney", "spent", "no");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_trigger_fires_once_as_a_turn_begins),
        GAME_TEST(a_turn_ends_before_the_next_begins_and_each_goes_in_written_order),
        GAME_TEST(a_trigger_sees_what_those_before_it_have_done_but_not_those_after),
        GAME_TEST(any_time_is_after_a_completed_action),
        GAME_TEST(triggers_that_feed_each_other_fire_once_to_an_action),
        GAME_TEST(a_trigger_gives_moves_back_a_hundred_times_in_a_turn_at_most),
        GAME_TEST(a_chance_is_rolled_each_time_until_it_comes),
        GAME_TEST(a_chance_has_odds_and_can_be_sent_half_rolled),
        GAME_TEST(a_chance_at_the_end_of_a_turn_is_rolled_before_it_is_scored),
        GAME_TEST(say_carries_the_name_and_meta_of_its_trigger),
        GAME_TEST(set_changes_a_units_or_a_sides_attribute),
        GAME_TEST(a_trigger_can_end_the_game_and_nothing_follows),
        GAME_TEST(a_unit_arrives_on_its_turn_and_may_act_in_it),
        GAME_TEST(a_unit_whose_place_is_taken_arrives_in_the_nearest_that_is_free),
        GAME_TEST(a_waiting_unit_is_no_loss_and_keeps_its_side_in_the_game),
        GAME_TEST(a_withdrawn_unit_is_no_loss_and_never_arrives),
        GAME_TEST(the_umpire_can_bring_on_a_unit_and_set_flags_and_scores),
        GAME_TEST(each_of_the_most_triggers_can_fire_at_any_time_by_itself),
        GAME_TEST(an_effect_passes_over_a_unit_that_is_out_of_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
