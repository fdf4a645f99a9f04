#include "render/strip.h"

#include "base/integer.h"

static const hm_glyph blank = {" ", 1};

void hm_strip_begin(hm_strip *strip, int line, int width)
{
    strip->line = line;
    strip->width = hm_min(width, HM_STRIP_COLUMNS);
    for (int column = 0; column < strip->width; column++)
        strip->cells[column] = (hm_strip_cell){blank, HM_STYLE_PLAIN, false};
}

/* Half a wide character cannot be shown, so covering either half blanks the other. */
static void clear_cell(hm_strip *strip, int column)
{
    hm_strip_cell *cell = &strip->cells[column];
    if (cell->glyph.width == 0)
        strip->cells[column - 1].glyph = blank;
    else if (cell->glyph.width == 2)
        strip->cells[column + 1].glyph = blank;
    cell->glyph = blank;
}

static void paint_glyph(hm_strip *strip, int column, hm_glyph glyph, hm_style style)
{
    if (column < 0 || column + glyph.width > strip->width)
        return;
    for (int half = 0; half < glyph.width; half++)
        clear_cell(strip, column + half);
    for (int half = 0; half < glyph.width; half++) {
        strip->cells[column + half].glyph = half == 0 ? glyph : (hm_glyph){"", 0};
        strip->cells[column + half].style = style;
    }
}

int hm_strip_paint(hm_strip *strip, int column, const char *text, int room, hm_style style)
{
    int taken = 0;
    while (*text) {
        hm_glyph glyph = hm_glyph_next(&text);
        if (taken + glyph.width > room)
            break;
        paint_glyph(strip, column + taken, glyph, style);
        taken += glyph.width;
    }
    return taken;
}

void hm_strip_fill(hm_strip *strip, int from, int to, const char *text, hm_style style)
{
    int end = hm_min(to, strip->width);
    for (int column = hm_max(from, 0); column < end;)
        column += hm_max(1, hm_strip_paint(strip, column, text, end - column, style));
}

bool hm_strip_label(hm_strip *strip, int column, const char *text, hm_style style)
{
    int end = column + hm_text_width(text);
    if (column < 0 || end > strip->width)
        return false;
    for (int i = column; i < end; i++)
        if (strip->cells[i].claimed)
            return false;
    hm_strip_paint(strip, column, text, end - column, style);
    for (int i = column; i < end; i++)
        strip->cells[i].claimed = true;
    return true;
}

void hm_strip_write(hm_page *page, const hm_strip *strip)
{
    int end = strip->width;
    while (end > 0 && strip->cells[end - 1].glyph.bytes[0] == ' ')
        end--;
    for (int column = 0; column < end; column++)
        hm_page_put(page, strip->cells[column].glyph.bytes, strip->cells[column].style);
}
