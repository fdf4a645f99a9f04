/* What a host is asked and shown, rare refusals, guesses, and unsound positions. */
#include "raid/county.h"

#include <stdio.h>
#include <string.h>

#define assert_asked(g, text) assert_string_equal(prompt_of(g).message.key, text)

enum {
    UNION,
    CONFEDERACY
};

static int count_features(const hm_state *state, const char *type)
{
    hm_feature feature = {0};
    int count = 0;
    for (int i = 0; hm_feature_get(&feature, state, i) == HM_OK; i++)
        count += strcmp(feature.type, type) == 0;
    return count;
}

static void a_prize_is_offered_and_then_a_new_route_asked_for(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Birch"), LONE("b", "company", "Fort"), "");
    play(g, "move a Cedar; move a Dale; move a Elm; end; end");
    assert_asked(g, "raid.ask-collect");
    play(g, "collect a");
    assert_asked(g, "raid.ask-new-orders");
    assert_int_equal(prompt_of(g).subject, 0);
    assert_refused(g, "detach a", "raid.not-now");
    play(g, "move a Mill");
    assert_asked(g, "raid.ask-go-on");
    play(g, "end");
    assert_int_equal(count_features(g->state, "cut-railroad"), 1);
    assert_int_equal(count_features(g->state, "enemy-sighted"), 1);
}

static void a_battle_asks_for_its_dice_then_for_resolve_then_for_a_retreat(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", ""), "");
    play(g, "move iowa Birch; end; end");
    assert_int_equal(hm_roll_factors(g->events, g->state), HM_OK);
    assert_int_equal(hm_events_count(g->events), 2); /* each side's dice */
    fire(g, 1, 1);
    assert_asked(g, "raid.ask-fight");
    assert_refused(g, "move iowa Cedar", "raid.not-now");
    play(g, "fight; withdraw");
    assert_asked(g, "raid.ask-retreat");
}

static void a_side_with_nobody_left_loses_whatever_is_reported(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), LONE("b", "company", "Birch"),
                   "options: {battles: reported}");
    play(g, "move iowa Birch; end; end");
    assert_asked(g, "raid.ask-report");
    play(g, "losses b 10; loser Union");
    assert_at(g, "iowa", "Birch");
    assert_attribute(g, "iowa", "disordered", "no");
}

static void a_loser_with_no_free_box_takes_the_most_weakly_held(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Cedar", ""),
                   LONE_WITH("v", "squadron", "Birch", ACTIVE) LONE("b", "company", "Birch")
                       LONE("d", "squadron", "Dale") LONE("m", "section", "Mill"),
                   "options: {battles: reported}");
    play(g, "end; move v Cedar; end; loser Union");
    assert_at(g, "iowa", "Mill"); /* 6 figures, against 10 at Birch and 12 at Dale */
}

static void a_gun_is_artillery_on_the_checkerboard(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), LONE("gun", "section", "Birch"),
                   "options: {battles: checkerboard}");
    char text[4096];
    play(g, "move a Birch; end; end");
    assert_in_range(hm_subgame_text(text, sizeof text, g->state), 1, sizeof text - 1);
    assert_string_equal(unit_named(begin(fixture, "%s", text), "gun").type, "artillery");
}

static void neither_cadets_nor_a_load_too_slow_for_a_day_may_entrain(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"),
                   LONE("boys", "cadets", "Mill") LONE_WITH("v", "squadron", "Yard", ACTIVE),
                   "data: {trains: {move: 1}}");
    play(g, "end");
    assert_refused(g, "entrain boys", "raid.cadets");
    assert_refused(g, "entrain v", "raid.no-points-left");
}

/* Replaces the position with a guess at it, from one side's view. */
static void guess(game *g, int side, uint64_t seed)
{
    hm_state *view = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, seed);
    assert_int_equal(hm_state_new(&view, g->scenario), HM_OK);
    assert_int_equal(hm_state_view(view, g->state, side), HM_OK);
    assert_int_equal(hm_state_guess(g->state, view, &rng), HM_OK);
    hm_state_free(view);
    assert_int_equal(hm_state_verify(g->state, NULL), HM_OK);
}

/* The company began at Cedar and has left. The scouts at Birch would have seen it there. */
static void a_guess_puts_no_enemy_where_the_scouts_saw_none(void **fixture)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        game *g =
            raid(fixture, SQUADRON("a", "Birch"), LONE_WITH("b", "company", "Cedar", ACTIVE), "");
        play(g, "end; move b Dale; end");
        guess(g, UNION, seed);
        assert_null(strstr("Ash Birch Cedar Glen Mill", place_of(g, "b")));
    }
}

static void a_guess_keeps_the_raiders_of_one_box_together(void **fixture)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        game *g = raid(fixture, SQUADRON("a", "Birch") SQUADRON("b", "Birch"), BYSTANDER, "");
        play(g, "end");
        guess(g, CONFEDERACY, seed);
        assert_attribute(g, "b", "with", "a");
        assert_string_not_equal(attribute_of(g, "a", "bound-for"), "none");
    }
}

static void a_guess_lets_a_beaten_enemy_retreat_by_any_link(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", ""),
                   "options: {battles: reported}");
    play(g, "move iowa Birch; end; end; loser Confederacy");
    guess(g, UNION, 1);
    assert_int_equal(count_listed(g, "retreat"), 3);
}

/* Elements 0 to 5 are the Union's regiment, and 6 to 11 the Confederacy's. */
/* Element 1 is the cadets, and 2 the company. */
static void no_prize_is_taken_under_the_eyes_of_the_cadets(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Cedar"),
                   LONE("boys", "cadets", "Birch") LONE("b", "company", "Birch")
                       LONE("c", "company", "Dale") LONE("d", "company", "Mill"),
                   "");
    play(g, "wait a; wait a; end; move boys Cedar; end");
    assert_at(g, "a", "Cedar"); /* it has nowhere to go */
    play(g, "collect a; end; end");
    assert_attribute(g, "Cedar", "rail-points", "30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_prize_is_offered_and_then_a_new_route_asked_for),
        GAME_TEST(a_battle_asks_for_its_dice_then_for_resolve_then_for_a_retreat),
        GAME_TEST(a_side_with_nobody_left_loses_whatever_is_reported),
        GAME_TEST(a_loser_with_no_free_box_takes_the_most_weakly_held),
        GAME_TEST(a_gun_is_artillery_on_the_checkerboard),
        GAME_TEST(neither_cadets_nor_a_load_too_slow_for_a_day_may_entrain),
        GAME_TEST(a_guess_puts_no_enemy_where_the_scouts_saw_none),
        GAME_TEST(a_guess_keeps_the_raiders_of_one_box_together),
        GAME_TEST(a_guess_lets_a_beaten_enemy_retreat_by_any_link),
        GAME_TEST(no_prize_is_taken_under_the_eyes_of_the_cadets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
