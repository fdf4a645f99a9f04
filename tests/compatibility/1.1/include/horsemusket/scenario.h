/** @file
 * Loading scenarios, and finding the bundled ones.
 *
 * A scenario is YAML or JSON. To build one in code, write that text and call hm_scenario_parse().
 */
#ifndef HORSEMUSKET_SCENARIO_H
#define HORSEMUSKET_SCENARIO_H

#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Choices for a load. */
enum {
    /** Tells `report` of warnings too: places where a file loads, but not as its writer seems to
     *  have meant. A warning has the status ::HM_OK, and never makes a load fail. */
    HM_LOAD_WARNINGS = 1
};

/** How to load. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_load_options {
    uint32_t size;                 /**< `sizeof` this struct. */
    const hm_allocator *allocator; /**< Copied. NULL means `malloc`. */
    /** Reads a file in place of the file system. Sets @p bytes and @p length, which must stay
     *  good until the next call or the end of the load, and returns ::HM_OK or ::HM_ERROR_FILE. */
    hm_status (*read)(void *context, const char *path, const char **bytes, int32_t *length);
    /** Is told of every problem found, where the call's own error holds only the first. */
    void (*report)(void *context, const hm_error *problem);
    void *context; /**< Passed to both. */
    /** YAML to lay over the scenario, as `{options: {canister: true}}` or
     *  `{sides: {0: {army: napoleonic/russia}}}`. */
    const char *overrides;
    /** What to call text that is parsed from memory, in errors and as the base of its paths. */
    const char *name;
    uint32_t flags;    /**< `HM_LOAD_` bits. Since 1.1, so `size` must be set. */
    uint32_t reserved; /**< Zero. */
} hm_load_options;

/** Writes the YAML for `overrides` from @p count settings, such as `sides.0.name=France` or
 *  `sides[0].name=France`. A value is YAML on one line, and the last one of a key holds.
 *  ::HM_ERROR_INVALID if a setting is malformed, or its key lies within another's. */
HM_API int32_t hm_overrides_text(char *buffer, int32_t capacity, const char *const *settings,
                                 int32_t count, hm_error *error);

/** Loads a scenario by its bundled name, such as `checkerboard/basic`, or by its path. */
HM_API hm_status hm_scenario_load(hm_scenario **scenario, const char *name,
                                  const hm_load_options *options, hm_error *error);

/** Loads a scenario from @p length bytes of memory. It may name bundled data, but no file is read
 *  unless the options give a reader, so a server can accept the text from a stranger. */
HM_API hm_status hm_scenario_parse(hm_scenario **scenario, const char *bytes, int32_t length,
                                   const hm_load_options *options, hm_error *error);

/** Takes another reference, to be given up with hm_scenario_free(), and returns it. */
HM_API hm_scenario *hm_scenario_retain(const hm_scenario *scenario);

/** Gives up a reference. */
HM_API void hm_scenario_free(hm_scenario *scenario);

/** What kind of game a scenario is. */
enum {
    HM_SCENARIO_SAMPLED = 1, /**< The legal list is only a sample, as in free measure. */
    HM_SCENARIO_SECRETS = 2, /**< A side's view holds less than the whole state. */
    HM_SCENARIO_UMPIRED = 4  /**< Umpire actions are allowed. */
};

/** The facts of a scenario that hold from the first step to the last. */
typedef struct hm_scenario_info {
    uint32_t size;           /**< `sizeof` this struct. */
    uint32_t flags;          /**< `HM_SCENARIO_` bits. */
    const char *name;        /**< Its title. */
    const char *description; /**< A few sentences for a menu, or empty. */
    const char *rules;       /**< The rule set, such as `checkerboard`. Lasts for ever. */
    const char *period;      /**< The period, or empty. */
    const char *meta;        /**< The file's `meta` map as JSON, or empty. */
    /** Covers the resolved data and the rules' revision. Under equal fingerprints, the same
     *  actions give the same state hash on every platform. */
    uint64_t fingerprint;
    int32_t side_count;  /**< How many sides play. */
    int32_t legal_limit; /**< No legal list is longer than this. */
    int32_t state_bytes; /**< The memory that one state takes. */
    int32_t revision;    /**< Of the rules. A release that corrects them raises it. */
} hm_scenario_info;

/** Fetches those facts. */
HM_API hm_status hm_scenario_describe(hm_scenario_info *info, const hm_scenario *scenario);

/** Writes the scenario as YAML that stands alone, with all the data that it refers to. */
HM_API int32_t hm_scenario_text(char *buffer, int32_t capacity, const hm_scenario *scenario);

/** How many scenarios are compiled into the library. */
HM_API int32_t hm_bundled_count(void);

/** Writes the name of one of them. They come in alphabetical order. */
HM_API int32_t hm_bundled_name(char *buffer, int32_t capacity, int32_t index);

#ifdef __cplusplus
}
#endif
#endif
