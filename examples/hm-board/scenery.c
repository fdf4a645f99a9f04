/* Drawing the ground and the units. */
#include "table.h"
#include "trace.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    GRASS = 0xc5cd9c,
    PAPER = 0xe6dcbe,
    EARTH = 0x6b5b40,
    FRAME_WIDTH = 10,
    LINK_PENS = 4
};

void draw_shape(const shape *s, ink fill, ink edge, double width)
{
    if (fill != NO_INK)
        fill_polygon(s->corners, s->count, fill);
    if (edge != NO_INK)
        draw_path(s->corners, s->count, true, width, edge);
}

static double lowest_of(const shape *s)
{
    double lowest = -INFINITY;
    for (int i = 0; i < s->count; i++)
        lowest = fmax(lowest, s->corners[i].y);
    return lowest;
}

/* How far a label lies within the top or bottom of an outline: further if that is a point. */
static double label_inset(const table *t, double half_height)
{
    return t->facts.layout == HM_TABLE_SQUARES ? 8 : 0.36 * half_height;
}

static void draw_band(const shape *line, double width, ink colour)
{
    draw_path(line->corners, line->count, false, width, colour);
    fill_disc(line->corners[0], width / 2, colour);
    fill_disc(line->corners[line->count - 1], width / 2, colour);
}

static void draw_feature(const table *t, const hm_feature *feature, int32_t index)
{
    shape s = shape_of(t, HM_OBJECT_FEATURE, index);
    ink colour = feature->side >= 0 ? game_side(t->game, feature->side).colour : feature->colour;
    ink edge = mixed(colour, SOOT, 0.3);
    spot label = to_screen(t, feature->at);
    if (feature->form == HM_FEATURE_BAND)
        draw_band(&s, fmax(2, feature->width * t->scale), colour);
    else if (feature->form == HM_FEATURE_MARKER)
        draw_shape(
            &s, t->facts.layout == HM_TABLE_MAP ? mixed(CHALK, colour, 0.3) : faded(colour, 0.22),
            colour, 3);
    else
        draw_shape(&s, feature->colour, edge, 1);
    if (feature->place != HM_NONE || feature->form == HM_FEATURE_MARKER)
        label.y = lowest_of(&s) - label_inset(t, lowest_of(&s) - label.y);
    if (t->facts.layout != HM_TABLE_MAP)
        draw_centred(label, SMALL, mixed(colour, SOOT, 0.8),
                     feature->name[0] ? feature->name : feature->type);
    else if (feature->form != HM_FEATURE_BAND)
        draw_centred(to_screen(t, feature->at), SMALL + BOLD, SOOT, feature->symbol);
}

static hm_place place_of(const table *t, int32_t index)
{
    hm_place place = {.size = sizeof place};
    require(hm_place_get(&place, t->game->view, index));
    return place;
}

/* Each type of link gets a pen as it is met, and a line in the key. */
static void draw_links(const table *t)
{
    static const struct {
        double width;
        ink colour;
    } pens[LINK_PENS] = {{3, 0x57493a}, {1.5, 0xb08d50}, {1.5, 0x4f8f6a}, {1.5, 0x6a7fb5}};
    const char *types[LINK_PENS] = {NULL};
    hm_link link = {.size = sizeof link};
    for (int32_t i = 0; hm_link_get(&link, t->game->view, i) == HM_OK; i++) {
        int n = 0;
        while (n < LINK_PENS - 1 && types[n] && strcmp(types[n], link.type) != 0)
            n++;
        if (!types[n]) {
            spot key = {table_bounds(t).x + MARGIN, table_bounds(t).y + 18 * (n + 1)};
            draw_line(key, (spot){key.x + 24, key.y}, pens[n].width, pens[n].colour);
            draw_text((spot){key.x + 30, key.y - 8}, t->area.w, SMALL, SOOT, link.type);
            types[n] = link.type;
        }
        draw_line(to_screen(t, place_of(t, link.from).at), to_screen(t, place_of(t, link.to).at),
                  pens[n].width, pens[n].colour);
    }
}

/* Text that stays readable over whatever lies beneath. */
static void draw_label(spot centre, ink backing, const char *words)
{
    double width = text_width(SMALL, words) + GAP;
    fill_box((box){centre.x - width / 2, centre.y - 6, width, 13}, 4, faded(backing, 0.75));
    draw_centred(centre, SMALL, SOOT, words);
}

