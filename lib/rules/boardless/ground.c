/* The terrain at a point and along a line. A piece is in whatever its centre is in, so a move is
 * the line that its centre follows. Water counts only where no bridge covers it. */
#include "rules/boardless/battle.h"

static const hm_shape *fixed_shape(const battle *b, int patch)
{
    const hm_scenario *scenario = b->state.scenario;
    return patch < scenario->feature_count ? &scenario->features[patch].shape : NULL;
}

static hm_point centre_of_laid(const battle *b, int patch)
{
    return laid_of(b)[patch - b->state.scenario->feature_count].at;
}

hm_shape hm_bl_patch_shape(const battle *b, int patch)
{
    const hm_shape *shape = fixed_shape(b, patch);
    return shape ? *shape : hm_disc(centre_of_laid(b, patch), table_of(b)->square / 2);
}

static inline bool holds(const battle *b, int patch, hm_point at)
{
    const hm_shape *shape = fixed_shape(b, patch);
    return shape ? hm_contains(shape, at)
                 : hm_points_within(centre_of_laid(b, patch), at, table_of(b)->square / 2);
}

/* A quick look: false only if a line does not touch a patch. */
static inline bool may_touch(const battle *b, int patch, const hm_box *line)
{
    const hm_shape *shape = fixed_shape(b, patch);
    if (shape)
        return hm_boxes_within(line, &shape->box, 0);
    hm_point centre = centre_of_laid(b, patch);
    return hm_boxes_within(line, &(hm_box){centre, centre}, table_of(b)->square / 2);
}

static bool touches(const battle *b, int patch, hm_edge line)
{
    const hm_shape *shape = fixed_shape(b, patch);
    if (!shape)
        return hm_edge_compare(line, centre_of_laid(b, patch), table_of(b)->square / 2) <= 0;
    if (shape->kind == HM_SHAPE_DISC)
        return hm_edge_compare(line, shape->own[0], shape->radius) <= 0;
    const hm_shape segment = hm_segment(line.from, line.to);
    return hm_touch(&segment, shape);
}

/* Where patches meet, a bridge comes first, and then whichever is barred to more. */
int hm_bl_patch_at(const battle *b, hm_point at)
{
    int found = HM_NONE;
    for (int patch = 0, end = patch_count_of(b); patch < end; patch++) {
        if (!holds(b, patch, at))
            continue;
        if (is_bridge(b, patch))
            return patch;
        if (found == HM_NONE ||
            (ground_of_patch(b, patch)->barred_to & ~ground_of_patch(b, found)->barred_to))
            found = patch;
    }
    return found;
}

int hm_bl_patch_under(const battle *b, const hm_shape *shape)
{
    for (int patch = 0; patch < patch_count_of(b); patch++) {
        if (!may_touch(b, patch, &shape->box))
            continue;
        const hm_shape own = hm_bl_patch_shape(b, patch);
        if (hm_overlap(&own, shape))
            return patch;
    }
    return HM_NONE;
}

static bool may_be_bridged(const battle *b, int patch, hm_edge line)
{
    const hm_box box = hm_box_of(line.from, line.to);
    for (int other = 0; ground_of_patch(b, patch)->is_water && other < patch_count_of(b); other++)
        if (other != patch && is_bridge(b, other) && may_touch(b, other, &box) &&
            touches(b, other, line))
            return true;
    return false;
}

static bool find_stretch(hm_stretch *stretch, const battle *b, int patch, const hm_course *course,
                         int32_t start)
{
    const hm_shape centre = hm_disc(course->from, 0), shape = hm_bl_patch_shape(b, patch);
    return hm_course_passes(stretch, course, start, &centre, &shape, 0);
}

/* The first distance along a course, from `start`, at which it is in a patch and on no bridge over
 * it; HM_NONE if there is none. */
static int32_t first_inside(const battle *b, int patch, const hm_course *course, int32_t start)
{
    hm_stretch stretch;
    while (find_stretch(&stretch, b, patch, course, start)) {
        int32_t first = stretch.first;
        int over = hm_bl_patch_at(b, hm_course_point(course, first));
        if (over == patch || over == HM_NONE || !is_bridge(b, over))
            return first;
        start = 1 + (find_stretch(&stretch, b, over, course, first) ? stretch.last : first);
    }
    return HM_NONE;
}

int hm_bl_barrier(const battle *b, unsigned arm_bit, hm_edge line)
{
    const hm_box box = hm_box_of(line.from, line.to);
    for (int patch = 0, end = patch_count_of(b); patch < end; patch++) {
        if (!(ground_of_patch(b, patch)->barred_to & arm_bit) || !may_touch(b, patch, &box) ||
            !touches(b, patch, line))
            continue;
        if (!may_be_bridged(b, patch, line))
            return patch;
        const hm_course course = hm_course_between(line.from, line.to);
        if (first_inside(b, patch, &course, 0) != HM_NONE)
            return patch;
    }
    return HM_NONE;
}

/* The last distance of the stretch in a patch that starts at `first`, short of any bridge. */
static int32_t last_inside(const battle *b, int patch, const hm_course *course, int32_t first)
{
    hm_stretch stretch;
    int32_t last = find_stretch(&stretch, b, patch, course, first) ? stretch.last : first;
    for (int other = 0; other < patch_count_of(b); other++)
        if (other != patch && is_bridge(b, other) &&
            find_stretch(&stretch, b, other, course, first))
            last = hm_clamp(stretch.first - 1, first, last);
    return last;
}

/* A piece stops on entering a stream: in it, and no more than its own breadth from where it went
 * in. One that starts in a stream is free to leave it, but stops on meeting it again. */
static bool fails_to_stop(const battle *b, int patch, hm_edge line)
{
    bool starts_in = holds(b, patch, line.from);
    if (!starts_in && !holds(b, patch, line.to) && !may_be_bridged(b, patch, line))
        return true;
    const hm_course course = hm_course_between(line.from, line.to);
    int32_t first = first_inside(b, patch, &course, 0);
    if (first == 0)
        first = first_inside(b, patch, &course, last_inside(b, patch, &course, 0) + 1);
    return first != HM_NONE && (course.length - first > table_of(b)->diameter ||
                                last_inside(b, patch, &course, first) < course.length);
}

int hm_bl_stream_passed(const battle *b, hm_edge line)
{
    const hm_box box = hm_box_of(line.from, line.to);
    for (int patch = 0, end = patch_count_of(b); patch < end; patch++)
        if (ground_of_patch(b, patch)->stops_movement && may_touch(b, patch, &box) &&
            touches(b, patch, line) && fails_to_stop(b, patch, line))
            return patch;
    return HM_NONE;
}

int hm_bl_screen(const battle *b, hm_edge line)
{
    const hm_box box = hm_box_of(line.from, line.to);
    for (int patch = 0, end = patch_count_of(b); patch < end; patch++) {
        if (!ground_of_patch(b, patch)->blocks_fire || !may_touch(b, patch, &box) ||
            holds(b, patch, line.from) || holds(b, patch, line.to) || !touches(b, patch, line))
            continue;
        const hm_shape shape = hm_bl_patch_shape(b, patch);
        if (hm_blocks(&shape, line.from, line.to))
            return patch;
    }
    return HM_NONE;
}
