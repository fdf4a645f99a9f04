/* The three ways of settling a battle. */
#include "raid/county.h"

/* 65 figures attack 55 at Birch. */
static game *attack(void **fixture, const char *more)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", ""), more);
    play(g, "move iowa Birch; end; end");
    return g;
}

static void five_figures_roll_a_die_and_a_gun_two_and_a_fort_kills_on_five(void **fixture)
{
    game *g = raid(
        fixture, HORSE("iowa", "Mill", "") FORMED("wiard", "wiard-battery", "Mill", "with: iowa"),
        FOOT("foot", "Fort", "") HORSE("horse", "Fort", "") FORMED("guns", "battery", "Fort", ""),
        "");
    play(g, "move iowa Fort; end; end");
    assert_said(g, "24 dice for Union, killing on 6");                   /* 89 figures, 3 guns */
    assert_said(g, "26 dice for Confederacy in the fort, killing on 5"); /* 110 figures, 2 guns */
    assert_said(g, "6 dice for Confederacy, killing on 6");              /* the other 28 */
    while (hm_to_act(g->state) == HM_DICE)
        play(g, "roll 5");
    assert_attribute(g, "Confederacy", "figures-killed", "26");
    assert_attribute(g, "Union", "figures-killed", "0");
    assert_attribute(g, "wiard-a", "rounds-fired", "1");
    assert_at(g, "iowa", "Mill");
}

static void a_gun_with_no_ammunition_adds_no_dice(void **fixture)
{
    game *g = raid(fixture, LONE_WITH("gun", "wiard-section", "Ash", "rounds-fired: 5"),
                   LONE("b", "company", "Birch"), "");
    play(g, "move gun Birch; end; end");
    assert_said(g, "4 dice for Union");
    fire(g, 0, 0);
    play(g, "fight; fight");
    assert_said(g, "2 dice for Union");
}

static void a_side_must_withdraw_once_it_has_lost_a_quarter(void **fixture)
{
    game *g = attack(fixture, "");
    fire(g, 13, 0); /* under a quarter of 55 */
    assert_attribute(g, "foot-a", "losses", "3");
    assert_attribute(g, "foot", "losses", "0");
    assert_refused(g, "end", "raid.not-now");
    play(g, "fight; fight");
    fire(g, 1, 0);
    assert_said(g, "defeat for Confederacy in the battle");
}

static void either_side_may_withdraw_after_a_round(void **fixture)
{
    game *g = attack(fixture, "");
    fire(g, 0, 0);
    play(g, "fight; withdraw");
    assert_said(g, "defeat for Confederacy in the battle");
    g = attack(fixture, "");
    fire(g, 0, 0);
    play(g, "withdraw");
    assert_at(g, "iowa", "Ash");
}

static void the_attacker_retreats_after_six_rounds_or_if_both_break(void **fixture)
{
    game *g = attack(fixture, "");
    for (int round = 1; round < 6; round++) {
        fire(g, 0, 0);
        play(g, "fight; fight");
    }
    fire(g, 0, 0);
    assert_at(g, "iowa", "Ash");

    g = attack(fixture, "");
    fire(g, 10, 10);
    play(g, "fight; fight");
    fire(g, 4, 7);
    assert_int_equal(count_told(g, "raid.broke"), 2);
    assert_at(g, "iowa", "Ash");
}

static void a_reported_battle_waits_for_the_losses_and_the_loser(void **fixture)
{
    game *g = attack(fixture, "options: {battles: reported}");
    assert_int_equal(hm_subgame_text(NULL, 0, g->state), HM_ERROR_UNAVAILABLE);
    assert_refused(g, "losses foot-a 11", "raid.impossible-losses");
    play(g, "losses foot-a 4; losses iowa 5");
    assert_refused(g, "losses foot-a 1", "raid.not-to-report");
    play(g, "loser Union");
    assert_attribute(g, "Union", "figures-killed", "4");
    assert_attribute(g, "Confederacy", "flags-captured", "10");
    assert_attribute(g, "iowa-e", "with", "iowa-a");
    assert_at(g, "iowa-e", "Ash");
}

static void a_captured_flag_scores_only_when_it_reaches_safety(void **fixture)
{
    game *g = attack(fixture, "options: {battles: reported}");
    play(g, "losses foot 5; loser Union");
    assert_attribute(g, "iowa-a", "captured-flags", "2");
    assert_attribute(g, "Union", "flags-captured", "0");
    play(g, "move iowa North; end; end");
    assert_attribute(g, "Union", "flags-captured", "10");
}

static game *battle_of(void **fixture, const game *g, const char *more)
{
    char text[8192];
    assert_in_range(hm_subgame_text(text, sizeof text, g->state), 1, sizeof text - 1);
    return begin(fixture, "%s%s", text, more);
}

static void report(game *g, const game *battle)
{
    hm_action action;
    hm_status status = HM_OK;
    while ((status = hm_subgame_report(&action, g->state, battle->state, NULL)) == HM_OK)
        assert_int_equal(hm_apply(g->state, g->state, &action, NULL, NULL), HM_OK);
    assert_int_equal(status, HM_ERROR_UNAVAILABLE);
}

