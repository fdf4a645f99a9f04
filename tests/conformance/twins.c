#include "conformance/twins.h"

#include "conformance/walk.h"
#include "record/record.h"
#include "record/secrets.h"

#include <string.h>

enum {
    ONE_IN_FOR_A_PASS = 6, /* or a turn with many legal actions would never end */
    NEWS_BYTES = 1 << 14
};

/* One game, and what the viewer would learn from a step that is being tried in it. */
typedef struct twin {
    hm_record *record;
    hm_state *view, *next_view;
    hm_events *events;
    hm_action action;
    bool is_seen;
    char news[NEWS_BYTES];
} twin;

static bool try_step(twin *t, const hm_action *action, int viewer)
{
    const hm_state *state = t->record->state;
    if (hm_apply(t->next_view, state, action, t->events, NULL) != HM_OK)
        return false;
    t->action = *action;
    t->is_seen = hm_sees_action(state, action, viewer);
    hm_state_view(t->view, state, viewer);
    hm_state_view(t->next_view, t->next_view, viewer);
    hm_events_view(t->events, t->events, viewer);
    hm_event event = {0};
    int length = 0;
    t->news[0] = '\0';
    for (int i = 0; hm_events_get(&event, t->events, i) == HM_OK; i++) {
        length += hm_message_text(t->news + length, NEWS_BYTES - length, &event.message);
        assert_in_range(length, 0, NEWS_BYTES - 1);
    }
    return true;
}

static void take_step(twin *t)
{
    assert_int_equal(hm_record_apply(t->record, &t->action, NULL, NULL), HM_OK);
}

static hm_action draw(const hm_state *state, hm_rng *rng)
{
    hm_action action = {0};
    if (hm_rng_below(rng, ONE_IN_FOR_A_PASS) == 0)
        for (int verb = HM_OWN_VERBS; verb < state->scenario->verb_count; verb++) {
            action = (hm_action){.actor = state->to_act, .verb = verb};
            if (state->scenario->verbs[verb].rule.intent == HM_INTENT_PASS &&
                hm_check(state, &action, NULL) == HM_OK)
                return action;
        }
    hm_pick(&action, state, rng);
    return action;
}

/* A step of which the viewer learns nothing is taken alone. Any other needs its like in the twin.
 */
static void try_together(twin *one, twin *other, int viewer, hm_rng *rng)
{
    hm_action action = draw(one->record->state, rng);
    assert_true(try_step(one, &action, viewer));
    if (!one->is_seen && !one->news[0] && same_bytes(one->view, one->next_view)) {
        take_step(one);
        return;
    }
    if (!one->is_seen && hm_rng_below(rng, 2) == 0)
        action = draw(other->record->state, rng);
    if (try_step(other, &action, viewer) && one->is_seen == other->is_seen &&
        strcmp(one->news, other->news) == 0 && same_bytes(one->next_view, other->next_view)) {
        take_step(one);
        take_step(other);
    }
}

static void open_twin(twin *t, const hm_state *start, int viewer, bool is_guessed, hm_rng *rng)
{
    const hm_scenario *scenario = start->scenario;
    assert_int_equal(hm_state_clone(&t->view, start), HM_OK);
    assert_int_equal(hm_state_new(&t->next_view, scenario), HM_OK);
    assert_int_equal(hm_events_new(&t->events, scenario), HM_OK);
    if (is_guessed) {
        assert_int_equal(hm_state_view(t->view, start, viewer), HM_OK);
        assert_int_equal(hm_state_guess(t->view, t->view, rng), HM_OK);
    }
    t->record = hm_record_from(t->view);
    assert_int_equal(hm_record_set_seed(t->record, hm_rng_next(rng)), HM_OK);
    assert_int_equal(hm_record_set_notes(t->record, is_guessed ? "guessed" : "real"), HM_OK);
    for (int side = 0; side < scenario->side_count; side++)
        assert_int_equal(hm_record_set_orders(t->record, side,
                                              is_guessed && side != viewer ? "" : "bot any", NULL),
                         HM_OK);
}

void play_twins(hm_record *twins[2], const hm_state *start, int viewer, int tries, hm_rng *rng)
{
    twin *pair = test_calloc(2, sizeof *pair);
    for (int i = 0; i < 2; i++)
        open_twin(&pair[i], start, viewer, i == 1, rng);
    for (int i = 0; i < tries && !hm_is_over(pair->record->state); i++) {
        const uint32_t leader = hm_rng_below(rng, 2);
        try_together(&pair[leader], &pair[1 - leader], viewer, rng);
    }
    for (int i = 0; i < 2; i++) {
        twins[i] = pair[i].record;
        hm_events_free(pair[i].events);
        hm_state_free(pair[i].next_view);
        hm_state_free(pair[i].view);
    }
    test_free(pair);
}
