/* Putting the parts of a batch together. */
#include "part.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LINE = 1 << 17
};

typedef struct merger {
    results whole;
    bool *has_shard; /* NULL until the first part says how many there are */
} merger;

/* The name of something in which two parts differ, or NULL if they are of one batch. */
static const char *difference(const results *a, const results *b)
{
    if (a->fingerprint != b->fingerprint || a->sides.count != b->sides.count)
        return "scenario";
    for (int i = 0; i < a->players.count; i++)
        if (strcmp(text_string(&a->players.names[i]), text_string(&b->players.names[i])) != 0)
            return "--players";
    if (a->seed != b->seed)
        return "--seed";
    if (a->planned != b->planned)
        return "--games";
    if (a->swap != b->swap)
        return "--swap";
    return a->shards != b->shards ? "number of shards" : NULL;
}

static void add_part(merger *m, const text *line, const char *where)
{
    results part = part_read(line, where);
    if (!m->has_shard) {
        m->whole = part;
        m->has_shard = reallocate(NULL, (size_t)part.shards, sizeof(bool));
        memset(m->has_shard, 0, (size_t)part.shards * sizeof(bool));
        m->has_shard[part.shard - 1] = true;
        return;
    }
    if (difference(&m->whole, &part))
        fail("%s: its %s is not that of the first part", where, difference(&m->whole, &part));
    if (m->has_shard[part.shard - 1])
        fail("%s: shard %" PRIu64 "/%" PRIu64 " comes twice", where, part.shard, part.shards);
    m->has_shard[part.shard - 1] = true;
    results_add(&m->whole, &part);
    results_free(&part);
}

static void add_file(merger *m, const char *path)
{
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "r");
    text line = {0}, where = {0};
    if (!file)
        fail("%s: %s", path, strerror(errno));
    for (int number = 1, c = 0; c != EOF; number++) {
        text_cut(&line, 0);
        text_cut(&where, 0);
        text_add(&where, "%s:%d", file == stdin ? "standard input" : path, number);
        while (line.length < LONGEST_LINE && (c = getc(file)) != EOF && c != '\n')
            text_add(&line, "%c", c ? c : '?');
        if (ferror(file))
            fail("%s: %s", path, strerror(errno));
        if (line.length > 0)
            add_part(m, &line, text_string(&where));
    }
    text_free(&line);
    text_free(&where);
    if (file != stdin)
        fclose(file);
}

results results_merge(const char *const *paths, int count)
{
    merger m = {0};
    for (int i = 0; i < count; i++)
        add_file(&m, paths[i]);
    if (!m.has_shard)
        fail("there is no part to merge");
    for (uint64_t i = 0; i < m.whole.shards; i++)
        if (!m.has_shard[i])
            fail("shard %" PRIu64 "/%" PRIu64 " is missing", i + 1, m.whole.shards);
    free(m.has_shard);
    m.whole.shard = m.whole.shards = 0;
    return m.whole;
}
