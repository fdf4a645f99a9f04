#include "geometry/grid.h"

#include "base/text.h"
#include "geometry/lattice.h"

enum {
    HALF_WIDTH = HM_CELL_WIDTH / 2,
    HALF_SIDE = 29329, /* of a hex: its width over twice the root of 3 */
    ROW_PITCH = 3 * HALF_SIDE,
    LETTERS = 26
};

static const hm_bearing square_bearings[] = {
    {"n", 0}, {"e", 90 * HM_DEGREE}, {"s", 180 * HM_DEGREE}, {"w", 270 * HM_DEGREE}};
static const hm_bearing hex_bearings[] = {{"n", 0},
                                          {"ne", 60 * HM_DEGREE},
                                          {"se", 120 * HM_DEGREE},
                                          {"s", 180 * HM_DEGREE},
                                          {"sw", 240 * HM_DEGREE},
                                          {"nw", 300 * HM_DEGREE}};

hm_point hm_grid_size(const hm_grid *grid)
{
    if (grid->layout == HM_TABLE_SQUARES)
        return (hm_point){grid->columns * HM_CELL_WIDTH, grid->rows * HM_CELL_WIDTH};
    return (hm_point){(grid->columns * HM_CELL_WIDTH) + (grid->rows > 1 ? HALF_WIDTH : 0),
                      (grid->rows * ROW_PITCH) + HALF_SIDE};
}

hm_point hm_grid_centre(const hm_grid *grid, int cell)
{
    const int row = cell / grid->columns;
    const int32_t x = (cell % grid->columns * HM_CELL_WIDTH) + HALF_WIDTH;
    if (grid->layout == HM_TABLE_SQUARES)
        return (hm_point){x, (row * HM_CELL_WIDTH) + HALF_WIDTH};
    return (hm_point){x + (row % 2 * HALF_WIDTH), (row * ROW_PITCH) + (2 * HALF_SIDE)};
}

void hm_grid_outline(hm_points *out, const hm_grid *grid, int cell)
{
    const hm_point *corners = hm_lattice_corners(grid);
    const hm_point centre = hm_grid_centre(grid, cell);
    const int32_t half_side = hm_is_hexes(grid) ? HALF_SIDE : HALF_WIDTH;
    for (int i = 0; i < hm_lattice_sides(grid); i++)
        hm_points_add(
            out, hm_plus(centre, (hm_point){corners[i].x * HALF_WIDTH, corners[i].y * half_side}));
}

/* The hex of one row that holds a point, its sides included, or HM_NONE. */
static int hex_in_row(const hm_grid *grid, int row, hm_point point)
{
    if (row < 0 || row >= grid->rows)
        return HM_NONE;
    const int column = (point.x - (row % 2 * HALF_WIDTH)) / HM_CELL_WIDTH;
    const int cell = (row * grid->columns) + hm_min(column, grid->columns - 1);
    const hm_point off = hm_minus(point, hm_grid_centre(grid, cell));
    const hm_point from_top = {hm_abs(off.x), hm_abs(off.y) - (2 * HALF_SIDE)};
    const hm_point slope = {HALF_WIDTH, -HALF_SIDE};
    return from_top.x <= HALF_WIDTH && hm_cross(slope, from_top) <= 0 ? cell : HM_NONE;
}

int hm_grid_cell_at(const hm_grid *grid, hm_point point)
{
    const hm_point size = hm_grid_size(grid);
    if (point.x < 0 || point.y < 0 || point.x > size.x || point.y > size.y)
        return HM_NONE;
    if (grid->layout == HM_TABLE_SQUARES)
        return (hm_min(point.y / HM_CELL_WIDTH, grid->rows - 1) * grid->columns) +
               hm_min(point.x / HM_CELL_WIDTH, grid->columns - 1);
    const int row = point.y / ROW_PITCH;
    const int upper = hex_in_row(grid, row, point);
    return upper != HM_NONE ? upper : hex_in_row(grid, row - 1, point);
}

void hm_put_cell_name(hm_writer *writer, const hm_grid *grid, int cell)
{
    const int column = cell % grid->columns;
    if (column >= LETTERS)
        hm_put_char(writer, (char)('a' + (column / LETTERS) - 1));
    hm_put_char(writer, (char)('a' + (column % LETTERS)));
    hm_put_number(writer, (cell / grid->columns) + 1);
}

bool hm_looks_like_cell(const char *text)
{
    int letters = 0;
    while (letters < 2 && hm_fold(text[letters]) >= 'a' && hm_fold(text[letters]) <= 'z')
        letters++;
    int length = letters;
    while (hm_is_digit(text[length]))
        length++;
    return letters > 0 && length > letters && text[length] == '\0';
}

int hm_grid_bearings(const hm_grid *grid, const hm_bearing **bearings)
{
    const bool squares = grid->layout == HM_TABLE_SQUARES;
    *bearings = squares ? square_bearings : hex_bearings;
    return squares ? HM_COUNT(square_bearings) : HM_COUNT(hex_bearings);
}

int hm_grid_facing(const hm_grid *grid, int32_t angle)
{
    const hm_bearing *bearings = NULL;
    const int count = hm_grid_bearings(grid, &bearings);
    for (int facing = 0; facing < count; facing++)
        if (bearings[facing].angle == angle)
            return facing;
    return HM_NONE;
}
