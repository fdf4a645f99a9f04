/* A record as a story, a picture and a page. tests/examples/ runs the page's script. */
#include "support/game.h"

#include <string.h>

static char text[1 << 18], other[1 << 18];

static hm_record *record_of(const game *g, const char *const *actions)
{
    hm_record *record = NULL;
    assert_int_equal(hm_record_new(&record, g->scenario), HM_OK);
    for (hm_action action; *actions; actions++) {
        assert_int_equal(hm_action_parse(&action, hm_record_state(record), *actions, NULL), HM_OK);
        assert_int_equal(hm_record_apply(record, &action, NULL, NULL), HM_OK);
    }
    return record;
}

static game *begin_duel(void **fixture)
{
    return begin(fixture, "{format: 1, rules: checkerboard, name: '</script>', first: Blue,"
                          "terrain: {}, sides: [{name: Blue, edge: south, headquarters: d1,"
                          "units: [{id: foot, type: infantry, at: d3}]}, {name: Red, edge: north,"
                          "headquarters: d8, units: [{id: picket, type: infantry, at: d5}]}]}");
}

static void a_story_tells_the_steps_from_the_one_asked_for(void **fixture)
{
    static const char *const actions[] = {"move foot d4", "end", NULL};
    game *g = begin_duel(fixture);
    hm_record *record = record_of(g, actions);
    play(g, "move foot d4");
    int32_t first = hm_events_story(other, sizeof other, g->events, NULL);
    assert_memory_equal(other, "   foot", 7);
    play(g, "end");
    hm_events_story(other + first, (int32_t)sizeof other - first, g->events, NULL);
    assert_memory_equal(other + first, "-- ", 3);
    hm_record_story(text, sizeof text, record, 1, 0, NULL);
    assert_string_equal(text, other);
    hm_record_story(text, sizeof text, record, 1, 1, NULL);
    assert_string_equal(text, other + first);
    assert_int_equal(hm_record_story(text, sizeof text, record, 1, 2, NULL), 0);
    hm_record_free(record);
}

static void dice_of_one_roll_share_a_line(void **fixture)
{
    static const char *const actions[] = {"fight ligne40 guardias", "roll 4", "roll 2", "roll 6",
                                          NULL};
    game *g = begin(fixture, "{format: 1, extends: crossfire/albuera, first: French, sides: {"
                             "0: {units: {3: {formation: line, at: [600, 300]}}},"
                             "1: {units: {2: {at: [600, 340]}}}}}");
    hm_record *record = record_of(g, actions);
    hm_record_story(text, sizeof text, record, HM_UMPIRE, 0, NULL);
    assert_non_null(strstr(text, "\n     rolled 4, 2, 6\n"));
    hm_record_free(record);
}

static void a_picture_keeps_the_last_arrow_and_a_page_keeps_names_as_text(void **fixture)
{
    static const char *const actions[] = {"move foot d4", "end", NULL};
    game *g = begin_duel(fixture);
    hm_record *record = record_of(g, actions);
    play(g, "move foot d4");
    hm_state_svg(other, sizeof other, hm_record_state(record), g->events, NULL);
    hm_record_svg(text, sizeof text, record, HM_SPECTATOR, NULL, NULL);
    assert_string_equal(text, other);
    int32_t length = hm_record_html(text, sizeof text, record, HM_SPECTATOR, NULL);
    assert_int_equal(hm_record_html(NULL, 0, record, HM_SPECTATOR, NULL), length);
    assert_string_equal(strstr(text, "</script>"), "</script>\n</html>\n");
    hm_record_free(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_story_tells_the_steps_from_the_one_asked_for),
        GAME_TEST(dice_of_one_roll_share_a_line),
        GAME_TEST(a_picture_keeps_the_last_arrow_and_a_page_keeps_names_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
