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
        text_add(news, "\n");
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
