#include "render/reel.h"
#include "base/language.h"

#include <horsemusket/render.h>
#include <horsemusket/state.h>

#include <stddef.h>

hm_status hm_reel_open(hm_reel *reel, const hm_record *record, int viewer)
{
    const hm_state *now = hm_record_state(record);
    hm_record_info info = {.size = sizeof info};
    hm_status status = hm_record_describe(&info, record);
    int first = hm_state_viewer(now) == HM_UMPIRE ? info.first : info.step;
    *reel = (hm_reel){record, viewer, first, info.step, info.step, .state = NULL};
    status = status ? status : hm_state_clone(&reel->state, now);
    status = status ? status : hm_state_clone(&reel->view, now);
    status = status ? status : hm_state_view(reel->view, now, viewer);
    status = status ? status : hm_events_new(&reel->events, hm_state_scenario(now));
    return status ? status : hm_events_new(&reel->arrows, hm_state_scenario(now));
}

void hm_reel_close(hm_reel *reel)
{
    hm_events_free(reel->arrows);
    hm_events_free(reel->events);
    hm_state_free(reel->view);
    hm_state_free(reel->state);
}

void hm_reel_wind(hm_reel *reel, int step)
{
    hm_action action;
    if (step == reel->step + 1 && hm_record_action(&action, reel->record, reel->step) == HM_OK)
        hm_apply(reel->state, reel->state, &action, reel->events, NULL);
    else
        hm_record_recall(reel->state, reel->events, reel->record, step);
    reel->step = step;
    hm_events_view(reel->events, reel->events, reel->viewer);
    for (int i = 0; i < hm_events_count(reel->events); i++)
        if (hm_events_path(NULL, 0, reel->events, i) > 1) {
            hm_events_view(reel->arrows, reel->events, HM_UMPIRE);
            break;
        }
}

const hm_state *hm_reel_view(hm_reel *reel)
{
    hm_state_view(reel->view, reel->state, reel->viewer);
    return reel->view;
}

int32_t hm_record_svg(char *buffer, int32_t capacity, const hm_record *record, int32_t viewer,
                      const hm_svg_options *options, const hm_language *language)
{
    hm_reel reel;
    int32_t result = hm_reel_open(&reel, record, viewer);
    if (result == HM_OK) {
        for (int step = reel.last; step > reel.first && hm_events_count(reel.arrows) == 0; step--)
            hm_reel_wind(&reel, step);
        result = hm_state_svg_in(buffer, capacity, reel.view, reel.arrows, options, language);
    }
    hm_reel_close(&reel);
    return result;
}
