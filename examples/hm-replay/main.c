/* hm-replay: replays a save, tells its story, and says where it stops agreeing with itself. */
#include "common/load.h"
#include "common/output.h"
#include "common/players.h"
#include "common/terminal.h"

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

enum {
    USUAL_PAGE_BYTES = 1 << 24 /* room for which spares the writing of a page twice */
};

/* The record of the game that is being played within this one, or NULL. */
static hm_record *subgame_of(hm_record *record)
{
    hm_record *subgame = NULL;
    if (describe_record(record).flags & HM_RECORD_SUBGAME)
        require(hm_record_subgame(&subgame, record, NULL));
    return subgame;
}

static void print_json(hm_record *record, int viewer)
{
    hm_record *seen = NULL, *subgame = subgame_of(record);
    hm_error error = {.size = sizeof error};
    require(hm_record_view(&seen, record, viewer));
    const hm_state *state = hm_record_state(seen);
    print_open_json(state);
    printf(",\"lost\":%s", TEXT_OF(hm_record_losses_json, record, viewer));
    printf(",\"steps\":%d,\"error\":%s,\"subgame\":%s", (int)describe_record(seen).step,
           hm_record_verify_for(record, viewer, &error) == HM_OK ? "null"
                                                                 : TEXT_OF(hm_error_json, &error),
           subgame ? "" : "null");
    if (subgame)
        print_json(subgame, viewer_within(hm_record_state(subgame), state, viewer));
    putchar('}');
    hm_record_free(seen);
}

/* Tells the steps that replay, and then draws the stored position. */
static void narrate(hm_record *record, int viewer)
{
    hm_record *subgame = subgame_of(record);
    const hm_record *agreed = NULL;
    hm_state *view = NULL;
    hm_scenario_info info = {.size = sizeof info};
    require(hm_state_clone(&view, hm_record_state(record)));
    require(hm_state_view(view, view, viewer));
    require(hm_scenario_describe(&info, hm_state_scenario(view)));
    printf("%s (%s rules)\n", info.name, info.rules);

    bool agrees = hm_record_verify(&agreed, record, NULL) == HM_OK;
    if (describe_record(agreed).first > 0)
        puts("The earliest steps of this game no longer replay, and are left out.");
    print_story(LOCAL_TEXT_OF(hm_record_story, agreed, viewer, describe_record(agreed).first));
    if (!agrees)
        puts("\nHere the actions part from the stored position, which is this:");
    printf("\n%s", terminal_board(view));
    if (subgame) {
        puts("\nWithin this game another is being played.\n");
        narrate(subgame, viewer_within(hm_record_state(subgame), view, viewer));
    }
    hm_state_free(view);
}

static bool verify(hm_record *record, int viewer)
{
    hm_record *subgame = subgame_of(record);
    hm_error error = {.size = sizeof error};
    bool agrees = hm_record_verify_for(record, viewer, &error) == HM_OK;
    if (!agrees)
        report_error(&error);
    if (subgame)
        viewer = viewer_within(hm_record_state(subgame), hm_record_state(record), viewer);
    return (!subgame || verify(subgame, viewer)) && agrees;
}

int main(int argc, char **argv)
{
    const char *view = NULL, *svg = NULL, *html = NULL;
    bool json = false;
    const program_option options[] = {{"json", .is_given = &json},
                                      {"view", .value = &view},
                                      {"svg", .value = &svg},
                                      {"html", .value = &html},
                                      {0}};
    program_begin("hm-replay", help, argc, argv);
    const char *save = sole_operand(options, "save");
    if (!save)
        fail_usage("name a save, as 'hm-play --save' writes");
    hide_secrets_from(view);
    hm_record *record = open_record(save);
    if (!record)
        return EXIT_BAD_INPUT;
    if (!(describe_record(record).flags & HM_RECORD_LOADED))
        fail("'%s' is a scenario and not a save; 'hm-play --save' makes one", save);
    int own = hm_state_viewer(hm_record_state(record));
    int viewer = view ? find_viewer(hm_record_state(record), view) : own;
    if (own != HM_UMPIRE && viewer != own)
        fail("'%s' holds only another viewer's knowledge", save);

    require_room_for_picture("svg", svg);
    require_room_for_picture("html", html);
    text_fitted(USUAL_PAGE_BYTES);
    if (svg)
        write_picture("svg", svg, LOCAL_TEXT_OF(hm_record_svg, record, viewer, NULL));
    if (html)
        write_picture("html", html, LOCAL_TEXT_OF(hm_record_html, record, viewer));
    if (json) {
        print_json(record, viewer);
        putchar('\n');
    } else if (!svg && !html) {
        narrate(record, viewer);
    }
    flush_output();
    bool agrees = verify(record, viewer);
    hm_record_free(record);
    return agrees ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}
