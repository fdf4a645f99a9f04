/* Positions that no play could reach, as a damaged save might hold them. */
#include "raid/county.h"
#include "rules/raid/state.h"
#include "support/tamper.h"

#define ID(name) hm_unit_find(g->scenario, name)
#define BOX(name) hm_place_find(g->scenario, name)

static void a_position_that_contradicts_itself_is_unsound(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", ""), "");
    assert_contradiction(g, "units.side", 0, CONFEDERACY, "side");
    assert_contradiction(g, "units.type", 0, HM_NONE, "type");
    assert_contradiction(g, "units.status", 0, HM_UNIT_WAITING, "status");
    assert_contradiction(g, "units.at", 0, HM_NONE, "at");
    assert_contradiction(g, "units.aboard", 0, true, "aboard");
    assert_contradiction(g, "units.aboard", 7, true, "with");
    assert_contradiction(g, "units.active", 7, true, "active");
    assert_contradiction(g, "units.points-spent", 0, 1, "points");
    assert_contradiction(g, "units.arrived", 0, true, "entering");
    assert_contradiction(g, "units.stopping", 0, true, "stopping");
    assert_contradiction(g, "units.forcing", 0, true, "forcing");
    assert_contradiction(g, "units.route", 0, 1, "route");
    assert_contradiction(g, "units.made-trip", 0, true, "made-trip");
    assert_contradiction(g, "units.engaged", 0, true, "engaged");
    assert_contradiction(g, "units.reported-losses", 0, 1, "reported-losses");
    assert_contradiction(g, "campaign.attacker", 0, UNION, "attacker");
    assert_contradiction(g, "campaign.subject", 0, 6, "subject");
    assert_contradiction(g, "campaign.confidant", 0, CONFEDERACY, "to-act");
    assert_contradiction(g, "campaign.battle-at", 0, 1, "battle-at");
    assert_contradiction(g, "step.turn", 0, 0, "turn");
    assert_contradiction(g, "boxes.open", 1, true, "open");
    assert_contradiction(g, "boxes.supplies", 1, true, "supplies");
}

static void a_column_that_takes_no_orders_is_unsound_with_any(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"),
                   LONE("boys", "cadets", "Gunn") LONE("b", "company", "Mill"), "");
    play(g, "end; move boys Dale");
    assert_contradiction(g, "units.made-trip", 1, true, "route");
    assert_contradiction(g, "units.points-planned", 2, 1, "route");
}

static void an_element_keeps_its_type_and_follows_only_a_leader_that_is_like_it(void **fixture)
{
    game *g = raid(
        fixture, HORSE("iowa", "Ash", "") SQUADRON("b", "Glen"),
        FOOT("foot", "Gunn", "") LONE("c", "company", "Gunn") LONE("boys", "cadets", "Gunn"), "");
    const int company = hm_word_find(g->scenario->words[HM_WORDS_TYPES], "company");
    assert_contradiction(g, "units.type", ID("b"), company, "type");
    assert_contradiction(g, "units.losses", ID("b"), 12, "losses");
    assert_contradiction(g, "units.with", ID("b"), ID("iowa"), "with");
    assert_contradiction(g, "units.with", ID("iowa-b"), ID("iowa-a"), "with");
    assert_contradiction(g, "units.with", ID("c"), ID("b"), "with");
    assert_contradiction(g, "units.with", ID("c"), ID("boys"), "with");
    assert_contradiction(g, "units.with", ID("boys"), ID("c"), "with");
    assert_contradiction(g, "units.with", ID("c"), ID("foot"), "active");
    assert_contradiction(g, "units.points-planned", ID("iowa-a"), 1, "with");
    assert_contradiction(g, "units.at", ID("c"), BOX("South"), "at");
}

