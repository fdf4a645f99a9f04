/** @file
 * Include this header to get the whole library.
 *
 * @mainpage
 * libhorsemusket referees horse-and-musket wargames.
 *
 * A **scenario** is a battle as its author wrote it, a **state** is one position in that battle,
 * and an **action** leads from one state to the next. Rolling a die is an action like any other.
 *
 * These conventions hold everywhere:
 *
 * - Outputs come first, then inputs, then an optional ::hm_error. A call that fails sets a
 *   handle that it was to create to NULL and, unless its comment says so, changes nothing else but
 *   that error.
 * - Each handle has its own free function, which accepts NULL. A handle keeps its scenario alive,
 *   so handles may be freed in any order. Those in one call must come from the same load of it.
 * - Getters lend. A `const char *` that you are given is UTF-8, is never NULL unless its comment
 *   says so, and lasts as long as the scenario, unless its comment names another owner.
 * - Text and lists are written as `snprintf` writes: into your buffer, as much as fits, returning
 *   the whole length. Pass NULL and 0 to measure. Text is always terminated, and never cut inside
 *   a character. A negative return value is an ::hm_status.
 * - A struct that starts with `size` may grow in later versions. Set it to `sizeof` the struct
 *   before any call that reads or fills it. Zero stands for its size when first released,
 *   which leaves out any later field. An option or flag that the library does not know is refused.
 * - Later versions may add to any list of constants, and bits to any flags. Show a value or an
 *   event of an unknown kind by its text, and treat an unknown intent as ::HM_INTENT_OTHER, form
 *   as ::HM_FEATURE_MARKER, arm as ::HM_ARM_INFANTRY and unit status as off the table. Offer a
 *   verb with an unknown role only from the legal list.
 * - The index of a verb, a word or an attribute holds for one loaded scenario. Store its name.
 * - Any number of threads may share a handle that they pass as `const`.
 * - The library never prints, exits or aborts, and has no mutable global.
 */
#ifndef HORSEMUSKET_HORSEMUSKET_H
#define HORSEMUSKET_HORSEMUSKET_H

#include "action.h"
#include "base.h"
#include "bot.h"
#include "card.h"
#include "catalog.h"
#include "dice.h"
#include "encode.h"
#include "event.h"
#include "language.h"
#include "learn.h"
#include "make.h"
#include "match.h"
#include "message.h"
#include "odds.h"
#include "record.h"
#include "render.h"
#include "scenario.h"
#include "space.h"
#include "state.h"
#include "table.h"
#include "tally.h"
#include "threat.h"

#endif
