/* Events as lines for a person. */
#include "base/sized.h"
#include "render/messages.h"
#include "render/reel.h"

#include <horsemusket/render.h>
#include <horsemusket/state.h>
#include <horsemusket/table.h>

#include <string.h>

enum {
    FEWEST_FOLDED = 3, /* echoes; so few are better told in full */
    ACTION_BYTES = 1024
};

/* A line is ended only when the next begins, since another die may join it: `rolled 4, 2, 6`. */
typedef struct story {
    hm_writer writer;
    const hm_language *language;
    bool ends_in_dice;
} story;

static void end_line(story *s)
{
    hm_put(&s->writer, s->writer.length > 0 ? "\n" : "");
}

/* Whether two simultaneous events say the same thing of different units. */
static bool is_echo(const hm_event *first, const hm_event *other)
{
    hm_arg one = {.size = sizeof one}, two = {.size = sizeof two};
    if (first->unit == HM_NONE || other->group != first->group ||
        strcmp(other->message.key, first->message.key) != 0)
        return false;
    for (int i = 0; hm_message_arg(&one, &first->message, i) == HM_OK; i++)
        if (hm_message_arg(&two, &other->message, i) != HM_OK ||
            (strcmp(one.name, "unit") != 0 && strcmp(one.text, two.text) != 0))
            return false;
    return true;
}

/* Phases are headings, and the working of a roll lies under the action that caused it. */
static void tell(story *s, const hm_events *events)
{
    hm_event event = {.size = sizeof event}, other = {.size = sizeof other};
    for (int i = 0; hm_events_get(&event, events, i) == HM_OK; i++) {
        if (hm_is_bookkeeping(&event))
            continue;
        if (s->ends_in_dice && strcmp(event.message.key, "game.rolled") == 0) {
            hm_put(&s->writer, ", ");
            hm_put_number(&s->writer, event.value);
            continue;
        }
        bool is_heading = event.kind == HM_EVENT_PHASE || event.kind == HM_EVENT_ENDED;
        bool is_working = event.kind >= HM_EVENT_DICE && event.kind <= HM_EVENT_OUTCOME;
        s->ends_in_dice = is_working && strncmp(hm_english_of(&event.message), "rolled ", 7) == 0;
        end_line(s);
        hm_put(&s->writer, is_heading ? "-- " : is_working ? "     " : "   ");
        hm_put_message_in(&s->writer, &event.message, s->language);
        int echoes = 0;
        while (hm_events_get(&other, events, i + echoes + 1) == HM_OK && is_echo(&event, &other))
            echoes++;
        if (echoes >= FEWEST_FOLDED) {
            hm_put_char(&s->writer, ' ');
            hm_put(&s->writer, HM_LABEL_IN(s->language, LABEL_LIKEWISE, .values = {echoes}));
            i += echoes;
        }
    }
}

/* A view has no events to tell, as they take the whole state to work out. */
static void list_actions(story *s, const hm_record *record, int step)
{
    const hm_state *view = hm_record_state(record);
    for (hm_action action; hm_record_action(&action, record, step) == HM_OK; step++) {
        hm_side side = {.size = sizeof side, .name = HM_WORD_IN(s->language, "dice")};
        char text[ACTION_BYTES];
        hm_side_get(&side, view, action.actor);
        hm_action_text(text, sizeof text, hm_state_scenario(view), &action);
        end_line(s);
        hm_put(&s->writer, "   ");
        hm_put(&s->writer, side.name);
        hm_put(&s->writer, ": ");
        hm_put(&s->writer, text);
    }
}

int32_t hm_events_story(char *buffer, int32_t capacity, const hm_events *events,
                        const hm_language *language)
{
    if (!hm_is_buffer(buffer, capacity) || !hm_is_language(language) || !events)
        return HM_ERROR_ARGUMENT;
    story s = {.writer = hm_writer_on(buffer, capacity), .language = language};
    tell(&s, events);
    end_line(&s);
    return hm_writer_end(&s.writer);
}

int32_t hm_record_story(char *buffer, int32_t capacity, const hm_record *record, int32_t viewer,
                        int32_t step, const hm_language *language)
{
    hm_reel reel;
    story s = {.writer = hm_writer_on(buffer, capacity), .language = language};
    bool is_whole = hm_state_viewer(hm_record_state(record)) == HM_UMPIRE;
    hm_status status = hm_reel_open(&reel, record, viewer);
    if (!hm_is_buffer(buffer, capacity) || !hm_is_language(language) ||
        step < (is_whole ? reel.first : 0) || step > reel.last)
        status = HM_ERROR_ARGUMENT;
    if (status == HM_OK && !is_whole)
        list_actions(&s, record, step);
    for (; status == HM_OK && is_whole && step < reel.last; step++) {
        hm_reel_wind(&reel, step + 1);
        tell(&s, reel.events);
    }
    hm_reel_close(&reel);
    end_line(&s);
    return status == HM_OK ? hm_writer_end(&s.writer) : status;
}
