/* Where a side supposes that the enemy is, when it asks what threatens it. */
#include "raid/county.h"
#include "rules/raid/suspicion.h"

static game *suspect(game *g, int viewer)
{
    assert_int_equal(hm_state_view(g->state, g->state, viewer), HM_OK);
    hm_raid_place_suspects(campaign_to_change(g->state));
    return g;
}

static const char *supposed_at(game *g, const char *unit)
{
    const element *e = &campaign_of(g->state)->elements[hm_unit_find(g->scenario, unit)];
    hm_place place = {.size = sizeof place};
    return hm_place_get(&place, g->state, e->box) == HM_OK ? place.name : "nowhere";
}

static void each_arm_that_is_seen_is_the_regiment_that_started_nearest(void **fixture)
{
    game *g = raid(
        fixture, SQUADRON("a", "Ash"),
        FOOT("distant", "Yard", "") FOOT("near", "Cedar", ACTIVE) HORSE("horse", "Dale", ""), "");
    play(g, "end; move near Birch; end");
    suspect(g, UNION);
    assert_string_equal(supposed_at(g, "near"), "Birch");
    assert_string_equal(supposed_at(g, "near-e"), "Birch");
    assert_string_equal(supposed_at(g, "distant"), "Yard");
    assert_string_equal(supposed_at(g, "horse"), "Dale");
}

static void a_regiment_is_not_where_it_started_if_it_would_have_been_seen_there(void **fixture)
{
    static const char *const marches[][2] = {{"wait a", "Cedar"},
                                             {"wait a; move a Birch", "nowhere"},
                                             {"move a Birch; move a Cedar", "nowhere"}};
    for (int i = 0; i < 3; i++) {
        game *g = raid(fixture, SQUADRON("a", "Ash"), HORSE("horse", "Cedar", ACTIVE), "");
        play(g, marches[i][0]);
        play(g, "end; move horse Dale; move horse Elm; end");
        assert_string_equal(supposed_at(suspect(g, UNION), "horse"), marches[i][1]);
    }
}

static void two_regiments_may_both_be_where_their_arm_is_seen(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"),
                   FOOT("first", "Birch", "") FOOT("second", "Birch", ""), "");
    suspect(g, UNION);
    assert_string_equal(supposed_at(g, "first"), "Birch");
    assert_string_equal(supposed_at(g, "second"), "Birch");
}

static void the_raiders_are_dealt_round_the_reported_boxes_with_the_cavalry_first(void **fixture)
{
    game *g = raid(fixture,
                   FORMED("guns", "battery", "Glen", "") HORSE("iowa", "Glen", "")
                       HORSE("ohio", "Ash", ""),
                   BYSTANDER, "");
    play(g, "end");
    suspect(g, CONFEDERACY);
    assert_string_equal(supposed_at(g, "iowa"), "Ash");
    assert_string_equal(supposed_at(g, "ohio"), "Glen");
    assert_string_equal(supposed_at(g, "guns"), "Ash");
}

static void a_view_of_a_battle_counts_the_enemy_that_it_shows(void **fixture)
{
    for (int viewer = 0; viewer < SIDES; viewer++) {
        game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", "") BYSTANDER, "");
        play(g, "move iowa Birch; end; end");
        assert_int_equal(hm_state_view(g->state, g->state, viewer), HM_OK);
        const box *birch = &boxes_of(campaign_of(g->state))[hm_place_find(g->scenario, "Birch")];
        assert_true(is_held_by(birch, UNION) && is_held_by(birch, CONFEDERACY));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_arm_that_is_seen_is_the_regiment_that_started_nearest),
        GAME_TEST(a_regiment_is_not_where_it_started_if_it_would_have_been_seen_there),
        GAME_TEST(two_regiments_may_both_be_where_their_arm_is_seen),
        GAME_TEST(the_raiders_are_dealt_round_the_reported_boxes_with_the_cavalry_first),
        GAME_TEST(a_view_of_a_battle_counts_the_enemy_that_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
