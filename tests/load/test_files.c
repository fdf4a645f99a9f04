/* Files on disk, which are made in the working folder. */
#include "trial.h"

#include "load/file.h"

#ifdef __unix__
#include <sys/stat.h>
#endif

#define PATH "load-files-\xc3\xa9.yaml"

static void write_file(const char *text, long padded_to)
{
    FILE *file = hm_open_file(PATH, "wb");
    assert_non_null(file);
    fputs(text, file);
    if (padded_to > 0) {
        assert_int_equal(fseek(file, padded_to - 1, SEEK_SET), 0);
        fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
}

static const hm_node *open_path(trial *t, const char *path)
{
    restart(t)->may_open_files = true;
    return hm_open_scenario(&t->loader, path);
}

static void open_the_file(trial *t)
{
    open_path(t, PATH);
}

static void a_file_is_read_whole_or_memory_runs_out(void **state)
{
    trial *t = *state;
    char *text = repeated("a:\n", "- item number @ of a long list\n", 1000, "z: end");
    write_file(text, 0);
    free(text);
    assert_json(t, hm_get(open_path(t, PATH), "z"), "'end'");
    fail_each_allocation(t, open_the_file);
    remove(PATH);
}

static void text_from_memory_opens_no_file(void **state)
{
    trial *t = *state;
    write_file("format: 1\nsides: []", 0);
    assert_null(resolve(t, "extends: " PATH, NULL));
    assert_refused(t, "load.files-forbidden");
    assert_null(resolve(t, "format: 1\nsides: []", "data: " PATH));
    assert_refused(t, "load.files-forbidden");
    remove(PATH);
}

static void a_hosts_reader_replaces_the_file_system(void **state)
{
    trial *t = *state;
    write_file("a: 1", 0);
    static const char *const files[] = {NULL};
    t->files = files;
    assert_null(open_path(t, PATH));
    assert_problem(t, "cannot read '" PATH "'");
    remove(PATH);
}

static void a_missing_file_is_reported_where_it_is_named(void **state)
{
    trial *t = *state;
    const hm_node *document = parse(t, "extends: lost.yaml");
    t->loader.may_open_files = true;
    assert_null(hm_resolve_document(&t->loader, document));
    assert_problem(t, "a.yaml:1:10: cannot read 'lost.yaml': there is no such file");
    assert_int_equal(hm_loader_verdict(&t->loader), HM_ERROR_FILE);
}

static void a_folder_is_called_a_folder(void **state)
{
    trial *t = *state;
    assert_null(open_path(t, "."));
    assert_problem(t, "cannot read '.': it is a folder; name a file in it");
}

static void a_file_past_the_limit_is_invalid(void **state)
{
    trial *t = *state;
    write_file("a: 1", HM_MAX_BYTES + 1L);
    assert_null(open_path(t, PATH));
    assert_refused(t, "load.too-large");
    assert_int_equal(hm_loader_verdict(&t->loader), HM_ERROR_INVALID);
    remove(PATH);
}

static void a_pipe_is_refused_without_waiting(void **state)
{
    trial *t = *state;
#ifdef __unix__
    remove(PATH);
    assert_int_equal(mkfifo(PATH, 0600), 0);
    assert_null(open_path(t, PATH));
    remove(PATH);
    assert_refused(t, "load.not-a-file");
#else
    (void)t;
    skip();
#endif
}

static void incomplete_options_are_refused(void **state)
{
    trial *t = *state;
    hm_allocator half = {.size = sizeof half};
    assert_int_equal(hm_loader_begin(&t->loader, &(hm_load_options){.size = 1}, NULL),
                     HM_ERROR_ARGUMENT);
    assert_int_equal(hm_loader_begin(&t->loader, &(hm_load_options){.allocator = &half}, NULL),
                     HM_ERROR_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TRIAL(a_file_is_read_whole_or_memory_runs_out),
        TRIAL(text_from_memory_opens_no_file),
        TRIAL(a_hosts_reader_replaces_the_file_system),
        TRIAL(a_missing_file_is_reported_where_it_is_named),
        TRIAL(a_folder_is_called_a_folder),
        TRIAL(a_file_past_the_limit_is_invalid),
        TRIAL(a_pipe_is_refused_without_waiting),
        TRIAL(incomplete_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
