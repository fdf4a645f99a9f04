/* FreeType's rasteriser draws the shapes as well as the letters. */
#include "canvas.h"

#include "common/program.h"

#include <freetype/ftglyph.h>
#include <freetype/ftoutln.h>
#ifdef HAVE_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

#include <math.h>
#include <string.h>

enum {
    MAX_POINTS = 8192,
    CACHED_GLYPHS = 4093,
    SUBPIXELS = 64
};

static const double radians_per_degree = 3.14159265358979323846 / 180;

static struct {
    FT_Library library;
    FT_Face face;
    uint32_t *pixels;
    int pitch;
    FT_BBox clip;
    FT_Outline outline; /* the shape in the making */
    struct cached_glyph {
        uint32_t key;
        FT_Glyph glyph;
    } cache[CACHED_GLYPHS];
} canvas;

static bool open_font(const char *path)
{
    return FT_New_Face(canvas.library, path, 0, &canvas.face) == 0 && FT_IS_SCALABLE(canvas.face);
}

static bool open_system_font(void)
{
    static const char *const usual[] = {
        "/usr/share/fonts/truetype/liberation/LiberationSans-Regular.ttf",
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", "/System/Library/Fonts/Helvetica.ttc",
        "C:/Windows/Fonts/arial.ttf"};
    bool found = false;
    for (size_t i = 0; !found && i < sizeof usual / sizeof *usual; i++)
        found = open_font(usual[i]);
#ifdef HAVE_FONTCONFIG
    if (!found) {
        FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:scalable=true");
        FcConfigSubstitute(NULL, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultNoMatch;
        FcPattern *match = FcFontMatch(NULL, wanted, &result);
        FcChar8 *path = NULL;
        found = match && FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                open_font((const char *)path);
        FcPatternDestroy(match);
        FcPatternDestroy(wanted);
        FcFini();
    }
#endif
    return found;
}

void canvas_open(const char *font_file)
{
    if (FT_Init_FreeType(&canvas.library) != 0 ||
        FT_Outline_New(canvas.library, MAX_POINTS, MAX_POINTS, &canvas.outline) != 0)
        fail("FreeType cannot start");
    memset(canvas.outline.tags, FT_CURVE_TAG_ON, MAX_POINTS);
    canvas.outline.n_points = canvas.outline.n_contours = 0;
    if (font_file && !open_font(font_file))
        fail("cannot read '%s' as a TrueType or OpenType font", font_file);
    if (!font_file && !open_system_font())
        fail("no font was found: install one, such as DejaVu Sans, or name its file with --font");
}

void canvas_close(void)
{
    for (int i = 0; i < CACHED_GLYPHS; i++)
        FT_Done_Glyph(canvas.cache[i].glyph);
    FT_Outline_Done(canvas.library, &canvas.outline);
    FT_Done_FreeType(canvas.library);
}

void canvas_use(uint32_t *pixels, int pixels_per_row)
{
    canvas.pixels = pixels;
    canvas.pitch = pixels_per_row;
}

void canvas_clip(box area)
{
    canvas.clip =
        (FT_BBox){lround(area.x), lround(area.y), lround(area.x + area.w), lround(area.y + area.h)};
}

/* `share` is out of 256. Red and blue are mixed in one multiplication. */
static uint32_t blend(uint32_t from, uint32_t to, uint32_t share)
{
    uint32_t outer = ((from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share) & 0xff00ff00;
    uint32_t green = ((from & 0x00ff00) * (256 - share) + (to & 0x00ff00) * share) & 0x00ff0000;
    return (outer | green) >> 8;
}

ink faded(ink colour, double opacity)
{
    return (colour & 0xffffff) | (uint32_t)lround(255 * (1 - opacity)) << 24;
}

ink mixed(ink from, ink to, double share)
{
    return blend(from, to, (uint32_t)lround(256 * share));
}

box overlap_of(box a, box b)
{
    double x = fmax(a.x, b.x), y = fmax(a.y, b.y);
    return (box){x, y, fmin(a.x + a.w, b.x + b.w) - x, fmin(a.y + a.h, b.y + b.h) - y};
}

spot centre_of(box area)
{
    return (spot){area.x + area.w / 2, area.y + area.h / 2};
}

bool is_within(spot at, box area)
{
    return at.x >= area.x && at.x < area.x + area.w && at.y >= area.y && at.y < area.y + area.h;
}

double gap_between(spot a, spot b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

spot part_way(spot from, spot to, double share)
{
    return (spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

spot step_from(spot from, double bearing, double length)
{
    double angle = bearing * radians_per_degree;
    return (spot){from.x + length * sin(angle), from.y - length * cos(angle)};
}

double bearing_of(spot from, spot to)
{
    return atan2(to.x - from.x, from.y - to.y) / radians_per_degree;
}

static void paint(int x, int y, int length, uint32_t coverage, ink colour)
{
    uint32_t share = (coverage * (255 - (colour >> 24)) + 127) / 254;
    uint32_t *row = canvas.pixels + (ptrdiff_t)y * canvas.pitch;
    for (int i = x; i < x + length; i++)
        row[i] = blend(row[i], colour, share);
}

static void paint_spans(int y, int count, const FT_Span *spans, void *colour)
{
    for (int i = 0; i < count; i++)
        paint(spans[i].x, y, spans[i].len, spans[i].coverage, *(ink *)colour);
}

static void add_contour(const spot *corners, int count)
{
    FT_Outline *outline = &canvas.outline;
    if (count < 3 || outline->n_points + count > MAX_POINTS)
        return;
    for (int i = 0; i < count; i++)
        outline->points[outline->n_points++] =
            (FT_Vector){lround(corners[i].x * SUBPIXELS), lround(corners[i].y * SUBPIXELS)};
    outline->contours[outline->n_contours++] = (short)(outline->n_points - 1);
}

/* The hull of four discs at the corners of a box, which may have no size. */
static void add_rounded(box core, double radius)
{
    enum {
        STEPS = 7
    };
    spot corners[4 * STEPS];
    for (int i = 0; i < 4 * STEPS; i++) {
        int quarter = i / STEPS;
        spot centre = {core.x + (quarter < 2 ? core.w : 0), core.y + (quarter % 3 ? core.h : 0)};
        corners[i] = step_from(centre, 90.0 * quarter + 90.0 * (i % STEPS) / (STEPS - 1), radius);
    }
    add_contour(corners, 4 * STEPS);
}

static void fill_contours(ink colour)
{
    FT_Raster_Params how = {.flags =
                                FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                            .gray_spans = paint_spans,
                            .user = &colour,
                            .clip_box = canvas.clip};
    FT_Outline_Render(canvas.library, &canvas.outline, &how);
    canvas.outline.n_points = canvas.outline.n_contours = 0;
}

void fill_polygon(const spot *corners, int count, ink colour)
{
    add_contour(corners, count);
    fill_contours(colour);
}

void fill_box(box area, double rounding, ink colour)
{
    double r = rounding;
    add_rounded((box){area.x + r, area.y + r, area.w - 2 * r, area.h - 2 * r}, r);
    fill_contours(colour);
}

void fill_disc(spot centre, double radius, ink colour)
{
    add_rounded((box){centre.x, centre.y, 0, 0}, radius);
    fill_contours(colour);
}

void draw_path(const spot *points, int count, bool closed, double width, ink colour)
{
    for (int i = 0; i < count - !closed; i++) {
        spot from = points[i], to = points[(i + 1) % count];
        double across = bearing_of(from, to) + 90, half = width / 2;
        add_contour((spot[]){step_from(from, across, -half), step_from(to, across, -half),
                             step_from(to, across, half), step_from(from, across, half)},
                    4);
        if (width > 2 && (closed || i > 0))
            add_rounded((box){from.x, from.y, 0, 0}, half);
    }
    fill_contours(colour);
}

void draw_line(spot from, spot to, double width, ink colour)
{
    draw_path((spot[]){from, to}, 2, false, width, colour);
}

void draw_arrow(const spot *points, int count, double width, ink colour)
{
    if (count < 2 || gap_between(points[count - 2], points[count - 1]) < 1)
        return;
    spot tip = points[count - 1];
    double back = bearing_of(tip, points[count - 2]), head = 6 + 2 * width;
    add_contour((spot[]){step_from(tip, back, -width), step_from(tip, back - 28, head),
                         step_from(tip, back + 28, head)},
                3);
    draw_path(points, count, false, width, colour);
}

/* Takes one character from valid UTF-8, and gives its picture or NULL. */
static FT_BitmapGlyph next_glyph(const char **words, font type)
{
    uint32_t code = (unsigned char)*(*words)++;
    int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
    for (code &= more ? 0x3fU >> more : 0x7f; more > 0 && **words; more--)
        code = code << 6 | ((unsigned char)*(*words)++ & 0x3fU);

    uint32_t key = code * 2 * BOLD + (uint32_t)type;
    struct cached_glyph *slot = &canvas.cache[key % CACHED_GLYPHS];
    if (slot->key != key) {
        FT_Done_Glyph(slot->glyph);
        *slot = (struct cached_glyph){key, NULL};
        FT_Set_Pixel_Sizes(canvas.face, 0, (FT_UInt)(type % BOLD));
        if (FT_Load_Char(canvas.face, code, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0)
            return NULL;
        FT_GlyphSlot loaded = canvas.face->glyph;
        FT_Pos weight = type >= BOLD ? 3 * (type % BOLD) : 0;
        FT_Outline_EmboldenXY(&loaded->outline, weight, 0);
        loaded->advance.x = loaded->linearHoriAdvance / 1024 + weight;
        if (FT_Render_Glyph(loaded, FT_RENDER_MODE_NORMAL) == 0)
            FT_Get_Glyph(loaded, &slot->glyph);
    }
    return (FT_BitmapGlyph)slot->glyph;
}

static void draw_glyph(FT_BitmapGlyph glyph, spot pen, ink colour)
{
    int left = (int)lround(pen.x) + glyph->left, top = (int)lround(pen.y) - glyph->top;
    const FT_BBox *clip = &canvas.clip;
    for (int y = top; y < top + (int)glyph->bitmap.rows; y++)
        for (int x = left; x < left + (int)glyph->bitmap.width; x++)
            if (x >= clip->xMin && x < clip->xMax && y >= clip->yMin && y < clip->yMax)
                paint(x, y, 1, glyph->bitmap.buffer[(y - top) * glyph->bitmap.pitch + x - left],
                      colour);
}

/* Draws from a point on the baseline, and returns the width. */
static double draw_run(spot pen, font type, ink colour, const char *words, size_t length)
{
    double start = pen.x;
    for (const char *end = words + length; words < end;) {
        FT_BitmapGlyph glyph = next_glyph(&words, type);
        if (glyph && colour != NO_INK)
            draw_glyph(glyph, pen, colour);
        pen.x += glyph ? round((double)glyph->root.advance.x / 65536) : 0;
    }
    return pen.x - start;
}

double text_width(font type, const char *words)
{
    return draw_run((spot){0}, type, NO_INK, words, strlen(words));
}

void draw_centred(spot centre, font type, ink colour, const char *words)
{
    spot pen = {centre.x - text_width(type, words) / 2, centre.y + 0.35 * (type % BOLD)};
    draw_run(pen, type, colour, words, strlen(words));
}

double draw_text(spot corner, double width, font type, ink colour, const char *words)
{
    double size = type % BOLD, leading = round(1.35 * size), space = text_width(type, " ");
    spot pen = {corner.x, corner.y + size};
    while (*words) {
        size_t length = strcspn(words, " \n");
        if (pen.x > corner.x &&
            pen.x + draw_run(pen, type, NO_INK, words, length) > corner.x + width)
            pen = (spot){corner.x, pen.y + leading};
        pen.x += draw_run(pen, type, colour, words, length) + space;
        words += length + (words[length] != '\0');
    }
    return pen.y - size + leading - corner.y;
}
