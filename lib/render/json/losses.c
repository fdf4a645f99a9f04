/* The units that have left play, as JSON. */
#include "render/json/json.h"

#include <horsemusket/render.h>
#include <horsemusket/state.h>

/* It has the keys of a unit in play, for where it last stood. */
static void write_loss(hm_json *json, int id, hm_unit unit, const hm_loss *loss)
{
    hm_json_open(json, NULL, '{');
    hm_json_string(json, "status", unit.status == HM_UNIT_LOST ? "lost" : "left");
    if (loss->located) {
        unit.status = HM_UNIT_IN_PLAY;
        unit.place = loss->place;
        unit.at = loss->at;
        unit.facing = loss->facing;
    } else {
        hm_json_string(json, "at", NULL);
        hm_json_string(json, "facing", NULL);
    }
    hm_json_unit_keys(json, id, &unit);
    if (loss->turn == HM_NONE)
        hm_json_string(json, "turn", NULL);
    else
        hm_json_number(json, "turn", loss->turn);
    hm_json_message(json, "key", "reason", &loss->reason);
    hm_json_close(json, '}');
}

static hm_status write_losses(hm_json *json, const hm_record *record, int viewer)
{
    hm_unit unit = {.size = sizeof unit};
    hm_json_open(json, NULL, '[');
    for (int id = 0; hm_unit_get(&unit, json->state, id) == HM_OK; id++) {
        if (unit.status != HM_UNIT_LOST && unit.status != HM_UNIT_LEFT)
            continue;
        hm_loss loss = {.size = sizeof loss};
        const hm_status status = hm_record_loss(&loss, record, viewer, id);
        if (status != HM_OK) { /* half a list is taken back */
            json->writer.length = 0;
            hm_writer_end(&json->writer);
            return status;
        }
        write_loss(json, id, unit, &loss);
    }
    hm_json_close(json, ']');
    return HM_OK;
}

int32_t hm_record_losses_json(char *buffer, int32_t capacity, const hm_record *record,
                              int32_t viewer)
{
    hm_json json;
    hm_state *view = NULL;
    hm_status status = hm_state_clone(&view, hm_record_state(record));
    if (status == HM_OK)
        status = hm_state_view(view, view, viewer);
    if (status == HM_OK)
        status = hm_json_begin(&json, buffer, capacity, view) ? write_losses(&json, record, viewer)
                                                              : HM_ERROR_ARGUMENT;
    const int32_t length = status == HM_OK ? hm_writer_end(&json.writer) : status;
    hm_state_free(view);
    return length;
}
