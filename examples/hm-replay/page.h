/* A web page of frames, each a picture and the news that led to it. */
#ifndef EXAMPLES_HM_REPLAY_PAGE_H
#define EXAMPLES_HM_REPLAY_PAGE_H

#include "common/text.h"

/* Set `out`, and zero the rest. */
typedef struct page {
    text *out;
    text news;     /* since the last frame, as JSON */
    text previous; /* the last frame's picture */
} page;

void page_begin(page *p, const char *title);
void page_tell(page *p, const hm_events *events);
void page_add_frame(page *p, const text *svg);
void page_end(page *p);

#endif
