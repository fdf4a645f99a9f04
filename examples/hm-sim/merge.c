/* Putting the parts of a batch together. */
#include "sim.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_PART = 1 << 17 /* bytes */
};

/* Some of the library's messages, in the terms of this program's options. */
static const char *explain(const hm_message *cause)
{
    static const char *const patterns[][2] = {
        {"tally.not-json", "not a part from --shard --json: it is cut short, or is not JSON"},
        {"tally.bad-key", "not a part from --shard --json: '{key}' is missing or wrong"},
        {"tally.other-choice", "its --{what} is not that of the first part"}};
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
        if (strcmp(cause->key, patterns[i][0]) == 0)
            return TEXT_OF(hm_message_format, cause, patterns[i][1]);
    return LOCAL_TEXT_OF(hm_message_text_in, cause);
}

static void add_file(hm_tally **whole, const char *path)
{
    static char line[LONGEST_PART];
    hm_error error = {.size = sizeof error};
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    if (!file)
        fail("%s: %s", path, strerror(errno));
    for (int number = 1, c = 0; c != EOF; number++) {
        int32_t length = 0;
        while (length < LONGEST_PART && (c = getc(file)) != EOF && c != '\n')
            line[length++] = (char)(c ? c : '?');
        if (ferror(file))
            fail("%s: %s", path, strerror(errno));
        if (length > 0 && hm_tally_merge(whole, line, length, &error) != HM_OK)
            fail("%s:%d: %s", file == stdin ? "standard input" : path, number,
                 explain(&error.message));
    }
    if (file != stdin)
        fclose(file);
}

hm_tally *merge_files(const char *const *paths)
{
    hm_tally *whole = NULL;
    hm_tally_info t = {.size = sizeof t};
    while (*paths)
        add_file(&whole, *paths++);
    if (hm_tally_describe(&t, whole) != HM_OK)
        fail("there is no part to merge");
    if (t.missing > 0)
        fail("shard %d/%d is missing", (int)t.missing, (int)t.shards);
    if (t.games < t.planned)
        inform("a part was interrupted, so these are %" PRIu64 " of the %" PRIu64 " games", t.games,
               t.planned);
    return whole;
}
