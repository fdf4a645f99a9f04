/** @file
 * Messages and errors.
 *
 * Whatever the library has to say is a stable key with named, typed arguments. English is one
 * rendering of that; language.h renders any other.
 */
#ifndef HORSEMUSKET_MESSAGE_H
#define HORSEMUSKET_MESSAGE_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** What a value means, and so how to show it. */
enum {
    HM_VALUE_NUMBER = 0, /**< A count or a score. */
    HM_VALUE_SIGNED = 1, /**< A modifier, shown with its sign. */
    HM_VALUE_FLAG = 2,   /**< 0 or 1. */
    HM_VALUE_WORD = 3,   /**< A keyword such as `woods`, which a host may translate. */
    HM_VALUE_TEXT = 4,   /**< Free text from a file or a player, to be shown as it is. */
    HM_VALUE_SIDE = 5,   /**< A side's index, or ::HM_NOBODY. */
    HM_VALUE_UNIT = 6,   /**< A unit's id, or ::HM_NONE. */
    HM_VALUE_PLACE = 7,  /**< A place's index, or ::HM_NONE. */
    HM_VALUE_LENGTH = 8, /**< Micrometres. */
    HM_VALUE_ANGLE = 9,  /**< Hundredths of a degree. */
    HM_VALUE_POINT = 10  /**< A point: x is in `number`. */
};

/** A key with its arguments. It stands alone: copy it freely, and keep it after its scenario is
 *  freed. Its layout is frozen, so a text of over 255 bytes in it is cut short. A key's first word
 *  need not be the rule set in play, since rule sets share rules. */
typedef struct hm_message {
    uint32_t size;         /**< Set by the library. */
    int32_t arg_count;     /**< How many arguments hm_message_arg() can fetch. */
    const char *key;       /**< Such as `checkerboard.no-diagonals`. Lasts for ever. */
    uint64_t storage[126]; /**< Private. */
} hm_message;

/** One argument of a message. */
typedef struct hm_arg {
    uint32_t size;    /**< `sizeof` this struct. */
    int32_t type;     /**< An `HM_VALUE_` constant. */
    const char *name; /**< As a pattern names it. Lent by the message. */
    const char *text; /**< The value as English shows it. Lent by the message. */
    int32_t number;   /**< The value; 0 for a word or text. */
    int32_t y;        /**< The second coordinate of a point. */
} hm_arg;

/** Fetches argument @p index of a message. */
HM_API hm_status hm_message_arg(hm_arg *arg, const hm_message *message, int32_t index);

/** Writes a message in English. */
HM_API int32_t hm_message_text(char *buffer, int32_t capacity, const hm_message *message);

/** Writes a message by your own @p pattern, in which `{name}` stands for the argument of that name.
 *  `{name|one|many}` gives the first word if that argument is 1, and otherwise the second. Braces
 *  around anything else are copied. */
HM_API int32_t hm_message_format(char *buffer, int32_t capacity, const hm_message *message,
                                 const char *pattern);

/** One message that the library can give, for a translator. */
typedef struct hm_phrase {
    uint32_t size;   /**< `sizeof` this struct. */
    const char *key; /**< The stable key. */
    const char *use; /**< `refusal`, `problem`, `prompt`, `event`, `ending` or `label`. */
    /** The arguments, with spaces between: `name:type`, or just `name` for a side, a unit, a place
     *  or a point that is called so. */
    const char *args;
    const char *english; /**< The English pattern. */
} hm_phrase;

/** How many messages the library has, over all its rule sets. */
HM_API int32_t hm_phrase_count(void);

/** Fetches one of them. Its texts last for ever. */
HM_API hm_status hm_phrase_get(hm_phrase *phrase, int32_t index);

/** Why a call failed. It is written only on failure, and not then if its `size` is wrong. Every
 *  call accepts NULL for it. A name or path that is too long for it is cut short. */
typedef struct hm_error {
    uint32_t size;      /**< `sizeof` this struct. */
    hm_status status;   /**< What the call returned; ::HM_OK in a warning. */
    hm_message message; /**< The cause. A refusal's key is its rule id, an anchor in the manual. */
    int32_t line;       /**< From 1, or 0 if the cause has no place in a file. */
    int32_t column;     /**< From 1, or 0. */
    char file[512];     /**< The file at fault, or empty. */
    char path[256];     /**< The key at fault, as `sides[0].units[3].at`, or empty. */
} hm_error;

/** Writes an error in English: `file:line:column: message`, or as much of that as it has. The
 *  message of a warning starts with `warning: `. */
HM_API int32_t hm_error_text(char *buffer, int32_t capacity, const hm_error *error);

#ifdef __cplusplus
}
#endif
#endif
