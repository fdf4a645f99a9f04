#include "odds/summary.h"

#include "engine/scratch.h"
#include "odds/common_events.h"
#include "odds/explore.h"
#include "odds/messages.h"

#include <string.h>

typedef struct summary {
    const hm_odds *odds;
    const hm_chain_node *node;
    const hm_state *state;
    hm_listener *hear;
    void *context;
    int parts;
} summary;

static void say(summary *s, uint32_t witnesses, const hm_raw_message *message)
{
    s->hear(s->context, witnesses, message);
    s->parts++;
}

/* In a game with secrets, what is read from a whole state is for the umpire alone. */
static void say_of_state(summary *s, const hm_raw_message *message)
{
    say(s, s->state->scenario->rules->may_know ? 0 : HM_EVERYONE, message);
}

static const hm_logged *told_at(const hm_odds *odds, const hm_chain_node *node, int index)
{
    return &odds->events.items[odds->told.items[node->told.first + index]];
}

static const hm_chain_node *outcome_node(const hm_odds *odds, int outcome)
{
    return &odds->nodes.items[odds->outcomes.items[outcome].node];
}

static bool is_told_by_every_outcome(const hm_odds *odds, const hm_logged *event)
{
    for (int outcome = 0; outcome < odds->outcomes.count; outcome++) {
        const hm_chain_node *node = outcome_node(odds, outcome);
        int at = 0;
        while (at < node->told.count && !hm_odds_same_event(told_at(odds, node, at), event))
            at++;
        if (at == node->told.count)
            return false;
    }
    return true;
}

static void say_events(summary *s)
{
    for (int i = 0; i < s->node->told.count; i++) {
        const hm_logged *event = told_at(s->odds, s->node, i);
        if (event->message.says->use != HM_EVENT_PHASE)
            say(s, event->witnesses, &event->message);
    }
}

/* A phase's heading stands only for an action that does nothing else. Otherwise the news is whose
 * phase follows, and only if it might not have. */
static void say_next_phase(summary *s)
{
    const bool is_certain = s->odds->outcomes.count == 1;
    const hm_logged *last = NULL;
    for (int i = 0; i < s->node->told.count; i++) {
        const hm_logged *event = told_at(s->odds, s->node, i);
        if (event->message.says->use == HM_EVENT_PHASE)
            last = event;
    }
    if (!last || (!is_certain && is_told_by_every_outcome(s->odds, last)))
        return;
    if (is_certain && s->parts == 0)
        say(s, last->witnesses, &last->message);
    else if (hm_wording_has(last->message.says, "side"))
        say(s, last->witnesses, &HM_MESSAGE(PLAYS_NEXT, .side = last->message.side));
}

static bool is_about(const hm_raw_message *message, int object, int index)
{
    bool has_unit = hm_wording_has(message->says, "unit");
    if (object == HM_OBJECT_UNIT)
        return has_unit && message->unit == index;
    if (object == HM_OBJECT_SIDE)
        return !has_unit && hm_wording_has(message->says, "side") && message->side == index;
    if (object == HM_OBJECT_PLACE)
        return hm_wording_has(message->says, "place") && message->place == index;
    return true;
}

static bool was_told(const summary *s, int kind, int object, int index)
{
    for (int i = 0; i < s->node->told.count; i++) {
        const hm_raw_message *message = &told_at(s->odds, s->node, i)->message;
        if (message->says->use == kind && is_about(message, object, index))
            return true;
    }
    return false;
}

static const hm_wording *change_of_pose(const hm_pose *before, const hm_pose *after)
{
    if (after->status != before->status && after->status != HM_UNIT_IN_PLAY)
        return after->status == HM_UNIT_LOST ? ENDS_LOST : ENDS_OFF_TABLE;
    if (after->at.x != before->at.x || after->at.y != before->at.y)
        return after->place != HM_NONE ? ENDS_IN_PLACE : ENDS_AT_POINT;
    return after->facing != before->facing ? ENDS_FACING : NULL;
}

static void say_poses(summary *s)
{
    for (int unit = 0; unit < s->state->scenario->unit_count; unit++) {
        hm_pose before = hm_pose_of(s->odds->root, unit), after = hm_pose_of(s->state, unit);
        const hm_wording *change = change_of_pose(&before, &after);
        if (change && !was_told(s, change->use, HM_OBJECT_UNIT, unit) &&
            !was_told(s, HM_EVENT_ENTERED, HM_OBJECT_UNIT, unit))
            say_of_state(s,
                         &HM_MESSAGE(change, .side = after.side, .unit = unit, .place = after.place,
                                     .point = after.at, .facing = after.facing));
    }
}