static void draw_place(const table *t, int32_t index, bool over_terrain)
{
    hm_place place = place_of(t, index);
    shape s = shape_of(t, HM_OBJECT_PLACE, index);
    spot centre = to_screen(t, place.at);
    bool on_map = t->facts.layout == HM_TABLE_MAP;
    if (!over_terrain) {
        bool is_dark = t->facts.layout == HM_TABLE_SQUARES && (place.row + place.column) % 2 == 0;
        draw_shape(&s, on_map ? CHALK : mixed(GRASS, EARTH, is_dark ? 0.1 : 0), NO_INK, 0);
        return;
    }
    double half = lowest_of(&s) - centre.y;
    draw_shape(&s, NO_INK, faded(EARTH, on_map ? 1 : 0.3), 1);
    if (on_map)
        draw_label((spot){centre.x + half + GAP + text_width(SMALL, place.name) / 2, centre.y},
                   PAPER, place.name);
    else
        draw_centred((spot){centre.x, centre.y - half + label_inset(t, half)}, SMALL,
                     faded(SOOT, 0.45), place.name);
    trace_spot("place", place.name, (spot){centre.x, centre.y + (on_map ? 0 : half * 0.92)});
}

void draw_ground(const table *t)
{
    box whole = table_bounds(t);
    canvas_clip(t->area);
    fill_box((box){whole.x - FRAME_WIDTH, whole.y - FRAME_WIDTH, whole.w + 2 * FRAME_WIDTH,
                   whole.h + 2 * FRAME_WIDTH},
             6, mixed(EARTH, SOOT, 0.45));
    canvas_clip(overlap_of(t->area, whole));
    fill_box(t->area, 0, t->facts.layout == HM_TABLE_PLANE ? GRASS : PAPER);
    trace_spot("corner", "south-west", to_screen(t, (hm_point){0, 0}));
    trace_spot("corner", "north-east", to_screen(t, (hm_point){t->facts.width, t->facts.depth}));
    draw_links(t);
    for (int32_t i = 0; i < t->facts.place_count; i++)
        draw_place(t, i, false);
    hm_feature feature = {.size = sizeof feature};
    for (int32_t i = 0; hm_feature_get(&feature, t->game->view, i) == HM_OK; i++)
        draw_feature(t, &feature, i);
    for (int32_t i = 0; i < t->facts.place_count; i++)
        draw_place(t, i, true);
}

/* A spot on a counter, from -1 to 1 rightward and forward. */
static spot on_counter(const counter *c, double right, double forward)
{
    return step_from(step_from(c->centre, c->bearing, forward * c->half_depth), c->bearing + 90,
                     right * c->half_width);
}

static ink lettering_on(ink colour)
{
    uint32_t brightness = 3 * (colour >> 16 & 0xff) + 6 * (colour >> 8 & 0xff) + (colour & 0xff);
    return brightness > 1500 ? SOOT : CHALK;
}

/* The map symbols: a cross for foot, a slash for horse, a ball for guns and a flag. */
static void draw_symbol(const counter *c, int32_t arm, ink colour)
{
    spot frame[] = {on_counter(c, -1, -1), on_counter(c, -1, 1), on_counter(c, 1, 1),
                    on_counter(c, 1, -1)};
    double width = c->half_width > 12 ? 1.5 : 1;
    if (arm == HM_ARM_COMMAND) {
        draw_line(on_counter(c, -0.6, -1), on_counter(c, -0.6, 1), width, colour);
        fill_polygon(
            (spot[]){on_counter(c, -0.6, 1), on_counter(c, 1, 0.4), on_counter(c, -0.6, -0.2)}, 3,
            colour);
        return;
    }
    draw_path(frame, 4, true, width, colour);
    if (arm == HM_ARM_ARTILLERY)
        fill_disc(c->centre, fmin(c->half_width, c->half_depth) / 2, colour);
    else
        draw_line(frame[0], frame[2], width, colour);
    if (arm == HM_ARM_INFANTRY)
        draw_line(frame[1], frame[3], width, colour);
}

