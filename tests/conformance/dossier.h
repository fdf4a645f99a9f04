/* All that one viewer can find out about a game, question by question, as bytes. test_dossier.py
 * checks against the headers that no query is left out. */
#ifndef HM_TESTS_CONFORMANCE_DOSSIER_H
#define HM_TESTS_CONFORMANCE_DOSSIER_H

#include "support/game.h"

enum {
    DOSSIER_BYTES = 1 << 22
};

typedef struct dossier {
    char bytes[DOSSIER_BYTES];
    int32_t length;
    bool has_answer; /* some call gave one, and not only a refusal */

    /* The question in hand. */
    const hm_record *record;
    const hm_state *whole;
    hm_state *view;
    hm_events *events;
    int viewer;
    hm_rng rng;
} dossier;

typedef struct question {
    const char *name;
    void (*ask)(dossier *d);
    int one_in;    /* how seldom it is asked, for its cost */
    bool may_tell; /* the umpire's answer depends on the secrets */
} question;

enum {
    QUESTIONS = 15
};

extern const question questions[QUESTIONS];

/* Overwrites the dossier with the answer. The seed chooses the units and places to ask about. */
void put_question(dossier *d, const question *q, const hm_record *record, int viewer,
                  uint64_t seed);

#endif
