/* Two games that differ only in what one viewer does not know. */
#ifndef HM_TESTS_CONFORMANCE_TWINS_H
#define HM_TESTS_CONFORMANCE_TWINS_H

#include "support/game.h"

/* The first begins from a position, and the second from a guess at it by that viewer. They are
 * played on as far as so many tries take them, with other hidden actions, other hidden dice and
 * other numbers of hidden steps, but never so that the viewer sees or hears a difference. They also
 * have other seeds, notes and enemy orders. The caller frees both. */
void play_twins(hm_record *twins[2], const hm_state *start, int viewer, int tries, hm_rng *rng);

#endif
