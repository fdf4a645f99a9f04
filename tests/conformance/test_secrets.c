/* Change all that a viewer does not know, and every query gives it the same answer, byte for byte.
 */
#include "conformance/dossier.h"
#include "conformance/twins.h"
#include "conformance/walk.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVERY = 300, /* steps */
    MOST_TRIES = 80
};

typedef struct inquiry {
    dossier dossiers[2];
    int answered[QUESTIONS]; /* for twins whose secrets differed */
    bool has_told[QUESTIONS];
    int uneven; /* twins with different numbers of steps */
} inquiry;

static bool are_alike(inquiry *in, int nth, hm_record *const twins[2], int viewer, uint64_t seed)
{
    dossier *d = in->dossiers;
    for (int i = 0; i < 2; i++)
        put_question(&d[i], &questions[nth], twins[i], viewer, seed);
    return d[0].length == d[1].length && memcmp(d[0].bytes, d[1].bytes, d[0].length) == 0;
}

static void compare(const step *s, hm_record *const twins[2], int viewer)
{
    inquiry *in = s->context;
    for (int nth = 0; nth < QUESTIONS; nth++) {
        const uint64_t seed = hm_rng_next(s->rng);
        if (seed % questions[nth].one_in != 0)
            continue;
        if (!are_alike(in, nth, twins, viewer, seed))
            fail_step(s, "a secret from viewer %d shows in its %s", viewer, questions[nth].name);
        in->answered[nth] += in->dossiers->has_answer;
        if (questions[nth].may_tell && !in->has_told[nth])
            in->has_told[nth] = !are_alike(in, nth, twins, HM_UMPIRE, seed);
    }
}

static bool check_twins(const step *s)
{
    inquiry *in = s->context;
    hm_record *twins[2];
    hm_record_info infos[2] = {0};
    const int drawn = (int)hm_rng_below(s->rng, (2 * s->info.side_count) + 1);
    const int viewer = drawn == 0 ? HM_SPECTATOR : drawn % s->info.side_count;
    play_twins(twins, s->before, viewer, (int)hm_rng_below(s->rng, MOST_TRIES), s->rng);
    const bool do_secrets_differ =
        !same_bytes(hm_record_state(twins[0]), hm_record_state(twins[1]));
    if (do_secrets_differ)
        compare(s, twins, viewer);
    for (int i = 0; i < 2; i++) {
        hm_record_describe(&infos[i], twins[i]);
        hm_record_free(twins[i]);
    }
    in->uneven += do_secrets_differ && infos[0].step != infos[1].step;
    return do_secrets_differ;
}

/* The comparison would prove nothing if a question were never answered, or if the umpire, who knows
 * the secrets, always got the same answers too. */
static void no_answer_depends_on_what_its_viewer_does_not_know(void **fixture)
{
    inquiry *in = test_calloc(1, sizeof *in);
    (void)fixture;
    walk_every_scenario((walk){check_twins, .every = EVERY, .context = in, .only_secrets = true});
    for (int nth = 0; nth < QUESTIONS && !getenv("HM_ONLY"); nth++)
        if (in->answered[nth] == 0 || (questions[nth].may_tell && !in->has_told[nth]))
            fail_msg("the test of %s proves nothing", questions[nth].name);
    assert_true(in->uneven > 0 || getenv("HM_ONLY"));
    test_free(in);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_answer_depends_on_what_its_viewer_does_not_know),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
