#include "notes.h"

#include <string.h>

static const char own_mark[] = "hm-play ";

static bool is_own(const char *line)
{
    return strncmp(line, own_mark, strlen(own_mark)) == 0;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

bool notes_find(text *value, const hm_record *record, const char *key)
{
    const char *at = describe_record(record).notes;
    size_t length = strlen(key);
    while (*at && !is_own(at))
        at = next_line(at);
    for (at += strcspn(at, " "); *at == ' '; at += strcspn(at, " \n")) {
        if (strncmp(++at, key, length) == 0 && at[length] == '=') {
            at += length + 1;
            text_add(value, "%.*s", (int)strcspn(at, " \n"), at);
            return true;
        }
    }
    return false;
}

void notes_write(hm_record *record, const char *settings)
{
    text notes = {0};
    for (const char *line = describe_record(record).notes; *line; line = next_line(line))
        if (!is_own(line))
            text_add(&notes, "%.*s\n", (int)strcspn(line, "\n"), line);
    text_add(&notes, "hm-play%s", settings);
    require(hm_record_set_notes(record, text_string(&notes)));
    text_free(&notes);
}
