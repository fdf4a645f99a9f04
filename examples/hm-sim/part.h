/* Reading back one line that --shard --json printed. */
#ifndef HM_SIM_PART_H
#define HM_SIM_PART_H

#include "results.h"

/* Fails on anything else, and names `where` it was found. */
results part_read(const text *line, const char *where);

#endif
