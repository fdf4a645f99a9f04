/* Paths as files name them. Only their text is looked at, since a host may have no file system. */
#ifndef HM_LOAD_PATH_H
#define HM_LOAD_PATH_H

#include "base/memory.h"

/* Whether a name is a path, and not the name of something bundled. */
bool hm_is_path(const char *name);

/* The path that `name` means when written in `file`, with `/` for `\`, and no `.` or `..` that can
 * be done without. NULL if the arena runs out. */
const char *hm_join_path(hm_arena *arena, const char *file, const char *name);

/* A file's name without its folder or extension. NULL if the arena runs out. */
const char *hm_path_stem(hm_arena *arena, const char *path);

#endif
