/* The library's doors, each as a function that takes any bytes.
 *
 * `scenario`, `save`, `army`, `weights` and `tally` take a file. The others take a line that names
 * a stage (see stage.h), and then what their own files describe. */
#ifndef HM_TESTS_FUZZ_TARGETS_H
#define HM_TESTS_FUZZ_TARGETS_H

#include "trial.h"

/* An input that can be edited in place. */
typedef struct input {
    char *bytes;
    size_t length, room;
} input;

/* Puts other bytes, which may lie in the input, in place of some. False if they do not fit. */
bool splice(input *in, size_t at, size_t removed, const char *bytes, size_t added);

/* Is given each sound input that a fuzzer can start from. */
typedef void sower(const char *bytes, size_t length);

typedef struct fuzz_target {
    const char *name;
    void (*run)(trial *t, const char *bytes, size_t length);
    /* Makes a change that respects the input's structure. False leaves the change to libFuzzer. */
    bool (*mutate)(input *in, hm_rng *rng);
    void (*sow)(sower *take);
} fuzz_target;

extern const fuzz_target scenario_target, save_target, state_target, text_target, action_target,
    script_target, army_target, recipe_target, settings_target, journal_target, orders_target,
    weights_target, language_target, tally_target;

/* All of them, and then NULL. */
extern const fuzz_target *const fuzz_targets[];

/* NULL if there is none of that name. */
const fuzz_target *fuzz_target_named(const char *name);

/* Begins a trial whose luck depends only on the input and the round. */
void begin_trial(trial *t, const char *bytes, size_t length, int round);

/* Offers an input to the library, only for the options' `report` to hear what is wrong with it. */
typedef void prober(const char *bytes, size_t length, hm_load_options options);

/* With a prober, it learns what numbers may be, and pushes them to their bounds. */
bool mutate_yaml(input *in, hm_rng *rng, prober *offer);

/* Options under which every problem and warning is inspected. */
hm_load_options listening_options(trial *t);

/* Tries a record that was opened, and frees it; or judges the error of one that was not. */
void try_opened(trial *t, hm_status status, hm_record *record);

/* Lends the bytes as a text, until the next call. */
char *as_text(const char *bytes, size_t length);

/* Puts another word of the input, or an awkward one, in place of a word. */
bool mutate_word(input *in, hm_rng *rng);

#endif
