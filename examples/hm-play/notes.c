/* What hm-play keeps in a save: one line of the record's notes, as
 * `hm-play players=human,greedy dice=auto`. The other lines may be another host's, and are kept. */
#include "game.h"

#include <string.h>

static bool is_own(const char *line)
{
    return strncmp(line, "hm-play ", strlen("hm-play ")) == 0;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

const char *find_note(const hm_record *record, const char *key)
{
    static text value;
    const char *at = describe_record(record).notes;
    size_t length = strlen(key);
    while (*at && !is_own(at))
        at = next_line(at);
    for (at += strcspn(at, " "); *at == ' '; at += strcspn(at, " \n")) {
        if (strncmp(++at, key, length) == 0 && at[length] == '=') {
            text_cut(&value, 0);
            text_add(&value, "%.*s", (int)strcspn(at + length + 1, " \n"), at + length + 1);
            return value.bytes;
        }
    }
    return NULL;
}

void game_save(game *g)
{
    text notes = {0};
    hm_error error = {.size = sizeof error};
    if (!g->save)
        return;
    for (const char *line = describe_record(g->record).notes; *line; line = next_line(line))
        if (!is_own(line))
            text_add(&notes, "%.*s\n", (int)strcspn(line, "\n"), line);
    for (int side = 0; side < g->info.side_count; side++)
        text_add(&notes, "%s%s",
                 side > 0 ? "," : "hm-play players=", g->seating.players[g->seating.seats[side]]);
    text_add(&notes, " dice=%s", g->manual_dice ? "manual" : "auto");
    for (int i = 0; i < g->info.side_count - FIRST_VIEWER; i++)
        text_add(&notes, "%s%d", i > 0 ? "," : " told=", (int)g->told[i]);
    require(hm_record_set_notes(g->record, notes.bytes));
    text_free(&notes);
    if (g->outer)
        game_save(g->outer);
    else if (hm_record_keep(g->record, g->save, &error) != HM_OK)
        fail("%s", LOCAL_TEXT_OF(hm_error_text_in, &error));
}
