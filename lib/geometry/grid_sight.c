#include "geometry/grid_sight.h"

#include "geometry/lattice.h"

typedef struct sightline {
    const hm_grid *grid;
    hm_cell_closed *closed;
    const void *context;
    const hm_point *corners;
    int sides;
    hm_point start, heading;
    int leftmost; /* the corner of any cell that is farthest to the left of the heading */
} sightline;

static int next_corner(const sightline *line, int corner)
{
    return corner + 1 < line->sides ? corner + 1 : 0;
}

static int64_t leftness(const sightline *line, int corner)
{
    return hm_cross(line->heading, line->corners[corner]);
}

/* The centre of the cell beyond the side that runs clockwise from a corner. */
static hm_point beyond(const sightline *line, hm_point centre, int corner)
{
    return hm_plus(centre,
                   hm_plus(line->corners[corner], line->corners[next_corner(line, corner)]));
}

/* The cell with that centre if it is closed, else HM_NONE. */
static int closed_cell(const sightline *line, hm_point centre)
{
    const int cell = hm_lattice_cell(line->grid, centre);
    return cell != HM_NONE && line->closed(line->context, cell) ? cell : HM_NONE;
}

/* Moves `centre` on to the next cell whose inside the line enters. Returns HM_NONE, or the lower of
 * two closed cells that it had to pass between. */
static int step(hm_point *centre, const sightline *line)
{
    const int64_t offset = hm_cross(line->heading, hm_minus(*centre, line->start));
    int before = line->leftmost;
    int corner = next_corner(line, before);
    while (offset + leftness(line, corner) > 0) {
        before = corner;
        corner = next_corner(line, corner);
    }
    const hm_point left = beyond(line, *centre, before);
    if (offset + leftness(line, corner) < 0) {
        *centre = left;
        return HM_NONE;
    }

    /* The line leaves by the corner itself. On hexes a third side runs straight out from there, and
     * only a line through the hex's centre follows it. */
    const hm_point right = beyond(line, *centre, corner);
    if (hm_is_hexes(line->grid) && offset != 0) {
        *centre = offset > 0 ? left : right;
        return HM_NONE;
    }
    *centre = hm_minus(hm_plus(left, right), *centre);
    const int first = closed_cell(line, left);
    return first == HM_NONE ? HM_NONE : hm_min(first, closed_cell(line, right));
}

int hm_grid_blocker(const hm_grid *grid, int from, int to, hm_cell_closed *closed,
                    const void *context)
{
    const hm_point start = hm_lattice_centre(grid, from);
    const hm_point end = hm_lattice_centre(grid, to);
    sightline line = {.grid = grid,
                      .closed = closed,
                      .context = context,
                      .corners = hm_lattice_corners(grid),
                      .sides = hm_lattice_sides(grid),
                      .start = start,
                      .heading = hm_minus(end, start)};
    for (int corner = 1; corner < line.sides; corner++)
        if (leftness(&line, corner) > leftness(&line, line.leftmost))
            line.leftmost = corner;

    int blocker = HM_NONE;
    hm_point centre = start;
    while (blocker == HM_NONE && !hm_same_point(centre, end)) {
        blocker = step(&centre, &line);
        if (blocker == HM_NONE && !hm_same_point(centre, end))
            blocker = closed_cell(&line, centre);
    }
    return blocker;
}