/* A square counter has its symbol above, and its name below if there is room. */
static void draw_square_face(counter c, const hm_unit *unit, ink colour)
{
    char pile[16];
    snprintf(pile, sizeof pile, "%d", c.pile);
    const char *name = c.pile > 1 ? pile : unit->name;
    font type = c.half_width > 24 ? SMALL + 1 : SMALL - 1;
    if (text_width(type, name) > 2 * c.half_width - 2)
        name = unit->symbol;
    draw_centred(on_counter(&c, 0, -0.55), type, colour, name);
    c.centre = on_counter(&c, 0, 0.35);
    c.half_width *= 0.62;
    c.half_depth *= 0.4;
    draw_symbol(&c, unit->arm, colour);
}

void draw_spare_unit(const game *g, int32_t unit, box area)
{
    hm_unit facts = game_unit(g, unit);
    fill_box(area, 3, game_side(g, facts.side).colour);
    draw_square_face((counter){true, 1, centre_of(area), area.w / 2, area.h / 2, 0}, &facts,
                     lettering_on(game_side(g, facts.side).colour));
    trace_spot("unit", facts.name, centre_of(area));
}

/* A badge shows a unit's first notable number, as h2 for two hits, or else that a flag is set. */
static void draw_badge(const game *g, int32_t unit, spot at)
{
    bool is_flagged = false;
    hm_attribute found = {.size = sizeof found};
    for (int32_t i = 0; hm_attribute_get(&found, g->view, HM_OBJECT_UNIT, unit, i) == HM_OK; i++) {
        if (found.notable && found.type == HM_VALUE_NUMBER) {
            char words[16];
            snprintf(words, sizeof words, "%.1s%d", found.name, (int)found.number);
            double half = text_width(SMALL, words) / 2 + 3;
            fill_box((box){at.x - half, at.y - 7, 2 * half, 14}, 5, SOOT);
            draw_centred(at, SMALL, SALMON, words);
            return;
        }
        is_flagged = is_flagged || (found.notable && found.type == HM_VALUE_FLAG);
    }
    if (is_flagged) {
        fill_disc(at, 4.5, SOOT);
        fill_disc(at, 3.5, CHALK);
    }
}

static void draw_unit(const table *t, int32_t id, ink halo)
{
    hm_unit unit = game_unit(t->game, id);
    counter c = t->counters[id];
    shape base = shape_of_unit(t, id);
    ink colour = game_side(t->game, unit.side).colour;
    draw_shape(&base, NO_INK, halo, 8);
    if (unit.facing != HM_NONE) {
        double way = (double)unit.facing / HM_DEGREE;
        spot heading = step_from((spot){0}, way - c.bearing, 1);
        spot front =
            step_from(c.centre, way, c.half_depth / fmax(fabs(heading.x), fabs(heading.y)));
        double size = unit.place == HM_NONE ? 6 : c.half_depth * 0.55;
        fill_polygon((spot[]){step_from(front, way, size), step_from(front, way + 100, size * 1.2),
                              step_from(front, way - 100, size * 1.2)},
                     3, mixed(colour, SOOT, 0.5));
    }
    draw_shape(&base, colour, mixed(colour, SOOT, 0.6), 1.5);
    if (unit.place != HM_NONE) {
        draw_square_face(c, &unit, lettering_on(colour));
    } else if (base.count > 4) { /* a disc */
        draw_square_face((counter){true, 1, c.centre, c.half_width * 0.8, c.half_width * 0.8, 0},
                         &unit, lettering_on(colour));
    } else {
        counter face = c;
        face.half_depth = fmin(c.half_depth, c.half_width) * 0.58;
        face.half_width = fmin(c.half_width * 0.62, face.half_depth * 1.6);
        draw_symbol(&face, unit.arm, lettering_on(colour));
        spot label = {c.centre.x, lowest_of(&base) + 13};
        if (!is_within((spot){label.x, label.y + GAP}, table_bounds(t)))
            label.y = 2 * c.centre.y - label.y;
        draw_label(label, CHALK, unit.name);
    }
    if (c.pile == 1)
        draw_badge(t->game, id, on_counter(&c, 0.9, 0.9));
    trace_spot("unit", unit.name, c.centre);
}

/* The selected unit comes last, and so to the top of its pile. */
void draw_units(const table *t, int32_t selected)
{
    for (int32_t id = 0; id < t->facts.unit_count; id++)
        if (t->counters[id].shown && id != selected)
            draw_unit(t, id, can_act(t->game, id) ? GOLD : NO_INK);
    if (selected != HM_NONE && t->counters[selected].shown)
        draw_unit(t, selected, 0xffffff);
}
