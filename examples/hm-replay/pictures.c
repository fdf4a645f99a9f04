#include "pictures.h"

#include "common/record.h"
#include "page.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* A walk through a record's steps. */
typedef struct reel {
    const hm_record *record;
    int viewer;
    hm_state *state, *view;
    hm_events *events; /* of the present step */
    hm_events *arrows; /* of the last step that had any */
} reel;

static reel reel_of(const hm_record *record, int viewer)
{
    reel r = {.record = record, .viewer = viewer};
    require(hm_state_clone(&r.state, hm_record_state(record)));
    require(hm_state_clone(&r.view, r.state));
    require(hm_events_new(&r.events, hm_state_scenario(r.state)));
    require(hm_events_new(&r.arrows, hm_state_scenario(r.state)));
    return r;
}

static void reel_free(reel *r)
{
    hm_events_free(r->arrows);
    hm_events_free(r->events);
    hm_state_free(r->view);
    hm_state_free(r->state);
}

/* The save of a view cannot be replayed, so it has only its last step. */
static int32_t first_step(const hm_record *record)
{
    hm_record_info info = describe_record(record);
    return hm_state_viewer(hm_record_state(record)) == HM_UMPIRE ? info.first : info.step;
}

/* Gives false for a step in which the viewer saw nothing, or only a die that settled nothing. */
static bool wind_to(reel *r, int32_t step)
{
    hm_event event = {.size = sizeof event};
    bool has_news = false;
    if (hm_state_viewer(r->state) != HM_UMPIRE)
        return false;
    require(hm_record_recall(r->state, r->events, r->record, step));
    require(hm_events_view(r->events, r->events, r->viewer));
    for (int32_t i = 0; hm_events_get(&event, r->events, i) == HM_OK; i++) {
        has_news = has_news || event.kind != HM_EVENT_ROLLED;
        if (hm_events_path(NULL, 0, r->events, i) > 1)
            require(hm_events_view(r->arrows, r->events, HM_UMPIRE));
    }
    return has_news;
}

static void draw(text *svg, reel *r)
{
    require(hm_state_view(r->view, r->state, r->viewer));
    TEXT_WRITE(svg, hm_state_svg, r->view, r->arrows, NULL);
}

void write_picture(text *out, const hm_record *record, int viewer)
{
    reel r = reel_of(record, viewer);
    for (int32_t step = describe_record(record).step;
         step > first_step(record) && hm_events_count(r.arrows) == 0; step--)
        wind_to(&r, step);
    require(hm_state_copy(r.state, hm_record_state(record)));
    draw(out, &r);
    reel_free(&r);
}

void write_page(text *out, const hm_record *record, int viewer)
{
    reel r = reel_of(record, viewer);
    hm_scenario_info info = {.size = sizeof info};
    text svg = {0};
    page p = {.out = out};
    int32_t first = first_step(record), last = describe_record(record).step;
    require(hm_scenario_describe(&info, hm_state_scenario(r.state)));
    page_begin(&p, info.name);
    for (int32_t step = first; step <= last; step++) {
        bool has_news = wind_to(&r, step);
        page_tell(&p, r.events);
        if (!has_news && step != first && step != last)
            continue;
        text_cut(&svg, 0);
        draw(&svg, &r);
        page_add_frame(&p, &svg);
    }
    page_end(&p);
    text_free(&svg);
    reel_free(&r);
}

void write_file(const char *path, const text *contents)
{
    FILE *file = fopen(path, "wb");
    bool is_written = file && fputs(text_string(contents), file) != EOF;
    if ((file && fclose(file) != 0) || !is_written)
        fail("cannot write '%s': %s", path, strerror(errno));
}