/* A finished game is left out, since it clears what the others keep. */
void hm_odds_mark_variation(hm_odds *odds)
{
    unsigned char *marks = (unsigned char *)odds->variation;
    const unsigned char *first = (unsigned char *)odds->first, *other = (unsigned char *)odds->work;
    size_t bytes = odds->scenario->state_bytes;
    bool has_first = false;
    memset(marks, 0, bytes);
    for (int outcome = 0; outcome < odds->outcomes.count; outcome++) {
        hm_odds_unpack(odds->work, odds, odds->outcomes.items[outcome].node);
        if (hm_is_over(odds->work))
            continue;
        if (!has_first)
            memcpy(odds->first, other, bytes);
        has_first = true;
        for (size_t i = 0; i < bytes; i++)
            marks[i] |= first[i] ^ other[i];
    }
    memcpy(odds->work, odds->root, bytes);
}

/* Whether the dice have a say in a value, rather than its changing whatever they show. */
static bool varies(const summary *s, const hm_cursor *at)
{
    return hm_value_at(s->odds->variation, at) != 0;
}

/* Markers that come off as a turn or phase begins, and whose turn it is, go without saying. */
static bool follows_from_new_phase(const summary *s, const hm_cursor *at)
{
    return was_told(s, HM_EVENT_PHASE, HM_OBJECT_GAME, 0) &&
           (at->block->object == HM_OBJECT_GAME ||
            hm_value_at(s->state, at) == hm_ordinary_value(at->field));
}

static bool is_news(const summary *s, const hm_cursor *at)
{
    int object = at->block->object;
    if (!(at->field->flags & HM_SHOWN) || object == HM_NONE ||
        hm_value_at(s->state, at) == hm_value_at(s->odds->root, at))
        return false;
    if (object == HM_OBJECT_UNIT && hm_pose_of(s->state, at->index).status != HM_UNIT_IN_PLAY)
        return false;
    if (object == HM_OBJECT_SIDE && was_told(s, HM_EVENT_OUTCOME, object, at->index))
        return false;
    int kind = object == HM_OBJECT_PLACE ? HM_EVENT_FEATURE : HM_EVENT_CHANGED;
    return !was_told(s, kind, object, at->index) && !follows_from_new_phase(s, at) && varies(s, at);
}

/* The word or name for a value, or NULL for one that is a number. */
static const char *word_for(const hm_scenario *scenario, const hm_field *field, int32_t value)
{
    const hm_words *words = NULL;
    switch (field->type) {
    case HM_VALUE_FLAG:
        return value ? "yes" : "no";
    case HM_VALUE_WORD:
        words = &scenario->words[field->words];
        break;
    case HM_VALUE_SIDE:
        words = &scenario->names.sides;
        break;
    case HM_VALUE_UNIT:
        words = &scenario->names.units;
        break;
    case HM_VALUE_PLACE:
        words = &scenario->names.places;
        break;
    default:
        return NULL;
    }
    return value >= 0 ? words->items[value] : "none";
}

static void say_attributes(summary *s)
{
    const hm_wording *const numbers[] = {GAME_NUMBER, SIDE_NUMBER, UNIT_NUMBER, PLACE_NUMBER};
    const hm_wording *const words[] = {GAME_WORD, SIDE_WORD, UNIT_WORD, PLACE_WORD};
    const hm_wording *const names[] = {GAME_NAME, SIDE_NAME, UNIT_NAME, PLACE_NAME};
    const hm_scenario *scenario = s->state->scenario;
    for (hm_cursor at = {0}; hm_next_value(scenario, &at);) {
        if (at.field->type == HM_VALUE_LENGTH || at.field->type == HM_VALUE_ANGLE ||
            !is_news(s, &at))
            continue;
        int32_t value = hm_value_at(s->state, &at);
        const char *word = word_for(scenario, at.field, value);
        bool is_keyword =
            at.field->type == HM_VALUE_FLAG || at.field->type == HM_VALUE_WORD || value < 0;
        const hm_wording *const *kind = !word ? numbers : is_keyword ? words : names;
        say_of_state(s, &HM_MESSAGE(kind[at.block->object], .side = at.index, .unit = at.index,
                                    .place = at.index, .values = {value},
                                    .words = {at.field->name, word}));
    }
}

static void summarise(summary s)
{
    const hm_state *state = s.state;
    say_events(&s);
    say_poses(&s);
    if (hm_is_over(state)) {
        say(&s, HM_EVERYONE,
            &HM_MESSAGE(state->scenario->endings[state->ending], .side = state->winner));
        return;
    }
    say_attributes(&s);
    say_next_phase(&s);
    if (s.parts == 0) {
        hm_question next = hm_question_of(state);
        say(&s, next.witnesses, &next.prompt);
    }
}

bool hm_odds_summarise(const hm_odds *odds, int outcome, hm_listener *hear, void *context)
{
    hm_small_state room;
    hm_state *after = hm_borrow_state(&room, odds->scenario);
    if (!after)
        return false;
    hm_odds_unpack(after, odds, odds->outcomes.items[outcome].node);
    summarise((summary){odds, outcome_node(odds, outcome), after, hear, context, 0});
    hm_return_state(&room, after);
    return true;
}
