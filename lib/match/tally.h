/* What a tally holds. */
#ifndef HM_MATCH_TALLY_H
#define HM_MATCH_TALLY_H

#include "base/memory.h"

#include <horsemusket/tally.h>

typedef struct hm_tally_entry {
    hm_tally_row row;
    struct hm_tally_entry *next;
} hm_tally_entry;

struct hm_tally {
    hm_arena arena; /* holds the tally itself, and all that it points to */
    hm_tally_info totals;
    hm_tally_entry *rows; /* in order */
    bool *has_shard;      /* by number, in a tally that was made by merging; else NULL */
};

/* A tally of those totals, with its own copy of their texts; or NULL. */
hm_tally *hm_tally_from(const hm_tally_info *totals, const hm_allocator *allocator);

/* Adds to the row of that side and name, which is made if need be. False without memory. */
bool hm_tally_count(hm_tally *tally, hm_tally_row row);

void hm_add_totals(hm_tally_info *whole, const hm_tally_info *part);

#endif
