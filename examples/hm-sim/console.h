/* Whoever is watching a batch: a progress bar for them, and Ctrl-C from them. */
#ifndef HM_SIM_CONSOLE_H
#define HM_SIM_CONSOLE_H

#include <stdbool.h>
#include <stdint.h>

/* From here on Ctrl-C only raises a flag, which any thread may read. */
void catch_interrupt(void);
bool is_interrupted(void);

/* The bar is drawn on standard error if that is a terminal, unless rows are being printed on one.
 */
void progress_begin(uint64_t games, bool prints_rows);
void progress_advance(void);
void progress_end(void);

#endif