static void a_route_holds_only_steps_that_its_side_may_take(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), LONE_WITH("b", "squadron", "Elm", ACTIVE), "");
    play(g, "wait a; end; wait b");
    assert_contradiction(g, "units.route", ID("a"), STEP_ENTRAIN, "route");
    assert_contradiction(g, "units.route", ID("a"), STEP_DETRAIN, "route");
    assert_contradiction(g, "units.route", ID("b"), STEP_COLLECT, "route");
    assert_contradiction(g, "units.route", ID("b"), STEP_MOVE + BOX("South"), "route");
    assert_contradiction(g, "units.entering", ID("a"), BOX("Birch"), "entering");
    assert_contradiction(g, "units.replanning", ID("a"), true, "entering");
    assert_contradiction(g, "campaign.sought", 0, BOX("Birch"), "sought");
    assert_contradiction(g, "campaign.dice", 0, 1, "dice");
    assert_contradiction(g, "campaign.kills", 0, 1, "dice");
    assert_contradiction(g, "campaign.round", 0, 1, "dice");
    assert_contradiction(g, "campaign.converging", 0, true, "converging");
    assert_contradiction(g, "boxes.reports", BOX("Yard"), 1, "reports");
}

static void a_path_is_sought_by_a_union_leader_where_one_could_be(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), BYSTANDER, "");
    play(g, "search iowa Mill");
    assert_contradiction(g, "campaign.subject", 0, ID("iowa-a"), "subject");
    assert_contradiction(g, "campaign.subject", 0, ID("far"), "subject");
    assert_contradiction(g, "campaign.sought", 0, BOX("Ash"), "sought");
    assert_contradiction(g, "campaign.sought", 0, BOX("Yard"), "sought");
    assert_contradiction(g, "campaign.confidant", 0, CONFEDERACY, "to-act");
    assert_contradiction(g, "step.faces", 0, 5, "faces");
}

static void a_battle_has_an_attacker_and_only_those_in_its_box(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Ash", ""), FOOT("foot", "Birch", "") BYSTANDER, "");
    play(g, "move iowa Birch; end; end");
    assert_contradiction(g, "campaign.attacker", 0, HM_NOBODY, "attacker");
    assert_contradiction(g, "campaign.confidant", 0, UNION, "to-act");
    assert_contradiction(g, "campaign.round", 0, 7, "round");
    assert_contradiction(g, "units.engaged", ID("far"), true, "engaged");
    assert_contradiction(g, "units.engaged", ID("iowa-a"), false, "with");
    assert_contradiction(g, "units.reported-losses", ID("iowa-a"), 13, "reported-losses");
    assert_contradiction(g, "units.points-planned", ID("iowa"), 3, "points");
    assert_contradiction(g, "units.points-spent", ID("iowa"), 3, "points");
    assert_contradiction(g, "units.entering", ID("iowa"), BOX("Cedar"), "entering");
    fire(g, 0, 0);
    assert_contradiction(g, "campaign.dice", 0, 1, "dice");
    assert_contradiction(g, "campaign.round", 0, 6, "round");
}

static void a_spare_id_may_take_any_type_but_cadets_are_never_the_unions(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), BYSTANDER, "umpire: true");
    play(g, "umpire-add Union squadron Birch; umpire-add Confederacy cadets Gunn");
    const int cadets = hm_word_find(g->scenario->words[HM_WORDS_TYPES], "cadets");
    assert_contradiction(g, "units.type", ID("extra1"), cadets, "type");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_position_that_contradicts_itself_is_unsound),
        GAME_TEST(a_column_that_takes_no_orders_is_unsound_with_any),
        GAME_TEST(an_element_keeps_its_type_and_follows_only_a_leader_that_is_like_it),
        GAME_TEST(a_route_holds_only_steps_that_its_side_may_take),
        GAME_TEST(a_path_is_sought_by_a_union_leader_where_one_could_be),
        GAME_TEST(a_battle_has_an_attacker_and_only_those_in_its_box),
        GAME_TEST(a_spare_id_may_take_any_type_but_cadets_are_never_the_unions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
