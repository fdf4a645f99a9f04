#include "widgets.h"

#include "trace.h"

#include <string.h>

enum {
    TIP_LINES = 36,
    TIP_WIDTH = 360,
    TIP_PADDING = 9,
    TIP_OFFSET = 28
};

static struct tip_line {
    font type;
    ink colour;
    const char *lead, *words;
} tip_lines[TIP_LINES];
static int tip_count;
static GSList *phrases;

const char *phrase(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    phrases = g_slist_prepend(phrases, g_strdup_vprintf(format, values));
    va_end(values);
    return phrases->data;
}

const char *wording(const hm_message *message)
{
    return phrase("%s", LOCAL_TEXT_OF(hm_message_text_in, message));
}

void put_space(box *column, double height)
{
    column->y += height;
    column->h -= height;
}

void put_text(box *column, double indent, font type, ink colour, const char *words)
{
    box area = {column->x + indent, column->y, column->w - indent, 0};
    put_space(column, draw_text(area, type, colour, words));
}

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
    if (row->used == 0 || row->used + width > row->column->w) {
        put_space(row->column, BUTTON_HEIGHT + GAP);
        row->used = 0;
    }
    box next = {row->column->x + row->used, row->column->y - BUTTON_HEIGHT - GAP, width,
                BUTTON_HEIGHT};
    row->used += width + GAP;
    return next;
}

bool flow_button(const input *in, flow *row, look style, const char *label, const char *help)
{
    box area = flow_next(row, text_width(BODY, label) + 22);
    if (help && is_within(in->at, area))
        tip(BODY, CHALK, help);
    return button(in, area, style, label);
}

void tip(font type, ink colour, const char *words)
{
    const char *tab = strchr(words, '\t');
    if (tip_count == TIP_LINES || !words[0])
        return;
    trace_tip(words);
    tip_lines[tip_count++] = (struct tip_line){
        type, colour, phrase("%.*s", tab ? (int)(tab - words) : 0, words), tab ? tab + 1 : words};
}

void finish_widgets(spot pointer, box window)
{
    box lines = {0};
    double lead_width = 0;
    for (const struct tip_line *line = tip_lines; line < tip_lines + tip_count; line++)
        lead_width = fmax(lead_width, text_width(line->type | BOLD, line->lead) + 2 * GAP);
    for (const struct tip_line *line = tip_lines; line < tip_lines + tip_count; line++) {
        box room = {.w = fmin(TIP_WIDTH, text_width(line->type, line->words))};
        lines.w = fmax(lines.w, room.w + (line->lead[0] ? lead_width : 0));
        lines.h += draw_text(room, line->type, NO_INK, line->words);
    }
    box card = inset(lines, -TIP_PADDING);
    card.x = pointer.x + TIP_OFFSET + card.w < window.w ? pointer.x + TIP_OFFSET
                                                        : pointer.x - TIP_OFFSET - card.w;
    card.y = fmin(pointer.y + TIP_OFFSET, window.h - card.h - GAP);
    fill_box(card, 6, tip_count > 0 ? faded(0x12151a, 0.96) : NO_INK);
    lines = inset(card, TIP_PADDING);
    for (const struct tip_line *line = tip_lines; line < tip_lines + tip_count; line++) {
        double indent = line->lead[0] ? lead_width : 0;
        lines.w = indent + TIP_WIDTH;
        draw_text(lines, line->type | BOLD, GOLD, line->lead);
        put_text(&lines, indent, line->type, line->colour, line->words);
    }
    tip_count = 0;
    g_slist_free_full(g_steal_pointer(&phrases), g_free);
}
