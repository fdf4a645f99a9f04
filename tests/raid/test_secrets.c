/* Two games that differ only in one side's secrets look the same to the other, byte for byte. */
#include "raid/county.h"

#include "engine/rules.h"

#include <stdio.h>
#include <string.h>

enum {
    UNION,
    CONFEDERACY,
    ROOM = 1 << 18
};

/* All that a side can obtain, as text. */
typedef struct dossier {
    char text[ROOM];
    int32_t length;
} dossier;

#define NOTE(d, write, ...)                                                                        \
    do {                                                                                           \
        (d)->length += write((d)->text + (d)->length, ROOM - (d)->length, __VA_ARGS__);            \
        assert_in_range((d)->length, 0, ROOM - 1);                                                 \
    } while (0)

/* Puts every verb, for every unit, to the whole state, as a server would for its client. */
static void note_answers(dossier *d, const game *g, int side)
{
    for (int verb = HM_OWN_VERBS; verb < hm_verb_count(g->scenario); verb++) {
        const hm_verb_rule *rule = &g->scenario->verbs[verb].rule;
        int units = hm_verb_has(rule, HM_ROLE_UNIT) ? g->scenario->unit_count : 1;
        for (int unit = 0; unit < units; unit++) {
            hm_action action = {side, verb, unit, .count = hm_verb_has(rule, HM_ROLE_COUNT)};
            hm_error error = {0};
            if (hm_check(g->state, &action, &error) != HM_OK)
                NOTE(d, hm_error_text, &error);
        }
    }
    hm_action legal[512];
    int count = hm_legal(legal, 512, g->state);
    for (int i = 0; i < count && i < 512; i++)
        NOTE(d, hm_action_text, g->scenario, &legal[i]);
}

/* Plays the actions, and notes what the viewer hears of them and then knows. */
static void watch(dossier *d, game *g, int viewer, const char *actions)
{
    hm_event event = {0};
    hm_state *view = NULL;
    for (const char *rest = actions; *rest; rest += strspn(rest, ";")) {
        char action[100];
        int length = (int)strcspn(rest, ";");
        snprintf(action, sizeof action, "%.*s", length, rest);
        rest += length;
        play(g, action);
        hm_events_view(g->events, g->events, viewer);
        for (int i = 0; hm_events_get(&event, g->events, i) == HM_OK; i++)
            NOTE(d, hm_message_text, &event.message);
    }
    hm_state_new(&view, g->scenario);
    assert_int_equal(hm_state_view(view, g->state, viewer), HM_OK);
    NOTE(d, hm_state_json, view, NULL, 0);
    for (size_t i = offsetof(hm_state, viewer); i < g->scenario->state_bytes; i++)
        NOTE(d, snprintf, "%02x", ((const unsigned char *)view)[i]);
    hm_state_free(view);
    if (hm_to_act(g->state) == viewer)
        note_answers(d, g, viewer);
}

/* The owner of the secrets must see a difference, or the two games would prove nothing. */
static void assert_kept_from(void **fixture, int outsider, const char *one, const char *other)
{
    const int viewers[] = {outsider, HM_SPECTATOR, 1 - outsider};
    for (int i = 0; i < 3; i++) {
        dossier *d = test_calloc(2, sizeof *d);
        watch(&d[0], begin_bundled(fixture, "raid/horse-soldiers"), viewers[i], one);
        watch(&d[1], begin_bundled(fixture, "raid/horse-soldiers"), viewers[i], other);
        bool is_same = strcmp(d[0].text, d[1].text) == 0;
        test_free(d);
        assert_int_equal(is_same, viewers[i] != 1 - outsider);
    }
}

#define DEALT "roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;roll 1;"
#define REDEALT "roll 9;roll 3;roll 7;roll 1;roll 4;roll 2;roll 6;roll 5;roll 1;roll 3;roll 2;"

