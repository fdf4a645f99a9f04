/* A game within a game. */
#include "record/campaign.h"
#include "record/records.h"

#include <string.h>

static hm_record *campaign_at_its_battle(uint64_t seed)
{
    make_the_toy_a_campaign();
    hm_record *campaign = open_text(hm_toy_scenario);
    hm_record_set_seed(campaign, seed);
    record_play(campaign, "roll 1; roll 1");
    return campaign;
}

static hm_record *battle_of(hm_record *campaign)
{
    hm_record *battle = NULL;
    assert_int_equal(hm_record_subgame(&battle, campaign, NULL), HM_OK);
    return battle;
}

static void there_is_no_subgame_until_one_is_awaited(void **fixture)
{
    (void)fixture;
    hm_record *campaign = campaign_at_its_battle(1), *battle = NULL;
    assert_int_equal(hm_record_subgame(&battle, view_of(campaign, 0), NULL), HM_ERROR_SECRET);
    hm_record_undo(campaign);
    assert_int_equal(hm_record_subgame(&battle, campaign, NULL), HM_ERROR_UNAVAILABLE);
    assert_int_equal(hm_record_report(campaign, NULL), HM_ERROR_UNAVAILABLE);
}

static void a_finished_subgame_is_reported_whole(void **fixture)
{
    (void)fixture;
    hm_record *campaign = campaign_at_its_battle(1), *battle = battle_of(campaign);
    hm_error error = {0};
    assert_ptr_equal(battle_of(campaign), battle);
    assert_int_equal(hm_record_report(campaign, &error), HM_ERROR_ARGUMENT);
    assert_string_equal(error.message.key, "call.subgame-not-over");
    record_play(battle, "umpire-end Blue");
    assert_int_equal(hm_record_report(campaign, NULL), HM_OK);
    assert_non_null(strstr(save_of(campaign), "  - \"move anna 6,4\"\n  - hold\nchecks"));
    assert_null(strstr(save_of(campaign), "subgame"));
    assert_int_equal(info_of(campaign).flags, HM_RECORD_SEEDED);
}

static void a_game_saved_within_its_subgame_goes_on_as_the_unbroken_one(void **fixture)
{
    (void)fixture;
    hm_record *unbroken = campaign_at_its_battle(8), *resumed = campaign_at_its_battle(8);
    record_wander(battle_of(unbroken), 30);
    for (int i = 0; i < 10; i++) {
        record_wander(battle_of(resumed), 3);
        resumed = open_text(save_of(resumed));
        assert_true(info_of(resumed).flags & HM_RECORD_SUBGAME);
    }
    assert_string_equal(save_of(resumed), save_of(unbroken));
    assert_true(info_of(battle_of(resumed)).seed !=
                info_of(battle_of(campaign_at_its_battle(9))).seed);
    assert_null(strstr(save_of(view_of(resumed, HM_UMPIRE)), "subgame"));
}

static void looking_back_keeps_a_subgame_and_playing_on_forgets_it(void **fixture)
{
    (void)fixture;
    hm_record *campaign = campaign_at_its_battle(1);
    record_play(battle_of(campaign), "move horse a2");
    hm_record_undo(campaign);
    assert_false(info_of(campaign).flags & HM_RECORD_SUBGAME);
    hm_record *loaded = open_text(save_of(campaign));
    assert_int_equal(hm_record_redo(loaded, NULL), HM_OK);
    assert_int_equal(info_of(battle_of(loaded)).step, 1);
    record_play(campaign, "roll 2");
    assert_int_equal(info_of(battle_of(campaign)).step, 0);
}

static void a_subgame_is_checked_like_the_game_around_it(void **fixture)
{
    (void)fixture;
    hm_record *campaign = campaign_at_its_battle(1);
    record_play(battle_of(campaign), "move horse a2");
    const char *save = save_of(campaign);
    assert_unopened(edited(save, "at: a2", "at: z2"), "scenario.bad-value",
                    "subgame.position.units.horse.at");
    assert_unopened(edited(save, "edge: north", "edge: south"), "scenario.bad-edge",
                    "subgame.scenario.sides[1].edge");
    assert_unopened(edited(save, "step: 2", "step: 1"), "save.stray-subgame", "subgame.step");
    assert_int_equal(info_of(battle_of(open_text(edited(save, "roll 1", "roll 9")))).step, 1);
}

static void freeing_a_lent_subgame_does_nothing(void **fixture)
{
    (void)fixture;
    hm_record *campaign = campaign_at_its_battle(1);
    record_wander(battle_of(campaign), 3);
    hm_record_free(battle_of(campaign));
    assert_int_equal(info_of(battle_of(campaign)).step, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RECORD_TEST(there_is_no_subgame_until_one_is_awaited),
        RECORD_TEST(a_finished_subgame_is_reported_whole),
        RECORD_TEST(a_game_saved_within_its_subgame_goes_on_as_the_unbroken_one),
        RECORD_TEST(looking_back_keeps_a_subgame_and_playing_on_forgets_it),
        RECORD_TEST(a_subgame_is_checked_like_the_game_around_it),
        RECORD_TEST(freeing_a_lent_subgame_does_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
