/** @file
 * What an army builder or a scenario editor calls, with no scenario: the things that a rule set
 * offers, and checking and pricing a file.
 */
#ifndef HORSEMUSKET_CATALOG_H
#define HORSEMUSKET_CATALOG_H

#include "base.h"
#include "message.h"
#include "scenario.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The name of a rule set, or NULL past the last. It lasts for ever. */
HM_API const char *hm_rule_set_name(int32_t index);

/** All that one rule set offers. It is immutable. */
typedef struct hm_catalog hm_catalog;

/** Makes the catalogue of a rule set. The options' `overrides` may choose a period or add data, as
 *  a scenario would: `{period: napoleonic}`. */
HM_API hm_status hm_catalog_load(hm_catalog **catalog, const char *rules,
                                 const hm_load_options *options, hm_error *error);

/** Makes the catalogue of a scenario: its rule set's, under its period and its own `data`, with the
 *  options that it has chosen and its own house rules. */
HM_API hm_status hm_scenario_catalog(hm_catalog **catalog, const hm_scenario *scenario);

/** Frees a catalogue. */
HM_API void hm_catalog_free(hm_catalog *catalog);

/** One thing on offer. Its texts are lent by the catalogue. */
typedef struct hm_catalog_entry {
    uint32_t size;     /**< `sizeof` this struct. */
    const char *name;  /**< What a file calls it, such as `light-cavalry` or `napoleonic/france`. */
    const char *title; /**< What a person reads, as hm_title() gives it. */
    const char *json;  /**< Its definition, or an option's default, as JSON. */
} hm_catalog_entry;

/** How many entries a section has; 0 if there is no such section. The sections are `types`,
 *  `terrain`, `qualities`, `nations`, `options` and any other map in the rule set's data, and the
 *  bundled `periods`, `armies` and `scenarios`. Under a period, `armies` has only that period's.
 *  `house-rules` has those that come with the data; `rolls` and `stats`, what one may bear on. */
HM_API int32_t hm_catalog_count(const hm_catalog *catalog, const char *section);

/** Fetches an entry. They come in order of name, but for house rules, rolls and stats. */
HM_API hm_status hm_catalog_get(hm_catalog_entry *entry, const hm_catalog *catalog,
                                const char *section, int32_t index);

/** Writes a section as a JSON list of objects, each with its `name`, `title` and `data`. */
HM_API int32_t hm_catalog_json(char *buffer, int32_t capacity, const hm_catalog *catalog,
                               const char *section);

/** What a file turned out to be. */
typedef struct hm_file_info {
    uint32_t size;     /**< `sizeof` this struct. */
    int32_t pieces;    /**< How many pieces an army list has. */
    const char *kind;  /**< `scenario`, `army`, `data`, `weights` or `save`; or else empty. */
    const char *rules; /**< Its rule set, or empty. Both texts last for ever. */
    int32_t points;    /**< What an army list costs. */
    int32_t limit;     /**< The points that the list allows itself, or 0. */
} hm_file_info;

/** Checks a scenario, an army list or a data file, by its bundled name or its path, and prices an
 *  army. The options' `report` hears of every problem. @p info, which may be NULL, is filled even
 *  if there are problems, so that an army over its points still has its price. A save gives
 *  ::HM_ERROR_UNAVAILABLE: check it by opening it. */
HM_API hm_status hm_check_file(hm_file_info *info, const char *name, const hm_load_options *options,
                               hm_error *error);

/** The same for @p length bytes of memory. No file is read unless the options give a reader. */
HM_API hm_status hm_check_bytes(hm_file_info *info, const char *bytes, int32_t length,
                                const hm_load_options *options, hm_error *error);

/** Writes what is left of a side as an army list, for the `army` of its next battle: every unit
 *  that is not lost, with its id, its keys as it was listed, and the attributes that the scenario's
 *  `carry-over` names. ::HM_ERROR_UNAVAILABLE if none is left, or the rules have no army lists;
 *  ::HM_ERROR_SECRET for a view that hides anything. */
HM_API int32_t hm_survivors_text(char *buffer, int32_t capacity, const hm_state *state,
                                 int32_t side);

#ifdef __cplusplus
}
#endif
#endif