static void the_union_cannot_tell_the_counters(void **fixture)
{
    assert_kept_from(fixture, UNION, DEALT, REDEALT);
}

static void the_union_cannot_tell_distant_moves_or_what_they_cost(void **fixture)
{
    assert_kept_from(fixture, UNION, DEALT "move iowa Ripley;end;end",
                     DEALT "move iowa Ripley;end;activate kentucky;activate virginia;"
                           "activate louisiana;activate texas;detach kentucky-a;"
                           "move kentucky Canton;move kentucky Durant;move kentucky Winona;"
                           "entrain virginia;move virginia Scooba;"
                           "move texas Brandon;move texas Morton;end;roll 5");
}

static void the_confederacy_cannot_tell_the_raiders_orders(void **fixture)
{
    assert_kept_from(fixture, CONFEDERACY, DEALT "move iowa Ripley;end",
                     DEALT "join wiard illinois;move illinois Holly Springs;collect illinois;end");
}

static void the_confederacy_cannot_tell_strength_endurance_or_paths(void **fixture)
{
    assert_kept_from(fixture, CONFEDERACY, DEALT "detach iowa-a;move iowa-a Ripley;end;end;end",
                     DEALT "join iowa illinois;move illinois Ripley;wait illinois;wait illinois;"
                           "end;end;search illinois Holly Springs;roll 6;end");
}

static hm_unit seen_by(game *g, int viewer, const char *name)
{
    hm_state *view = NULL;
    hm_unit unit = {0};
    hm_state_new(&view, g->scenario);
    hm_state_view(view, g->state, viewer);
    hm_unit_get(&unit, view, hm_unit_find(g->scenario, name));
    hm_state_free(view);
    return unit;
}

static void an_enemy_is_in_sight_only_while_a_battle_lasts(void **fixture)
{
    game *g = raid(fixture, SQUADRON("a", "Ash"), LONE("b", "company", "Birch") BYSTANDER, "");
    assert_int_equal(seen_by(g, UNION, "b").status, HM_UNIT_HIDDEN);
    play(g, "move a Birch; end; end");
    assert_int_equal(seen_by(g, UNION, "b").place, hm_place_find(g->scenario, "Birch"));
    assert_int_equal(seen_by(g, UNION, "far").status, HM_UNIT_HIDDEN);
    fire(g, 0, 0);
    play(g, "withdraw");
    assert_int_equal(seen_by(g, CONFEDERACY, "a").status, HM_UNIT_HIDDEN);
}

static void a_guess_agrees_with_the_briefing(void **fixture)
{
    game *g = raid(fixture, HORSE("iowa", "Birch", ""), FOOT("foot", "Fort", ACTIVE), "");
    hm_state *view = NULL;
    hm_rng rng;
    hm_rng_seed(&rng, 1);
    play(g, "detach iowa-e; move iowa-e Glen; end; move foot Mill; end; end");
    hm_state_new(&view, g->scenario);
    hm_state_view(view, g->state, UNION);
    hm_state *whole = NULL;
    hm_state_clone(&whole, g->state);
    hm_state_guess(g->state, view, &rng);
    assert_at(g, "foot-c", "Mill");
    hm_state_view(view, whole, CONFEDERACY);
    hm_state_guess(g->state, view, &rng);
    assert_int_equal(unit_named(g, "iowa").place + unit_named(g, "iowa-e").place,
                     hm_place_find(g->scenario, "Birch") + hm_place_find(g->scenario, "Glen"));
    hm_state_free(view);
    hm_state_free(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_union_cannot_tell_the_counters),
        GAME_TEST(the_union_cannot_tell_distant_moves_or_what_they_cost),
        GAME_TEST(the_confederacy_cannot_tell_the_raiders_orders),
        GAME_TEST(the_confederacy_cannot_tell_strength_endurance_or_paths),
        GAME_TEST(an_enemy_is_in_sight_only_while_a_battle_lasts),
        GAME_TEST(a_guess_agrees_with_the_briefing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
