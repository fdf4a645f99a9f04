/** @file
 * Questions about space, for an interface in which units are dragged and aimed.
 *
 * On a grid or map the legal list already says where a unit can go and what it can hit, so the
 * two outlines are ::HM_ERROR_UNAVAILABLE there.
 */
#ifndef HORSEMUSKET_SPACE_H
#define HORSEMUSKET_SPACE_H

#include "action.h"
#include "base.h"
#include "event.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Lists the outline of the ground that a unit's centre can reach with a move now, and returns how
 *  many points it has: 0 if the unit cannot move. It is approximate; hm_check() has the last word.
 */
HM_API int32_t hm_reach_outline(hm_point *points, int32_t capacity, const hm_state *state,
                                int32_t unit);

/** Lists the outline of a unit's arc of fire at full range, whatever stands in it, and returns how
 *  many points it has: 0 if the unit has no attack at a distance. */
HM_API int32_t hm_fire_outline(hm_point *points, int32_t capacity, const hm_state *state,
                               int32_t unit);

/** Whether a unit can see a point, and if not, what is in the way. */
typedef struct hm_sight {
    uint32_t size;  /**< `sizeof` this struct. */
    int32_t clear;  /**< 1 if nothing blocks the line. */
    int32_t object; /**< ::HM_OBJECT_UNIT, ::HM_OBJECT_PLACE, ::HM_OBJECT_FEATURE or ::HM_NONE. */
    int32_t index;  /**< Which of those blocks it, or ::HM_NONE. */
    hm_point from;  /**< Where the line starts. */
} hm_sight;

/** Traces the line of fire from a unit to the point (@p x, @p y); on a grid, to the place there. */
HM_API hm_status hm_sight_get(hm_sight *sight, const hm_state *state, int32_t unit, int32_t x,
                              int32_t y);

/** Finds the legal action most like @p wanted: the same verb and units, with its point, place or
 *  distance as near as the rules allow. Its point is never farther off than that of such
 *  an action in the legal list. ::HM_ERROR_ILLEGAL, with the reason, if there is none. */
HM_API hm_status hm_nearest(hm_action *action, const hm_state *state, const hm_action *wanted,
                            hm_error *error);

/** Plans a unit's quickest way to a far place while all others stand still, and returns how many
 *  turns it takes. @p wanted is the unit's `move` to that place or point, by any actor.
 *
 *  @p events is overwritten with one ::HM_EVENT_MOVED for each turn's move, as far as it has room,
 *  with its path, and with the turn of the march as its `value`. A note follows if the route stops
 *  short (`route.no-nearer`), or has no moves, or cannot be begun now.
 *
 *  @p first is the legal action that begins it: a move, or what must come before one, such as an
 *  activation. Its actor is ::HM_NOBODY if there is none now. Ask again after each, to go on.
 *  Either output may be NULL. ::HM_ERROR_ILLEGAL, with the reason, if the terrain leaves no way.
 *  It takes memory from the scenario's allocator while it works. */
HM_API int32_t hm_route(hm_action *first, hm_events *events, const hm_state *state,
                        const hm_action *wanted, hm_error *error);

/** Lists the path of the move that is waiting for the other side's reaction, and returns how many
 *  points it has: 0 if no move is waiting. */
HM_API int32_t hm_path(hm_point *points, int32_t capacity, const hm_state *state);

/** Lists the stretches of that path over which @p reaction is legal, whatever its own `distance`.
 *  Each stretch is two numbers, its first and last legal distance. Returns how many numbers. */
HM_API int32_t hm_path_stretches(int32_t *distances, int32_t capacity, const hm_state *state,
                                 const hm_action *reaction);

#ifdef __cplusplus
}
#endif
#endif
