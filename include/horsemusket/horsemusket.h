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
 * - Outputs come first, then inputs, then an optional ::hm_error. A call that fails changes
 *   nothing but that error, and sets a handle that it was to create to NULL.
 * - Each handle has its own free function, which accepts NULL. A handle keeps its scenario alive,
 *   so handles may be freed in any order.
 * - Getters lend. A `const char *` that you are given is UTF-8, is never NULL unless its comment
 *   says so, and lasts as long as the scenario, unless its comment names another owner.
 * - Text and lists are written as `snprintf` writes: into your buffer, as much as fits, returning
 *   the whole length. Pass NULL and 0 to measure. Text is always terminated, and never cut inside
 *   a character. A negative return value is an ::hm_status.
 * - A struct that starts with `size` may grow in later versions. Set it to `sizeof` the struct
 *   before any call that reads or fills it. Zero stands for the struct's size in version 1.0.
 * - Any number of threads may share a handle that they pass as `const`.
 * - The library never prints, exits or aborts, and has no mutable global.
 */
#ifndef HORSEMUSKET_HORSEMUSKET_H
#define HORSEMUSKET_HORSEMUSKET_H

#include "action.h"
#include "base.h"
#include "bot.h"
#include "catalog.h"
#include "dice.h"
#include "encode.h"
#include "event.h"
#include "message.h"
#include "odds.h"
#include "record.h"
#include "render.h"
#include "scenario.h"
#include "space.h"
#include "state.h"
#include "table.h"

#endif
