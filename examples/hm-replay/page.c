/* From one frame to the next only a few lines of the picture change. So a frame is a list of new
 * lines, as strings, and of runs of the last frame's lines, as [first, count]. */
#include "page.h"

#include <string.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width, initial-scale=1'>\n<title>Battle</title>\n"
    "<style>\n"
    "body { margin: 0; height: 100vh; display: grid; grid-template: 1fr auto / 1fr 22em;\n"
    "  background: #fbf8f0; color: #2b2620; font: 14px/1.45 Verdana, 'DejaVu Sans', sans-serif }\n"
    "#picture { min-width: 0; min-height: 0 } #picture > svg { width: 100%; height: 100% }\n"
    "#story { grid-area: 1 / 2 / 3; overflow: auto; border-left: 1px solid #d8d1bd }\n"
    "#story > div { padding: .15em 1em; cursor: pointer } #story > div:hover { background: #f0ead6 "
    "}\n"
    "#story > .now, #story > .now:hover { background: #ffe9a3 } .now ~ div { color: #857c6b }\n"
    "#story b { display: block; margin-top: .6em }\n"
    "nav { display: flex; gap: .6em; padding: .6em 1em; align-items: center } nav input { flex: 1 "
    "}\n"
    "@media (max-width: 800px) { body { grid-template: 3fr auto 2fr / 1fr } #story { grid-area: 3 "
    "/ 1 } }\n"
    "</style>\n"
    "<div id=picture><noscript>This page needs JavaScript.</noscript></div>\n"
    "<nav><button id=back aria-label=Back>&#9664;</button><button id=play>Play</button>"
    "<button id=forward aria-label=Forward>&#9654;</button>"
    "<input id=slider type=range min=0 aria-label=Step><span id=counter></span></nav>\n"
    "<div id=story></div>\n<script>\n";

static const char tail[] =
    "];\n"
    "const part = id => document.getElementById(id);\n"
    "let lines = [], now = 0, timer = 0;\n"
    "const pictures = steps.map(([news, changes]) =>\n"
    "  lines = changes.flatMap(c => Array.isArray(c) ? lines.slice(c[0], c[0] + c[1]) : c));\n"
    "const entries = steps.map(([news], step) => {\n"
    "  const entry = part('story').appendChild(document.createElement('div'));\n"
    "  news.forEach(([isHeading, text], i) => {\n"
    "    const line = entry.appendChild(document.createElement(isHeading ? 'b' : 'span'));\n"
    "    line.textContent = (i && !isHeading && !news[i - 1][0] ? '; ' : '') + text;\n"
    "  });\n"
    "  if (!step && !news.length) entry.textContent = 'The game begins.';\n"
    "  entry.onclick = () => show(step);\n"
    "  return entry;\n"
    "});\n"
    "function show(step) {\n"
    "  entries[now].className = '';\n"
    "  now = Math.max(0, Math.min(step, steps.length - 1));\n"
    "  entries[now].className = 'now';\n"
    "  entries[now].scrollIntoView({block: 'nearest'});\n"
    "  part('picture').innerHTML = pictures[now].join('');\n"
    "  part('slider').value = now;\n"
    "  part('counter').textContent = `${now} / ${steps.length - 1}`;\n"
    "  if (timer && now == steps.length - 1) toggle();\n"
    "}\n"
    "function toggle() {\n"
    "  timer = timer ? clearInterval(timer) : setInterval(() => show(now + 1), 400);\n"
    "  part('play').textContent = timer ? 'Pause' : 'Play';\n"
    "}\n"
    "part('play').onclick = toggle;\n"
    "part('back').onclick = () => show(now - 1);\n"
    "part('forward').onclick = () => show(now + 1);\n"
    "part('slider').max = steps.length - 1;\n"
    "part('slider').oninput = event => show(+event.target.value);\n"
    "onkeydown = event => {\n"
    "  const step = {ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: Infinity}[event.key];\n"
    "  if (step !== undefined) { event.preventDefault(); show(step); }\n"
    "};\n"
    "(onhashchange = () => show(parseInt(location.hash.slice(1)) || 0))();\n"
    "</script>\n</html>\n";

/* A JSON string with no `<`, so that no name can end the script. */
static void add_string(text *out, const char *start, size_t length)
{
    text raw = {0}, json = {0};
    text_add(&raw, "%.*s", (int)length, start);
    TEXT_WRITE(&json, hm_string_json, text_string(&raw));
    for (const char *rest = text_string(&json); *rest;) {
        size_t plain = strcspn(rest, "<");
        text_add(out, "%.*s%s", (int)plain, rest, rest[plain] ? "\\x3c" : "");
        rest += plain + (rest[plain] != '\0');
    }
    text_free(&json);
    text_free(&raw);
}

void page_begin(page *p, const char *title)
{
    text_add(p->out, "%sdocument.title = ", head);
    add_string(p->out, title, strlen(title));
    text_add(p->out, ";\nconst steps = [\n");
}

void page_tell(page *p, const hm_events *events)
{
    hm_event event = {.size = sizeof event};
    text line = {0};
    for (int32_t i = 0; hm_events_get(&event, events, i) == HM_OK; i++) {
        text_cut(&line, 0);
        TEXT_WRITE(&line, hm_message_text, &event.message);
        text_add(&p->news, "[%d,", event.kind == HM_EVENT_PHASE || event.kind == HM_EVENT_ENDED);
        add_string(&p->news, text_string(&line), (size_t)line.length);
        text_add(&p->news, "],");
    }
    text_free(&line);
}

/* A place in the last frame's picture, every line of which ends with a line break. */
typedef struct mark {
    const char *line;
    int number;
} mark;

/* Moves the mark past the next line that is the same as this one, if there is one not far on. */
static bool find_line(mark *m, const char *line, size_t length)
{
    enum {
        FARTHEST = 40
    };
    for (mark at = *m; *at.line && at.number < m->number + FARTHEST;) {
        bool is_same = strncmp(at.line, line, length + 1) == 0;
        at = (mark){at.line + strcspn(at.line, "\n") + 1, at.number + 1};
        if (is_same) {
            *m = at;
            return true;
        }
    }
    return false;
}

void page_add_frame(page *p, const text *svg)
{
    mark m = {text_string(&p->previous), 0};
    int first = 0, run = 0;
    text_add(p->out, "[[%s],[", text_string(&p->news));
    for (const char *line = text_string(svg); *line; line += strcspn(line, "\n") + 1) {
        bool is_old = find_line(&m, line, strcspn(line, "\n"));
        if (run > 0 && (!is_old || m.number != first + run + 1)) {
            text_add(p->out, "[%d,%d],", first, run);
            run = 0;
        }
        if (is_old && run++ == 0)
            first = m.number - 1;
        if (!is_old) {
            add_string(p->out, line, strcspn(line, "\n"));
            text_add(p->out, ",");
        }
    }
    text_add(p->out, "[%d,%d]]],\n", first, run);
    text_cut(&p->news, 0);
    text_cut(&p->previous, 0);
    text_add(&p->previous, "%s", text_string(svg));
}

void page_end(page *p)
{
    text_add(p->out, "%s", tail);
    text_free(&p->news);
    text_free(&p->previous);
}
