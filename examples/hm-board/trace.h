/* --trace: a line of JSON for each frame, so that a script can find what to click. */
#ifndef HM_BOARD_TRACE_H
#define HM_BOARD_TRACE_H

#include "game.h"
#include "widgets.h"

void trace_enable(void);
void trace_clear(void);
void trace_spot(const char *kind, const char *name, spot at);
void trace_tip(const char *words);

/* `inputs` counts the releases, keys and turns of the wheel that the frame reflects. The game is
 * NULL in the lobby. */
void trace_frame(const game *g, spot pointer, int inputs);

#endif
