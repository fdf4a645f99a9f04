#include "common/narration.h"

#include "common/terminal.h"

#include <string.h>

/* Phases are headings, and the working of a roll lies under the action that caused it. */
static const char *lead_of(int32_t kind)
{
    switch (kind) {
    case HM_EVENT_PHASE:
    case HM_EVENT_ENDED:
        return "-- ";
    case HM_EVENT_DICE:
    case HM_EVENT_MODIFIER:
    case HM_EVENT_ROLLED:
    case HM_EVENT_OUTCOME:
        return "     ";
    default:
        return "   ";
    }
}

/* Whether a die can join those on the last line, as in `rolled 4, 2, 6`. */
static bool joins_last_line(const text *news, const hm_event *event)
{
    static const char start[] = "     rolled ";
    int32_t line = news->length - 1;
    while (line > 0 && news->bytes[line - 1] != '\n')
        line--;
    return line >= 0 && strcmp(event->message.key, "game.rolled") == 0 &&
           strncmp(news->bytes + line, start, strlen(start)) == 0;
}

/* Whether two simultaneous events say the same thing of different units. */
static bool is_echo(const hm_event *first, const hm_event *other)
{
    hm_arg one = {.size = sizeof one}, two = {.size = sizeof two};
    if (first->unit == HM_NONE || other->group != first->group ||
        strcmp(other->message.key, first->message.key) != 0)
        return false;
    for (int32_t i = 0; hm_message_arg(&one, &first->message, i) == HM_OK; i++)
        if (hm_message_arg(&two, &other->message, i) != HM_OK ||
            (strcmp(one.name, "unit") != 0 && strcmp(one.text, two.text) != 0))
            return false;
    return true;
}

/* How many events after this one can share its line. A few are better told in full. */
static int32_t count_echoes(const hm_events *events, int32_t index, const hm_event *event)
{
    enum {
        FEWEST_FOLDED = 3
    };
    hm_event other = {.size = sizeof other};
    int32_t count = 0;
    while (hm_events_get(&other, events, index + count + 1) == HM_OK && is_echo(event, &other))
        count++;
    return count < FEWEST_FOLDED ? 0 : count;
}

void write_narration(text *news, const hm_events *events, const hm_state *state)
{
    (void)state;
    hm_event event = {.size = sizeof event};
    for (int32_t i = 0; hm_events_get(&event, events, i) == HM_OK; i++) {
        if (joins_last_line(news, &event)) {
            text_cut(news, news->length - 1);
            text_add(news, ", %d\n", (int)event.value);
            continue;
        }
        text_add(news, "%s", lead_of(event.kind));
        TEXT_WRITE(news, hm_message_text, &event.message);
        int32_t echoes = count_echoes(events, i, &event);
        if (echoes > 0)
            text_add(news, " (likewise %d more)", (int)echoes);
        text_add(news, "\n");
        i += echoes;
    }
}

int count_lines(const text *news)
{
    int count = 0;
    for (int32_t i = 0; i < news->length; i++)
        count += news->bytes[i] == '\n';
    return count;
}

void tell_news(text *news)
{
    enum {
        HANGING_INDENT = 7
    };
    for (int32_t start = 0; start < news->length;) {
        char *line = news->bytes + start;
        size_t length = strcspn(line, "\n");
        line[length] = '\0';
        print_wrapped(line, HANGING_INDENT);
        start += (int32_t)length + 1;
    }
    text_cut(news, 0);
}
