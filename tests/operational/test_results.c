/* The result table, retreats, occupying, and commanders under attack. */
#include "operational/position.h"

#include <stdio.h>

typedef struct fate {
    const char *at; /* "" once eliminated */
    bool is_disordered;
} fate;

static void assert_fate(game *g, const char *unit, fate expected)
{
    assert_at(g, unit, expected.at);
    assert_attribute(g, unit, "disordered", expected.is_disordered ? "yes" : "no");
}

/* In a corridor one square wide each retreat has one tile. Disorder is made to cost the attacker
 * nothing, so the score is the dice. */
static game *attack_scoring(void **fixture, const char *verb, int score, const char *blue,
                            const char *red)
{
    char actions[96];
    game *g = orders(fixture, blue, red,
                     "board: {columns: 1}, data: {modifiers: {melee: {disordered: 0}}}");
    (void)snprintf(actions, sizeof actions, "activate inf; %s inf foe; roll %d; roll %d", verb,
                   score / 2, score - (score / 2));
    play(g, actions);
    return g;
}

#define ATTACKER "inf foot-dragoons a4"
#define RESERVE ", spare regular a9"

static void every_score_against_an_ordered_defender(void **fixture)
{
    for (int score = 2; score <= 12; score++)
        for (int i = 0; i < 2; i++)
            assert_fate(attack_scoring(fixture, i ? "melee" : "fire", score, ATTACKER,
                                       "foe regular a5" RESERVE),
                        "foe", (fate){score >= 10 ? "a6" : "a5", score >= 7});
}

static void every_score_against_a_disordered_defender(void **fixture)
{
    for (int score = 2; score <= 12; score++)
        for (int i = 0; i < 2; i++) {
            game *g = attack_scoring(fixture, i ? "melee" : "fire", score, ATTACKER,
                                     "foe regular a5 s disordered" RESERVE);
            if (score >= 10)
                assert_gone(g, "foe");
            else
                assert_fate(g, "foe", (fate){score >= 7 ? "a6" : "a5", true});
            assert_int_equal(count_listed(g, "occupy"), i == 1 && score >= 7);
        }
}

static void every_score_for_the_attacker(void **fixture)
{
    static const char foe[] = "foe regular a5";
    for (int score = 2; score <= 12; score++) {
        assert_fate(attack_scoring(fixture, "melee", score, ATTACKER, foe), "inf",
                    (fate){"a4", score <= 5});
        assert_fate(attack_scoring(fixture, "melee", score, ATTACKER " n disordered", foe), "inf",
                    (fate){score <= 5 ? "a3" : "a4", true});
        assert_fate(attack_scoring(fixture, "fire", score, ATTACKER, foe), "inf",
                    (fate){"a4", false});
    }
}

static void the_owner_picks_an_empty_legal_tile_farther_from_the_enemy(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe cavalry e5 w, other regular h9",
                     "terrain: {forest: f6}");
    play(g, "activate inf; fire inf foe; roll 6; roll 6");
    assert_to_act(g, "Red");
    assert_asked(g, "operational.ask-retreat");
    assert_int_equal(count_listed(g, ""), 2);
    assert_refused(g, "retreat foe d5", "operational.not-farther");
    assert_refused(g, "retreat foe e7", "operational.not-adjacent");
    assert_refused(g, "retreat other h8", "operational.answer-first");
    assert_refused(g, "decline", "operational.answer-first");
    assert_refused(g, "end", "operational.answer-first");
    play(g, "retreat foe f5");
    assert_facing(g, "foe", 270);
    assert_to_act(g, "Blue");
}

static void a_defender_with_no_retreat_is_eliminated(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "foe cavalry d5, other regular d6",
                     "terrain: {forest: c5, town: e5}");
    play(g, "activate inf; fire inf foe; roll 6; roll 6");
    assert_told(g, "operational.trapped");
    assert_gone(g, "foe");
    play(g, "end");
    assert_refused(g, "activate foe", "operational.not-on-board");
}

static void a_repulsed_attacker_picks_a_tile_whatever_it_costs_or_stays(void **fixture)
{
    game *g =
        orders(fixture, "inf regular d3 n disordered", "foe regular d5", "terrain: {hill: c4}");
    play(g, "activate inf; move inf d4; melee inf foe; roll 1; roll 1");
    assert_to_act(g, "Blue");
    assert_int_equal(count_listed(g, "retreat inf"), 3);
    play(g, "retreat inf c4");

    g = orders(fixture, "inf regular a1 n disordered, other regular b1", "foe regular a2", "");
    play(g, "activate inf; melee inf foe; roll 1; roll 1");
    assert_at(g, "inf", "a1");
}

