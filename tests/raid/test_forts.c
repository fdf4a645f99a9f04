/* Redoubts or breastworks. The fort has two redoubts, which hold 110 figures. */
#include "raid/county.h"
#include "support/advice.h"
#include "support/tamper.h"

#include <string.h>

#define OFFERED "options: {breastworks: true}"

/* 138 figures and two guns, which have 28 and 4 dice. */
#define GARRISON                                                                                   \
    FOOT("foot", "Fort", "") HORSE("horse", "Fort", "") FORMED("guns", "battery", "Fort", "")

static game *attack_from_mill(void **fixture, const char *defenders, const char *more)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", "") SQUADRON("a", "Mill"), defenders, more);
    play(g, "move iowa Fort; move a Fort; end; end");
    return g;
}

static game *attack_from_both_sides(void **fixture, const char *more)
{
    game *g = raid(fixture, HORSE("iowa", "Mill", "") SQUADRON("a", "Yard"), GARRISON, more);
    play(g, "move iowa Fort; move a Fort; end; end");
    return g;
}

static void breastworks_hold_twice_the_figures(void **fixture)
{
    game *g = attack_from_mill(fixture, GARRISON, OFFERED);
    assert_to_act(g, "Confederacy");
    assert_string_equal(prompt_of(g).message.key, "raid.ask-fortify");
    assert_refused(g, "fight", "raid.not-now");
    play(g, "fortify breastworks");
    assert_said(g, "32 dice for Confederacy in the fort");

    g = attack_from_mill(fixture, GARRISON FOOT("b", "Fort", "") FOOT("c", "Fort", ""), OFFERED);
    play(g, "fortify breastworks");
    assert_said(g, "48 dice for Confederacy in the fort"); /* 220 of 248 figures, and the guns */
    assert_said(g, "6 dice for Confederacy, killing on 6");
}

static void breastworks_are_no_help_against_two_links_but_redoubts_are(void **fixture)
{
    game *g = attack_from_both_sides(fixture, OFFERED);
    play(g, "fortify breastworks");
    assert_told(g, "raid.breastworks-turned");
    assert_said(g, "32 dice for Confederacy, killing on 6");

    g = attack_from_both_sides(fixture, OFFERED);
    play(g, "fortify redoubts");
    assert_said(g, "26 dice for Confederacy in the fort");
}

static void works_are_picked_once_and_turned_for_one_battle(void **fixture)
{
    game *g = attack_from_both_sides(fixture, OFFERED);
    play(g, "fortify breastworks");
    fire(g, 0, 0);
    play(g, "withdraw; move iowa Fort; end; end");
    assert_attribute(g, "Fort", "works", "breastworks");
    assert_said(g, "32 dice for Confederacy in the fort");
}

static void nothing_is_picked_without_the_option_or_a_fort_to_defend(void **fixture)
{
    game *g = attack_from_mill(fixture, GARRISON, "");
    assert_to_act(g, "dice");
    assert_contradiction(g, "boxes.works", hm_place_find(g->scenario, "Fort"), 1, "works");

    g = raid(fixture, SQUADRON("a", "Fort"), LONE_WITH("b", "company", "Mill", ACTIVE), OFFERED);
    assert_refused(g, "fortify redoubts", "raid.not-now");
    play(g, "end; move b Fort; end");
    assert_to_act(g, "dice");
}

static void on_a_checkerboard_breastworks_are_twice_the_squares_or_none(void **fixture)
{
    const char *options = "options: {breastworks: true, battles: checkerboard}";
    char text[4096];
    game *g = attack_from_mill(fixture, GARRISON, options);
    assert_int_equal(hm_subgame_text(text, sizeof text, g->state), HM_ERROR_UNAVAILABLE);
    play(g, "fortify breastworks");
    hm_subgame_text(text, sizeof text, g->state);
    assert_non_null(strstr(text, "fort: [d2, e2, c2, f2]"));

    g = attack_from_both_sides(fixture, options);
    play(g, "fortify breastworks");
    hm_subgame_text(text, sizeof text, g->state);
    assert_non_null(strstr(text, "fort: []"));
}

static void the_bots_dig_breastworks_for_a_large_garrison_that_is_attacked_in_front(void **fixture)
{
    assert_advice(attack_from_mill(fixture, GARRISON, OFFERED), "greedy", "fortify breastworks");
    assert_advice(attack_from_both_sides(fixture, OFFERED), "greedy", "fortify redoubts");
    assert_advice(attack_from_mill(fixture, FOOT("foot", "Fort", ""), OFFERED), "greedy",
                  "fortify redoubts");
}

/* 220 of the 248 figures and the guns; with three times the room, all of them. */
static void breastworks_hold_twice_as_many_unless_the_data_says_otherwise(void **fixture)
{
    static const char garrison[] = GARRISON FOOT("b", "Fort", "") FOOT("c", "Fort", "");
    game *g =
        attack_from_mill(fixture, garrison, OFFERED "\ndata: {battle: {breastworks-hold: null}}");
    play(g, "fortify breastworks");
    assert_said(g, "48 dice for Confederacy in the fort");
    g = attack_from_mill(fixture, garrison, OFFERED "\ndata: {battle: {breastworks-hold: 3}}");
    play(g, "fortify breastworks");
    assert_said(g, "54 dice for Confederacy in the fort");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(breastworks_hold_twice_the_figures),
        GAME_TEST(breastworks_are_no_help_against_two_links_but_redoubts_are),
        GAME_TEST(works_are_picked_once_and_turned_for_one_battle),
        GAME_TEST(nothing_is_picked_without_the_option_or_a_fort_to_defend),
        GAME_TEST(on_a_checkerboard_breastworks_are_twice_the_squares_or_none),
        GAME_TEST(the_bots_dig_breastworks_for_a_large_garrison_that_is_attacked_in_front),
        GAME_TEST(breastworks_hold_twice_as_many_unless_the_data_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
