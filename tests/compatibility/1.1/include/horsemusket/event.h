/** @file
 * Events: what one step did, in order, in enough detail to animate or narrate it.
 *
 * No attribute changes in silence. An event of the step names its unit, side or place; where the
 * rules have nothing more to say, as when a marker lapses, that is `attribute.of-unit`,
 * `attribute.of-side`, `attribute.of-place` or `attribute.of-game`, with the attribute and its
 * number. These four are for keeping a display up to date, and a narration leaves them out.
 */
#ifndef HORSEMUSKET_EVENT_H
#define HORSEMUSKET_EVENT_H

#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A reusable buffer, large enough for any one step of its scenario. */
typedef struct hm_events hm_events;

/** Kinds of event. Later versions may add more: show one that you do not know by its message. */
enum {
    HM_EVENT_NOTE = 0,     /**< Something to tell, with nothing to draw. */
    HM_EVENT_PHASE = 1,    /**< A turn or phase began for `side`. */
    HM_EVENT_DICE = 2,     /**< `value` dice are to be rolled, or are added or taken away. */
    HM_EVENT_MODIFIER = 3, /**< `value` is added to the roll. */
    HM_EVENT_ROLLED = 4,   /**< A die showed `value`. */
    HM_EVENT_OUTCOME = 5,  /**< What the dice came to. */
    HM_EVENT_ENTERED = 6,  /**< `unit` came onto the table, or into view. */
    HM_EVENT_MOVED = 7,    /**< `unit` moved or turned, by the event's path. */
    HM_EVENT_ATTACKED = 8, /**< `unit` attacked `target` or `place`, along the event's path. */
    HM_EVENT_CHANGED = 9,  /**< The type or attributes of `unit`, or else of `side`, changed. */
    HM_EVENT_REMOVED = 10, /**< `unit` left the table or the view; its status says how. */
    HM_EVENT_FEATURE = 11, /**< Terrain or a marker was placed or changed. */
    HM_EVENT_ENDED = 12    /**< The game ended, and `side` won it. */
};

/** One thing that happened. An index or facing that does not apply is ::HM_NONE. */
typedef struct hm_event {
    uint32_t size;      /**< `sizeof` this struct. */
    int32_t kind;       /**< An `HM_EVENT_` constant. */
    hm_message message; /**< The event in words, with every detail as an argument. */
    int32_t group;      /**< Counts from 0. Events that share a group are simultaneous. */
    int32_t side;       /**< The side concerned. */
    int32_t unit;       /**< The unit concerned. */
    int32_t target;     /**< The unit that it acted upon. */
    int32_t from;       /**< The place that it left. */
    int32_t place;      /**< The place that it reached or aimed at. */
    int32_t facing;     /**< The way that it faces afterwards. */
    int32_t value;      /**< The message's first number, or a modifier's length; or 0. */
} hm_event;

/** Makes an empty buffer for games of a scenario. */
HM_API hm_status hm_events_new(hm_events **events, const hm_scenario *scenario);

/** Frees a buffer. */
HM_API void hm_events_free(hm_events *events);

/** Lends the buffer's scenario. */
HM_API const hm_scenario *hm_events_scenario(const hm_events *events);

/** How many events it holds. */
HM_API int32_t hm_events_count(const hm_events *events);

/** Fetches one. */
HM_API hm_status hm_events_get(hm_event *event, const hm_events *events, int32_t index);

/** Lists the waypoints of one event, from start to end, and returns how many there are. */
HM_API int32_t hm_events_path(hm_point *points, int32_t capacity, const hm_events *events,
                              int32_t index);

/** Overwrites @p view, which may be @p events itself, with the events that @p viewer may know of.
 *  The viewer is a side, ::HM_SPECTATOR or ::HM_UMPIRE. */
HM_API hm_status hm_events_view(hm_events *view, const hm_events *events, int32_t viewer);

/** Overwrites @p events with what a scenario's own rules have to say of an object. For
 *  ::HM_OBJECT_GAME that is the ways to score and to win by it, and whatever its triggers said as
 *  the game opened; for ::HM_OBJECT_UNIT, the house rules that now bear on that unit. A scenario
 *  with no such rules gives no events. Its zones are among the table's features.
 *
 *  For ::HM_OBJECT_SIDE, in any scenario, it is that side's score and how it may still win. */
HM_API hm_status hm_briefing(hm_events *events, const hm_state *state, int32_t object,
                             int32_t index);

#ifdef __cplusplus
}
#endif
#endif
