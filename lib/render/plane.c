/* The free-measure table: terrain, the units' bases and their labels, in a frame with rulers. */
#include "base/integer.h"
#include "render/parts.h"
#include "render/sketch.h"

enum {
    MARGIN = 5, /* for the ruler at the west edge */
    MOST_COLUMNS = 120,
    MOST_LINES = 28,
    TICK_COLUMNS = 8, /* the least distance between the numbers of a ruler */
    NUMBER_BYTES = 24
};

static void paint_bases(hm_sketch *sketch, const hm_page *page)
{
    hm_point points[HM_SKETCH_POINTS];
    hm_unit unit;
    for (int id = 0; id < page->table.unit_count; id++)
        if (hm_page_unit_in_play(&unit, page, id))
            hm_sketch_fill(sketch, points, hm_sketch_outline(points, page, HM_OBJECT_UNIT, id), "░",
                           hm_page_side_style(page, unit.side));
}

/* A label that cannot be put near its unit leaves a plus sign in the crowd. */
static void label_unit(hm_sketch *sketch, const hm_page *page, const hm_unit *unit)
{
    static const int shifts[] = {-1, 0, -2, 1, -3};
    char label[HM_PHRASE_BYTES];
    hm_writer writer = hm_writer_on(label, sizeof label);
    hm_put(&writer, hm_page_initial(page, unit->side));
    hm_put(&writer, unit->symbol);
    hm_put(&writer, hm_facing_arrow(unit->facing));
    hm_writer_end(&writer);
    hm_style style = hm_page_side_style(page, unit->side);
    int column = hm_sketch_column(sketch, unit->at.x);
    for (int i = 0; i < HM_COUNT(shifts); i++)
        if (hm_strip_label(&sketch->strip, column + shifts[i], label, style))
            return;
    hm_strip_paint(&sketch->strip, column, "+", 1, style);
}

static void paint_line(hm_sketch *sketch, const hm_page *page, int line)
{
    hm_unit unit;
    hm_strip_begin(&sketch->strip, line, sketch->columns);
    hm_sketch_features(sketch, page);
    paint_bases(sketch, page);
    for (int id = 0; id < page->table.unit_count; id++)
        if (hm_page_unit_in_play(&unit, page, id) && hm_sketch_line(sketch, unit.at.y) == line)
            label_unit(sketch, page, &unit);
}

/* The step of the rulers, in the scenario's unit of length: 1, 2, 5, 10, 20 and so on. */
static int choose_tick(const hm_sketch *sketch, int32_t unit)
{
    static const int leads[] = {1, 2, 5};
    int64_t least = (int64_t)sketch->width * TICK_COLUMNS / sketch->columns;
    for (int power = 1;; power *= 10)
        for (int i = 0; i < HM_COUNT(leads); i++)
            if ((int64_t)leads[i] * power * unit >= least)
                return leads[i] * power;
}

static const char *spell_number(char *digits, int number)
{
    hm_writer writer = hm_writer_on(digits, NUMBER_BYTES);
    hm_put_number(&writer, number);
    hm_writer_end(&writer);
    return digits;
}

static void write_west_ruler(hm_page *page, const hm_sketch *sketch, int tick)
{
    char digits[NUMBER_BYTES];
    int32_t unit = page->table.length_unit;
    for (int y = 0; (int64_t)y * unit <= sketch->height && page->column == 0; y += tick)
        if (hm_sketch_line(sketch, y * unit) == sketch->strip.line) {
            hm_page_pad(page, MARGIN - 1 - hm_text_width(spell_number(digits, y)));
            hm_page_put(page, digits, HM_STYLE_BOLD);
        }
    hm_page_pad(page, MARGIN);
}

static void write_south_ruler(hm_page *page, const hm_sketch *sketch, int tick)
{
    char digits[NUMBER_BYTES];
    int32_t unit = page->table.length_unit;
    for (int x = 0; (int64_t)x * unit < sketch->width; x += tick) {
        int column = MARGIN + 1 + hm_sketch_column(sketch, x * unit);
        if (column + hm_text_width(spell_number(digits, x)) > page->columns)
            break;
        hm_page_pad(page, column);
        hm_page_put(page, digits, HM_STYLE_BOLD);
    }
    page->indent = MARGIN + 1;
    hm_page_word(page, page->table.length_name, HM_STYLE_PLAIN);
    hm_page_end_line(page);
}

static void write_frame(hm_page *page, const hm_sketch *sketch)
{
    hm_page_pad(page, MARGIN);
    hm_page_put(page, "+", HM_STYLE_FAINT);
    for (int column = 0; column < sketch->columns; column++)
        hm_page_put(page, "-", HM_STYLE_FAINT);
    hm_page_put(page, "+", HM_STYLE_FAINT);
    hm_page_end_line(page);
}

void hm_draw_plane(hm_page *page)
{
    hm_sketch sketch;
    hm_sketch_fit(&sketch, &page->table, hm_min(page->columns - MARGIN - 3, MOST_COLUMNS),
                  MOST_LINES, false);
    int tick = choose_tick(&sketch, page->table.length_unit);
    write_frame(page, &sketch);
    for (int line = 0; line < sketch.lines; line++) {
        paint_line(&sketch, page, line);
        write_west_ruler(page, &sketch, tick);
        hm_page_put(page, "|", HM_STYLE_FAINT);
        hm_strip_write(page, &sketch.strip);
        hm_page_pad(page, MARGIN + 1 + sketch.columns);
        hm_page_put(page, "|", HM_STYLE_FAINT);
        hm_page_end_line(page);
    }
    write_frame(page, &sketch);
    write_south_ruler(page, &sketch, tick);
}
