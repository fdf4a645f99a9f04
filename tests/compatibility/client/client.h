/* A host as it was written for version 1.0. It calls every function, and reads every struct.
 *
 * If a change to the library needs a change here, that change breaks hosts. Put calls of a later
 * version under `#if HM_VERSION_MINOR >= N`. */
#ifndef HM_TESTS_CLIENT_H
#define HM_TESTS_CLIENT_H

#include <horsemusket/horsemusket.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

#define assert_ok(call) assert_int_equal(call, HM_OK)
#define assert_holds(text, part) assert_non_null(strstr(text, part))

/* Declares a struct that leads with its size. */
#define SIZED(type, name) type name = {.size = sizeof(type)}

enum {
    TEXT_BYTES = 1 << 18,
    MOST_POINTS = 1024
};

/* For any call to write to. */
extern char text[TEXT_BYTES];
extern hm_point points[MOST_POINTS];

/* Blue's `foot` at d4 faces Red's `picket` at d5, and Blue is to move. */
extern const char duel[];

/* The opening position of a bundled scenario, or of the duel for NULL. */
hm_state *new_game(const char *name, const char *overrides);

hm_action parse(const hm_state *state, const char *action);

/* Lets `greedy` or the dice choose. */
hm_action choose(const hm_state *state, hm_rng *rng);

/* files.c */
void loads_through_the_hosts_own_functions(void **fixture);
void places_a_problem_in_its_file(void **fixture);
void lists_what_is_bundled(void **fixture);
void keeps_a_record(void **fixture);
void fights_a_battle_within_a_raid(void **fixture);

/* play.c */
void explains_a_refusal(void **fixture);
void prices_an_attack(void **fixture);
void thinks_in_slices(void **fixture);
void hides_secrets(void **fixture);
void plays_every_rule_set(void **fixture);

/* table.c */
void describes_a_grid(void **fixture);
void describes_a_map(void **fixture);
void measures_a_plane(void **fixture);
void offers_a_reaction_along_a_path(void **fixture);

#endif
