/* hm-replay: replays a save, tells its story, and says where it stops agreeing with itself. */
#include "common/load.h"
#include "common/record.h"
#include "pictures.h"
#include "story.h"

#include <horsemusket/render.h>

#include <stdio.h>
#include <stdlib.h>

static const char help[] =
    "Usage: hm-replay SAVE [OPTION]...\n"
    "Replays a saved game and narrates it. If its actions do not lead to its stored\n"
    "position, the first step that disagrees is named, and the exit status is 1.\n"
    "\n"
    "  --view SIDE  tell only what that side or a spectator knows\n"
    "  --json       print the stored position as JSON, and no story\n"
    "  --svg FILE   draw the stored position, and tell no story\n"
    "  --html FILE  write a page that steps through the game, and tell no story\n"
    "  --help, --version\n";

typedef struct options {
    const char *save, *view, *svg, *html;
    bool json;
} options;

static options read_arguments(char **argv)
{
    options chosen = {0};
    arguments args = program_begin("hm-replay", help, argv);
    while (has_argument(&args)) {
        if (take_flag(&args, "--json")) {
            chosen.json = true;
        } else if (!take_value(&args, "--view", &chosen.view) &&
                   !take_value(&args, "--svg", &chosen.svg) &&
                   !take_value(&args, "--html", &chosen.html)) {
            const char *operand = take_operand(&args);
            if (chosen.save)
                fail_usage("name one save, not both '%s' and '%s'", chosen.save, operand);
            chosen.save = operand;
        }
    }
    if (!chosen.save)
        fail_usage("name a save, as 'hm-play --save' writes");
    return chosen;
}

/* The record of the game that is being played within this one, or NULL. */
static hm_record *subgame_of(hm_record *record)
{
    hm_record *subgame = NULL;
    if (describe_record(record).flags & HM_RECORD_SUBGAME)
        require(hm_record_subgame(&subgame, record, NULL));
    return subgame;
}

static int viewer_within(const hm_record *subgame, const hm_record *record, int viewer)
{
    if (viewer < 0)
        return viewer;
    int side = find_side(hm_record_state(subgame), actor_name(hm_record_state(record), viewer));
    return side == HM_NOBODY ? HM_SPECTATOR : side;
}

static void write_json(text *json, hm_record *record, int viewer)
{
    hm_record *seen = NULL, *subgame = subgame_of(record);
    hm_error error = {.size = sizeof error};
    require(hm_record_view(&seen, record, viewer));
    const hm_state *state = hm_record_state(seen);
    int32_t count = hm_legal(NULL, 0, state);
    count = count == HM_ERROR_SECRET ? 0 : require(count);
    hm_action *legal = reallocate(NULL, (size_t)count + 1, sizeof *legal);
    hm_legal(legal, count, state);

    TEXT_WRITE(json, hm_state_json, state, legal, count);
    text_cut(json, json->length - 1); /* opens the object again */
    text_add(json, ",\"steps\":%d,\"error\":", (int)describe_record(seen).step);
    if (hm_record_verify(NULL, record, &error) == HM_OK)
        text_add(json, "null");
    else
        TEXT_WRITE(json, hm_error_json, &error);
    text_add(json, ",\"subgame\":%s", subgame ? "" : "null");
    if (subgame)
        write_json(json, subgame, viewer_within(subgame, record, viewer));
    text_add(json, "}");
    free(legal);
    hm_record_free(seen);
}

static void print_json(hm_record *record, int viewer)
{
    text json = {0};
    write_json(&json, record, viewer);
    puts(text_string(&json));
    text_free(&json);
}

static void print_stories(hm_record *record, int viewer)
{
    hm_record *subgame = subgame_of(record);
    print_story(record, viewer);
    if (subgame) {
        puts("\nWithin this game another is being played.\n");
        print_stories(subgame, viewer_within(subgame, record, viewer));
    }
}

static void draw_to(const char *path, void (*write)(text *, const hm_record *, int),
                    const hm_record *record, int viewer)
{
    text contents = {0};
    if (!path)
        return;
    write(&contents, record, viewer);
    write_file(path, &contents);
    text_free(&contents);
}

static bool verify(hm_record *record)
{
    bool agrees = true;
    for (; record; record = subgame_of(record)) {
        hm_error error = {.size = sizeof error};
        if (hm_record_verify(NULL, record, &error) != HM_OK) {
            report_error(&error);
            agrees = false;
        }
    }
    return agrees;
}

int main(int argc, char **argv)
{
    (void)argc;
    options chosen = read_arguments(argv);
    hm_record *record = open_record(chosen.save, NULL);
    if (!record)
        return EXIT_BAD_INPUT;
    if (!(describe_record(record).flags & HM_RECORD_LOADED))
        fail("'%s' is a scenario and not a save; 'hm-play --save' makes one", chosen.save);
    int own = hm_state_viewer(hm_record_state(record));
    int viewer = chosen.view ? find_viewer(hm_record_state(record), chosen.view) : own;
    if (own != HM_UMPIRE && viewer != own)
        fail("'%s' holds only another viewer's knowledge", chosen.save);

    draw_to(chosen.svg, write_picture, record, viewer);
    draw_to(chosen.html, write_page, record, viewer);
    if (chosen.json)
        print_json(record, viewer);
    else if (!chosen.svg && !chosen.html)
        print_stories(record, viewer);
    flush_output();
    bool agrees = verify(record);
    hm_record_free(record);
    return agrees ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