static void the_winner_of_a_melee_may_occupy_or_stay(void **fixture)
{
    game *g = attack_scoring(fixture, "melee", 10, ATTACKER, "foe regular a5");
    assert_asked(g, "operational.ask-occupy");
    assert_refused(g, "occupy inf a3", "operational.not-vacated");
    play(g, "occupy inf a5");
    assert_at(g, "inf", "a5");
    assert_refused(g, "move inf a4", "operational.activation-over");

    g = attack_scoring(fixture, "melee", 10, ATTACKER, "foe regular a5");
    play(g, "decline");
    assert_at(g, "inf", "a4");
    assert_asked(g, "operational.ask-orders");
}

static void a_commander_who_stays_is_eliminated_on_seven(void **fixture)
{
    game *g = orders(fixture, "inf militia d4", "gen commander d5, foe regular h9", "");
    play(g, "activate inf; fire inf gen");
    assert_to_act(g, "Red");
    assert_asked(g, "operational.ask-evade");
    play(g, "decline; roll 3");
    assert_int_equal(prompt_of(g).needed, 4);
    play(g, "roll 3");
    assert_at(g, "gen", "d5");
    next_turn(g);
    play(g, "activate inf; fire inf gen; decline; roll 3; roll 4");
    assert_gone(g, "gen");
    assert_to_act(g, "Blue");
}

static void when_a_commander_evades_another_target_may_be_taken_at_plus_one(void **fixture)
{
    game *g = orders(fixture, "inf militia d4", "gen commander d5, foe regular e5", "");
    play(g, "activate inf; fire inf gen; evade gen; retreat gen c5");
    assert_to_act(g, "Blue");
    assert_asked(g, "operational.ask-second-target");
    assert_refused(g, "fire inf gen", "operational.same-target");
    assert_refused(g, "melee inf foe", "operational.answer-first");
    assert_legal(g, "decline");
    play(g, "fire inf foe");
    assert_int_equal(modifier_rolled(g), +1);
}

static void a_charge_too_may_take_a_second_target(void **fixture)
{
    game *g = orders(fixture, "inf regular d4", "gen commander d5, foe regular e5", "grid: hexes");
    play(g, "activate inf; melee inf gen; evade gen; retreat gen c5; melee inf foe");
    assert_int_equal(modifier_rolled(g), 1 + 1);
}

static void there_is_no_third_target_and_no_occupying_after_an_evasion(void **fixture)
{
    game *g = orders(fixture, "inf militia d4",
                     "gen commander d5, aide commander e5, foe regular c5", "");
    play(g, "activate inf; fire inf gen; evade gen; fire inf aide; evade aide; retreat aide f5");
    assert_at(g, "gen", "d6");
    assert_asked(g, "operational.ask-orders");

    g = orders(fixture, "inf militia a4", "gen commander a5", "board: {columns: 1}");
    play(g, "activate inf; melee inf gen; evade gen");
    assert_asked(g, "operational.ask-orders");
}

static void a_commander_with_nowhere_to_go_cannot_evade(void **fixture)
{
    game *g = orders(fixture, "inf militia a8", "gen commander a9, foe regular b9", "");
    play(g, "activate inf; fire inf gen");
    assert_to_act(g, "dice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_score_against_an_ordered_defender),
        GAME_TEST(every_score_against_a_disordered_defender),
        GAME_TEST(every_score_for_the_attacker),
        GAME_TEST(the_owner_picks_an_empty_legal_tile_farther_from_the_enemy),
        GAME_TEST(a_defender_with_no_retreat_is_eliminated),
        GAME_TEST(a_repulsed_attacker_picks_a_tile_whatever_it_costs_or_stays),
        GAME_TEST(the_winner_of_a_melee_may_occupy_or_stay),
        GAME_TEST(a_commander_who_stays_is_eliminated_on_seven),
        GAME_TEST(when_a_commander_evades_another_target_may_be_taken_at_plus_one),
        GAME_TEST(a_charge_too_may_take_a_second_target),
        GAME_TEST(there_is_no_third_target_and_no_occupying_after_an_evasion),
        GAME_TEST(a_commander_with_nowhere_to_go_cannot_evade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
