/* Searches that ask a rule set's own test, and so cannot disagree with it: what they return has
 * passed it. They sample, and may overlook something small. The same answers give the same result.
 */
#ifndef HM_GEOMETRY_SEARCH_H
#define HM_GEOMETRY_SEARCH_H

#include "base/sized.h"
#include "geometry/point.h"

typedef bool hm_distance_test(const void *context, int32_t distance);
typedef bool hm_point_test(const void *context, hm_point point);

/* Given a test that holds at `good` and fails at a greater distance `bad`, finds one between them
 * at which it holds, and fails a micrometre on. The nearer `guess` is, the fewer tests it takes:
 * two if it is right, and about twice as many as a bisection if it is far out. HM_NONE is no guess.
 */
int32_t hm_last_holding(int32_t good, int32_t bad, int32_t guess, hm_distance_test *holds,
                        const void *context);

/* Lists the stretches from 0 to `length` over which a test holds, as hm_path_stretches() does: each
 * as its first and last distance. Returns how many numbers, counting those with no room. It tests
 * every `step` and both ends, so only a stretch or a break shorter than `step` can be missed. */
int hm_stretches_where(int32_t *distances, int capacity, int32_t length, int32_t step,
                       hm_distance_test *holds, const void *context);

/* How far a unit can go along a bearing. */
typedef int32_t hm_bearing_reach(const void *context, int32_t bearing);

/* Adds the outline of the ground that can be reached from `centre`, clockwise from north. It asks
 * every 5 degrees, and more finely wherever the answer jumps. */
void hm_outline_by_bearing(hm_points *out, hm_point centre, hm_bearing_reach *reach,
                           const void *context);

/* Finds the allowed point nearest to `wanted`, which may be any point at all, among those within
 * `reach` of `origin`. It is `wanted` if that is allowed; otherwise it is the best of some hundreds
 * of tries, so this is for a host's question and not for listing moves. False if none is allowed.
 */
bool hm_nearest_allowed(hm_point *found, hm_point wanted, hm_point origin, int32_t reach,
                        hm_point_test *allowed, const void *context);

#endif