static void on_a_checkerboard_only_removed_pieces_die_and_a_draw_beats_the_attacker(void **fixture)
{
    game *g = attack(fixture, "options: {battles: checkerboard}");
    game *battle = battle_of(fixture, g, "umpire: true");
    assert_string_equal(unit_named(battle, "iowa-c").type, "cavalry");
    play(battle, "umpire-remove foot-b; umpire-end nobody");
    report(g, battle);
    assert_gone(g, "foot-b");
    assert_attribute(g, "Union", "figures-killed", "10");
    assert_at(g, "iowa", "Ash");
}

static void a_force_of_over_thirty_two_elements_is_grouped(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", ""),
                   FOOT("p", "Fort", "") FOOT("q", "Fort", "") FOOT("r", "Fort", "")
                       FOOT("s", "Fort", "") FOOT("t", "Fort", "") FOOT("u", "Fort", ""),
                   "options: {battles: checkerboard}");
    play(g, "move iowa Fort; end; end");
    game *battle = battle_of(fixture, g, "umpire: {spare-units: 0}");
    hm_table table = {0};
    hm_table_get(&table, battle->state);
    assert_int_equal(table.unit_count, 6 + 18);
    assert_int_equal(table.feature_count, 2); /* the redoubts */
    play(battle, "umpire-remove q-b; umpire-end Union");
    report(g, battle);
    assert_gone(g, "q-c");
    assert_attribute(g, "Union", "figures-killed", "20");
    assert_at(g, "p", "Yard");
}

static void bots_fight_a_checkerboard_battle_to_its_end(void **fixture)
{
    game *g = attack(fixture, "options: {battles: checkerboard}");
    game *battle = battle_of(fixture, g, "");
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    play_greedily(battle, &rng);
    report(g, battle);
    assert_string_not_equal(hm_phase(g->state), "battle");
}

static void the_end_of_another_game_is_no_report(void **fixture)
{
    game *g = attack(fixture, "options: {battles: checkerboard}");
    game *other = begin(fixture, "{extends: checkerboard/basic, umpire: true}");
    hm_action action;
    play(other, "umpire-end nobody");
    assert_int_equal(hm_subgame_report(&action, g->state, other->state, &g->error),
                     HM_ERROR_ARGUMENT);
    assert_string_equal(g->error.message.key, "raid.wrong-battle");
}

static void a_report_ends_where_the_next_battle_begins(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash") SQUADRON("b", "Fort"),
                   LONE("c", "company", "Birch") BYSTANDER, "options: {battles: checkerboard}");
    play(g, "move a Birch; move b Yard; end; end");
    game *battle = battle_of(fixture, g, "umpire: true");
    play(battle, "umpire-end Confederacy");
    report(g, battle);
    assert_attribute(g, NULL, "battle-at", "Yard");
}

static void a_battle_ends_when_the_umpire_takes_a_side_out_of_it(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), LONE("b", "company", "Birch"), "umpire: true");
    play(g, "move a Birch; end; end; umpire-place b Yard");
    assert_at(g, "a", "Birch");
    assert_int_equal(hm_turn(g->state), 2);
}

static void the_search_has_no_choice_but_the_honest_report(void **fixture)
{
    game *g = attack(fixture, "options: {battles: reported}");
    hm_bot *bot = NULL;
    hm_hint hint = {0};
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    assert_true(count_listed(g, "loser") > 1);
    assert_int_equal(hm_bot_new(&bot, g->scenario, "search", NULL), HM_OK);
    assert_int_equal(hm_bot_start(bot, g->state, &rng), HM_OK);
    assert_int_equal(hm_bot_hint(&hint, bot, 0), HM_OK);
    assert_int_equal(hm_bot_hint(&hint, bot, 1), HM_ERROR_UNAVAILABLE);
    hm_bot_free(bot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(five_figures_roll_a_die_and_a_gun_two_and_a_fort_kills_on_five),
        GAME_TEST(a_gun_with_no_ammunition_adds_no_dice),
        GAME_TEST(a_side_must_withdraw_once_it_has_lost_a_quarter),
        GAME_TEST(either_side_may_withdraw_after_a_round),
        GAME_TEST(the_attacker_retreats_after_six_rounds_or_if_both_break),
        GAME_TEST(a_reported_battle_waits_for_the_losses_and_the_loser),
        GAME_TEST(a_captured_flag_scores_only_when_it_reaches_safety),
        GAME_TEST(on_a_checkerboard_only_removed_pieces_die_and_a_draw_beats_the_attacker),
        GAME_TEST(a_force_of_over_thirty_two_elements_is_grouped),
        GAME_TEST(bots_fight_a_checkerboard_battle_to_its_end),
        GAME_TEST(the_end_of_another_game_is_no_report),
        GAME_TEST(a_report_ends_where_the_next_battle_begins),
        GAME_TEST(a_battle_ends_when_the_umpire_takes_a_side_out_of_it),
        GAME_TEST(the_search_has_no_choice_but_the_honest_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
