/* A game as a web page of frames, each the news of a step and the lines of the picture that it
 * changed. */
#include "base/sized.h"
#include "engine/scenario.h"
#include "render/html/packing.h"
#include "render/html/page.h"
#include "render/reel.h"

#include <horsemusket/render.h>
#include <horsemusket/state.h>

#include <string.h>

enum {
    FARTHEST_LINE = 80, /* that is looked for in the last frame */
    NEWS_BYTES = 4096
};

/* SVG, with a terminator in place of each line break. */
typedef struct picture {
    char *text;
    int32_t length, capacity;
} picture;

static bool draw(picture *p, hm_reel *reel, const hm_allocator *allocator,
                 const hm_language *language)
{
    const hm_state *view = hm_reel_view(reel);
    while ((p->length = hm_state_svg_in(p->text, p->capacity, view, reel->arrows, NULL,
                                        language)) >= p->capacity) {
        hm_release(allocator, p->text);
        p->capacity = p->length < INT32_MAX / 2 ? 2 * p->length : 0;
        p->text = p->capacity > 0 ? hm_allocate(allocator, (size_t)p->capacity, 1) : NULL;
        if (!p->text)
            return false;
    }
    if (!p->text)
        return false;
    for (char *end = strchr(p->text, '\n'); end; end = strchr(end + 1, '\n'))
        *end = '\0';
    return true;
}

/* A line of the last picture. */
typedef struct mark {
    int32_t offset, number;
} mark;

/* Moves the mark past the next line that is the same as this one, if there is one not far on. Many
 * counters look alike, so beyond the very next two it must also be followed by the same line. */
static bool find_line(mark *m, const picture *last, const char *line)
{
    const size_t length = strlen(line) + 1;
    for (mark at = *m; at.offset < last->length && at.number < m->number + FARTHEST_LINE;) {
        const char *old = last->text + at.offset;
        at = (mark){at.offset + (int32_t)strlen(old) + 1, at.number + 1};
        if (strcmp(old, line) == 0 &&
            (at.number <= m->number + 2 || strcmp(old + length, line + length) == 0)) {
            *m = at;
            return true;
        }
    }
    return false;
}

static void pack_picture(hm_packer *packer, const picture *now, const picture *last)
{
    mark m = {0, 0};
    int kept = 0;
    for (const char *line = now->text; line < now->text + now->length; line += strlen(line) + 1) {
        int next = m.number;
        bool is_old = find_line(&m, last, line), skips = m.number > next + 1;
        if (kept > 0 && (!is_old || skips)) {
            hm_pack_count(packer, HM_KEEP, kept);
            kept = 0;
        }
        if (skips)
            hm_pack_count(packer, HM_SKIP, m.number - next - 1);
        if (!is_old)
            hm_pack_line(packer, HM_DRAW, line);
        kept += is_old;
    }
    hm_pack_count(packer, HM_END_FRAME, kept);
}

/* False if the viewer saw nothing, or only a die that settled nothing. */
static bool pack_news(hm_packer *packer, const hm_events *events, const hm_language *language)
{
    hm_event event = {.size = sizeof event};
    bool has_news = false;
    for (int i = 0; hm_events_get(&event, events, i) == HM_OK; i++) {
        if (hm_is_bookkeeping(&event))
            continue;
        char news[NEWS_BYTES];
        bool is_heading = event.kind == HM_EVENT_PHASE || event.kind == HM_EVENT_ENDED;
        hm_message_text_in(news, sizeof news, &event.message, language);
        hm_pack_line(packer, is_heading ? HM_TELL_HEADING : HM_TELL_NEWS, news);
        has_news = has_news || event.kind != HM_EVENT_ROLLED;
    }
    return has_news;
}

/* A last step of which the viewer saw nothing gets no frame, which would tell them of it. */
static bool pack_frames(hm_packer *packer, hm_reel *reel, const hm_language *language)
{
    const hm_allocator *allocator = &packer->arena.allocator;
    picture now = {0}, last = {0};
    size_t framed = 0; /* how much had been written as the last frame ended */
    bool fits = true;
    for (int step = reel->first; fits && step <= reel->last; step++) {
        hm_reel_wind(reel, step);
        if (!pack_news(packer, reel->events, language) && step != reel->first && step != reel->last)
            continue;
        fits = draw(&now, reel, allocator, language);
        if (fits && (packer->writer.length > framed || !last.text || now.length != last.length ||
                     memcmp(now.text, last.text, (size_t)now.length) != 0))
            pack_picture(packer, &now, &last);
        framed = packer->writer.length;
        picture spare = last;
        last = now;
        now = spare;
    }
    hm_release(allocator, now.text);
    hm_release(allocator, last.text);
    return fits && !packer->arena.exhausted;
}

int32_t hm_record_html(char *buffer, int32_t capacity, const hm_record *record, int32_t viewer,
                       const hm_language *language)
{
    hm_reel reel;
    hm_packer packer = {.writer = hm_writer_on(buffer, capacity)};
    if (!hm_is_buffer(buffer, capacity) || !hm_is_language(language))
        return HM_ERROR_ARGUMENT;
    hm_status status = hm_reel_open(&reel, record, viewer);
    if (status == HM_OK) {
        const hm_scenario *scenario = hm_state_scenario(reel.state);
        packer.arena.allocator = *hm_allocator_of(scenario);
        hm_put_page_head(&packer.writer, language);
        hm_put_script_string(&packer.writer, scenario->name);
        hm_put(&packer.writer, ";\nconst packed = [\"");
        status = pack_frames(&packer, &reel, language) ? HM_OK : HM_ERROR_MEMORY;
        hm_put(&packer.writer, hm_page_tail);
        packer.writer.length = status == HM_OK ? packer.writer.length : 0;
        hm_writer_end(&packer.writer);
    }
    hm_arena_free(&packer.arena);
    hm_reel_close(&reel);
    return status ? status : hm_writer_end(&packer.writer);
}
