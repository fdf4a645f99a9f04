#include "widgets.h"

#include "trace.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TIP_LINES = 28,
    TIP_WIDTH = 360,
    LEAD_WIDTH = 42
};

static struct tip_line {
    font type;
    ink colour;
    double indent;
    char lead[16], words[512];
} tip_lines[TIP_LINES];
static int tip_count;

bool is_clicked(const input *in, box area)
{
    return in->released && is_within(in->at, area) && is_within(in->pressed_at, area);
}

bool button(const input *in, box area, look style, const char *label)
{
    ink face = style == LIT ? GOLD : RAISED, letters = style == LIT ? SOOT : CHALK;
    if (style != DISABLED && is_within(in->at, area))
        face = mixed(face, CHALK, 0.2);
    double opacity = style == DISABLED ? 0.35 : 1;
    fill_box(area, 5, faded(face, opacity));
    draw_centred(centre_of(area), BODY, faded(letters, opacity), label);
    if (style != DISABLED)
        trace_spot("button", label, centre_of(area));
    return style != DISABLED && is_clicked(in, area);
}

box flow_next(flow *row, double width)
{
    if (row->used == 0 || row->used + width > row->area.w) {
        row->area.h += BUTTON_HEIGHT + GAP;
        row->used = 0;
    }
    box next = {row->area.x + row->used, row->area.y + row->area.h - BUTTON_HEIGHT - GAP, width,
                BUTTON_HEIGHT};
    row->used += width + GAP;
    return next;
}

bool flow_button(const input *in, flow *row, look style, const char *label, const char *help)
{
    box area = flow_next(row, text_width(BODY, label) + 22);
    if (help && is_within(in->at, area))
        tip(BODY, CHALK, "%s", help);
    return button(in, area, style, label);
}

void tip(font type, ink colour, const char *format, ...)
{
    if (tip_count == TIP_LINES)
        return;
    struct tip_line *line = &tip_lines[tip_count++];
    *line = (struct tip_line){.type = type, .colour = colour};
    va_list values;
    va_start(values, format);
    vsnprintf(line->words, sizeof line->words, format, values);
    va_end(values);
    trace_tip(line->words);
    char *tab = strchr(line->words, '\t');
    if (tab) {
        *tab = '\0';
        memcpy(line->lead, line->words, sizeof line->lead - 1);
        memmove(line->words, tab + 1, strlen(tab + 1) + 1);
        line->indent = LEAD_WIDTH;
    }
}

void draw_tip(spot at, box window)
{
    const double padding = 9, offset = 28;
    box card = {0, 0, 0, 2 * padding};
    for (const struct tip_line *line = tip_lines; line < tip_lines + tip_count; line++) {
        double width = fmin(TIP_WIDTH, text_width(line->type, line->words));
        card.w = fmax(card.w, line->indent + width + 2 * padding);
        card.h += draw_text(at, TIP_WIDTH, line->type, NO_INK, line->words);
    }
    card.x = at.x + offset + card.w < window.w ? at.x + offset : at.x - offset - card.w;
    card.y = fmin(at.y + offset, window.h - card.h - GAP);
    if (tip_count > 0)
        fill_box(card, 6, faded(0x12151a, 0.96));
    spot pen = {card.x + padding, card.y + padding};
    for (const struct tip_line *line = tip_lines; line < tip_lines + tip_count; line++) {
        draw_text(pen, LEAD_WIDTH, line->type + BOLD, GOLD, line->lead);
        pen.y += draw_text((spot){pen.x + line->indent, pen.y}, TIP_WIDTH, line->type, line->colour,
                           line->words);
    }
    tip_count = 0;
}
