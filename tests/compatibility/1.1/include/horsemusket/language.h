/** @file
 * Messages, names and pictures in the player's language.
 *
 * You give one callback that finds a template, and the library fills it in. A call that writes
 * words for a person takes a language as its last argument, or has a twin ending in `_in` that
 * does. NULL is English. Ids, and any names and text from a user's file, are written as they are.
 * So are actions and JSON.
 */
#ifndef HORSEMUSKET_LANGUAGE_H
#define HORSEMUSKET_LANGUAGE_H

#include "base.h"
#include "message.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A source of translations. The library keeps no pointer to it after a call. */
typedef struct hm_language {
    uint32_t size; /**< `sizeof` this struct. */
    /** Gives the template for @p key in the plural form that suits @p count, or NULL for English.
     *  In gettext's terms @p key is the `msgctxt` and @p english the `msgid`; the installed
     *  `horsemusket.pot` lists them. The result is UTF-8, and need last only until the next call.
     *
     *  In a template, `{name}` stands for an argument, and `{name|one|few|many}` for the word that
     *  suits that number. English is used in place of a template that is empty, is over 1023 bytes,
     *  or has an unknown argument, an unbalanced brace, a control code or bad UTF-8. */
    const char *(*translate)(void *context, const char *key, const char *english, uint32_t count);
    void *context; /**< Passed to `translate`. */
} hm_language;

/** hm_message_text() in a language, with the keywords among its arguments translated too. */
HM_API int32_t hm_message_text_in(char *buffer, int32_t capacity, const hm_message *message,
                                  const hm_language *language);

/** hm_error_text() in a language. */
HM_API int32_t hm_error_text_in(char *buffer, int32_t capacity, const hm_error *error,
                                const hm_language *language);

#ifdef __cplusplus
}
#endif
#endif
