/** @file
 * What every other header needs: status codes, handles, actors, measures and memory.
 */
#ifndef HORSEMUSKET_BASE_H
#define HORSEMUSKET_BASE_H

#include <stdint.h>

/** @def HM_API
 * Marks an exported function. On Windows, define `HM_STATIC` when linking the static library, and
 * `HM_BUILDING_SHARED` when compiling the sources into a DLL by a build of your own. */
#if defined(_WIN32) && defined(HM_BUILDING_SHARED)
#define HM_API __declspec(dllexport)
#elif defined(_WIN32) && !defined(HM_STATIC)
#define HM_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(HM_STATIC)
#define HM_API __attribute__((visibility("default")))
#else
#define HM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define HM_VERSION_MAJOR 1 /**< Changes when a promise of compatibility is broken. */
#define HM_VERSION_MINOR 1 /**< Changes when something is added. */
#define HM_VERSION_PATCH 0 /**< Changes when something is corrected. */

/** The version of the library that is running, as "major.minor.patch". */
HM_API const char *hm_version(void);

/** ::HM_OK, or one of the negative `HM_ERROR_` codes. Later versions may add codes. */
typedef int32_t hm_status;

/** The values of ::hm_status. */
enum {
    HM_OK = 0,                 /**< The call did what was asked. */
    HM_ERROR_ARGUMENT = -1,    /**< A null pointer, wrong index or size, or foreign handle. */
    HM_ERROR_MEMORY = -2,      /**< The allocator refused. */
    HM_ERROR_FILE = -3,        /**< A file could not be read or written. */
    HM_ERROR_INVALID = -4,     /**< Text or bytes that are malformed, or that the rules forbid. */
    HM_ERROR_ILLEGAL = -5,     /**< An action that the rules refuse in this state. */
    HM_ERROR_SECRET = -6,      /**< The answer needs something that this view does not hold. */
    HM_ERROR_UNAVAILABLE = -7, /**< There is no such thing in this rule set, or at this step. */
    HM_ERROR_BUDGET = -8       /**< The work allowed was not enough. */
};

/** A battle as its author wrote it. Immutable, and counted by reference. */
typedef struct hm_scenario hm_scenario;

/** One position in a battle, or one viewer's knowledge of it. */
typedef struct hm_state hm_state;

/** Sides are numbered from 0. These stand where a side could, as an actor or a viewer. */
enum {
    HM_NOBODY = -1,   /**< No side: the actor once the game is over, and the winner of a draw. */
    HM_DICE = -2,     /**< The actor when a die is due. */
    HM_UMPIRE = -3,   /**< The actor who may edit a position, and the viewer who sees it all. */
    HM_SPECTATOR = -4 /**< The viewer who knows only what every side knows. */
};

/** Limits and sentinels. */
enum {
    HM_NONE = -1,     /**< No unit, place or other index. */
    HM_MAX_SIDES = 16 /**< No scenario will ever have more sides. */
};

/** Lengths are micrometres, and angles hundredths of a degree, clockwise from north. */
enum {
    HM_MILLIMETRE = 1000, /**< One millimetre. */
    HM_INCH = 25400,      /**< One inch. */
    HM_DEGREE = 100,      /**< One degree. */
    HM_FULL_TURN = 36000  /**< A facing is at least 0 and less than this. */
};

/** A point on the table, from its south-west corner. Its layout is frozen. */
typedef struct hm_point {
    int32_t x; /**< Eastward. */
    int32_t y; /**< Northward. */
} hm_point;

/** Where a scenario, and every handle made from it, gets memory. It is called from whichever
 *  thread makes or frees a handle. libyaml has no such hook, and uses `malloc` while parsing. */
typedef struct hm_allocator {
    uint32_t size; /**< `sizeof` this struct. */
    /** Returns a block aligned as `malloc` aligns it, or NULL. */
    void *(*allocate)(void *context, uint64_t bytes);
    /** Takes back a block, never NULL. */
    void (*release)(void *context, void *block);
    void *context; /**< Passed to both. */
} hm_allocator;

#ifdef __cplusplus
}
#endif
#endif
