#include "story.h"

#include "common/narration.h"
#include "common/record.h"
#include "common/terminal.h"

#include <horsemusket/render.h>

#include <stdio.h>

static void print_events(const hm_record *record, int viewer)
{
    hm_record_info info = describe_record(record);
    hm_state *state = NULL;
    hm_events *events = NULL;
    text news = {0};
    require(hm_state_clone(&state, hm_record_state(record)));
    require(hm_events_new(&events, hm_state_scenario(state)));
    require(hm_record_recall(state, NULL, record, info.first));
    if (info.first > 0)
        puts("The earliest steps of this game no longer replay, and are left out.");
    for (int32_t step = info.first; step < info.step; step++) {
        hm_action action;
        require(hm_record_action(&action, record, step));
        require(hm_apply(state, state, &action, events, NULL));
        require(hm_events_view(events, events, viewer));
        write_narration(&news, events, state);
    }
    tell_news(&news);
    text_free(&news);
    hm_events_free(events);
    hm_state_free(state);
}

/* The save of a view has no events to tell, as they take the whole state to work out. */
static void print_actions(const hm_record *record)
{
    const hm_state *view = hm_record_state(record);
    text news = {0};
    hm_action action;
    for (int32_t step = 0; hm_record_action(&action, record, step) == HM_OK; step++) {
        text_add(&news, "   %s: ", actor_name(view, action.actor));
        TEXT_WRITE(&news, hm_action_text, hm_state_scenario(view), &action);
        text_add(&news, "\n");
    }
    tell_news(&news);
    text_free(&news);
}

static void print_position(const hm_state *state, int viewer)
{
    hm_text_options options = {sizeof options, terminal_has_colour() ? HM_TEXT_COLOUR : 0,
                               terminal_columns()};
    hm_state *view = NULL;
    text board = {0};
    require(hm_state_clone(&view, state));
    require(hm_state_view(view, state, viewer));
    TEXT_WRITE(&board, hm_state_text, view, &options);
    printf("\n%s", text_string(&board));
    text_free(&board);
    hm_state_free(view);
}

void print_story(const hm_record *record, int viewer)
{
    const hm_state *state = hm_record_state(record);
    const hm_record *agreed = NULL;
    hm_scenario_info info = {.size = sizeof info};
    require(hm_scenario_describe(&info, hm_state_scenario(state)));
    printf("%s (%s rules)\n", info.name, info.rules);

    bool agrees = hm_record_verify(&agreed, record, NULL) == HM_OK;
    if (hm_state_viewer(state) == HM_UMPIRE)
        print_events(agreed, viewer);
    else
        print_actions(record);
    if (!agrees)
        puts("\nHere the actions part from the stored position, which is this:");
    print_position(state, viewer);
}
