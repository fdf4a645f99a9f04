/** @file
 * Ready-made descriptions, for every rule set: text for a terminal, SVG, HTML and JSON.
 *
 * Each shows all that it is given, so pass a view to keep a secret. Only those of a record
 * allocate, and if that fails the buffer may have been emptied. JSON is written on one line;
 * docs/programs.md lists its keys, and later versions may add more.
 */
#ifndef HORSEMUSKET_RENDER_H
#define HORSEMUSKET_RENDER_H

#include "action.h"
#include "base.h"
#include "event.h"
#include "language.h"
#include "message.h"
#include "record.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Ways to draw text. */
enum {
    HM_TEXT_COLOUR = 1 /**< Add ANSI codes for 256 colours. The characters stay the same. */
};

/** How to draw text. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_text_options {
    uint32_t size;   /**< `sizeof` this struct. */
    uint32_t flags;  /**< `HM_TEXT_` bits. */
    int32_t columns; /**< The width to fit, or 0 for 80. Only a wide grid or long name overruns. */
} hm_text_options;

/** Writes a position as lines for a terminal: the turn, a picture of the table, its legend, and
 *  each side's units with where they stand. */
HM_API int32_t hm_state_text(char *buffer, int32_t capacity, const hm_state *state,
                             const hm_text_options *options);

/** The same in a language. */
HM_API int32_t hm_state_text_in(char *buffer, int32_t capacity, const hm_state *state,
                                const hm_text_options *options, const hm_language *language);

/** Ways to draw a picture. */
enum {
    HM_SVG_BARE = 1 /**< Leave out the heading and the legend. */
};

/** How to draw a picture. Pass NULL for the defaults; every field may be left zero. */
typedef struct hm_svg_options {
    uint32_t size;  /**< `sizeof` this struct. */
    uint32_t flags; /**< `HM_SVG_` bits. */
    /** The picture's id, with which every id in it begins: 1 to 32 ASCII letters, digits, `-` or
     *  `_`. NULL means `hm`. Give each picture on a page its own. Since 1.1, so `size` must be
     *  set. */
    const char *id;
} hm_svg_options;

/** Draws a position as an SVG picture with a legend, one element to a line. @p events, which may be
 *  NULL, adds an arrow for each move and attack in it. */
HM_API int32_t hm_state_svg(char *buffer, int32_t capacity, const hm_state *state,
                            const hm_events *events, const hm_svg_options *options);

/** The same in a language. */
HM_API int32_t hm_state_svg_in(char *buffer, int32_t capacity, const hm_state *state,
                               const hm_events *events, const hm_svg_options *options,
                               const hm_language *language);

/** Narrates events, a line to each: a phase as a heading, the working of a roll indented with its
 *  dice on one line, and a run of like events as one. */
HM_API int32_t hm_events_story(char *buffer, int32_t capacity, const hm_events *events,
                               const hm_language *language);

/** Narrates likewise what @p viewer saw of a record, from @p step to the present. The record of a
 *  view has no events, so its actions are listed. */
HM_API int32_t hm_record_story(char *buffer, int32_t capacity, const hm_record *record,
                               int32_t viewer, int32_t step, const hm_language *language);

/** Draws a record's present position as @p viewer sees it, with the last arrows that they saw. */
HM_API int32_t hm_record_svg(char *buffer, int32_t capacity, const hm_record *record,
                             int32_t viewer, const hm_svg_options *options,
                             const hm_language *language);

/** Writes a web page that steps through all that @p viewer saw of a record, up to the present, and
 *  needs no other file. Measuring it costs as much as writing it, so offer a large buffer. After
 *  ::HM_ERROR_MEMORY the buffer may have been emptied. */
HM_API int32_t hm_record_html(char *buffer, int32_t capacity, const hm_record *record,
                              int32_t viewer, const hm_language *language);

/** Writes a position as a JSON object. Its key `legal` holds the texts of the @p count actions in
 *  @p legal, which are what hm_legal() listed; if @p legal is NULL the key is left out. */
HM_API int32_t hm_state_json(char *buffer, int32_t capacity, const hm_state *state,
                             const hm_action *legal, int32_t count);

/** Writes as a JSON list the units that @p viewer knows to have left play, with when and why. */
HM_API int32_t hm_record_losses_json(char *buffer, int32_t capacity, const hm_record *record,
                                     int32_t viewer);

/** Writes one event as a JSON object. @p state, any of the same scenario, supplies only names. */
HM_API int32_t hm_event_json(char *buffer, int32_t capacity, const hm_events *events, int32_t index,
                             const hm_state *state);

/** Writes a message as a JSON object: its `key`, its English `message` and its typed `args`. */
HM_API int32_t hm_message_json(char *buffer, int32_t capacity, const hm_message *message);

/** Writes an error as a JSON object: its key as `rule`, its `message` and `args`, and its place in
 *  a file if it has one. */
HM_API int32_t hm_error_json(char *buffer, int32_t capacity, const hm_error *error);

/** Writes any text as a string in double quotes that is valid in both JSON and YAML. */
HM_API int32_t hm_string_json(char *buffer, int32_t capacity, const char *text);

#ifdef __cplusplus
}
#endif
#endif
