/* Checking a file of any kind, and pricing an army list. */
#include "game/check_file.h"

#include "ai/weights.h"
#include "base/sized.h"
#include "engine/messages.h"
#include "game/registry.h"
#include "load/bundled.h"
#include "scenario/builder.h"

#include <horsemusket/catalog.h>

#include <string.h>

/* A rule set reads its data as part of a scenario, so the data is tried in a bundled one. Where
 * the two do not suit each other the fault lies in that scenario's file, and is passed over. */
typedef struct trial {
    hm_loader *owner;
    const char *stand_in;
} trial;

static void pass_on(void *context, const hm_error *problem)
{
    const trial *t = context;
    hm_loader *owner = t->owner;
    if (strstr(problem->file, "/armies/") == problem->file + strcspn(problem->file, "/") ||
        strcmp(problem->file, t->stand_in) == 0)
        return;
    if (problem->status != HM_OK && owner->problem_count++ == 0) {
        owner->status = problem->status;
        HM_EXPORT(owner->error, problem);
    }
    if (owner->options.report)
        owner->options.report(owner->options.context, problem);
}

static const hm_node *with_data(hm_arena *arena, const hm_node *scenario, const hm_node *data)
{
    hm_node *copy = HM_NEW(arena, hm_node, 1);
    const hm_node **items = HM_NEW(arena, const hm_node *, scenario->count);
    if (!copy || !items)
        return NULL;
    for (int i = 0; i < scenario->count; i++)
        items[i] = strcmp(scenario->items[i]->name, "data") == 0 ? data : scenario->items[i];
    *copy = *scenario;
    copy->items = items;
    return copy;
}

void hm_check_data(hm_loader *loader, const hm_rules *rules, const hm_node *document,
                   hm_battle_rules *subjects)
{
    const hm_bundled_file *file = hm_bundled_file_get(rules->name, HM_SECTION_SCENARIOS, 0);
    const hm_node *data = hm_get(document, "data");
    if (!file || !data)
        return;
    trial t = {loader, file->path};
    hm_load_options options = {.size = sizeof options,
                               .allocator = &loader->arena.allocator,
                               .report = pass_on,
                               .context = &t,
                               .flags = loader->options.flags};
    hm_loader inner;
    hm_loader_begin(&inner, &options, NULL);
    const hm_node *scenario =
        hm_resolve(&inner, &hm_built_in, hm_parse_bundled(&inner, file), &rules);
    inner.changes.last = loader->changes.last;
    inner.changes.has_stand_in = true;
    scenario = scenario ? with_data(&inner.arena, scenario, data) : NULL;
    hm_scenario *built = scenario ? hm_build_scenario(&inner, rules, scenario) : NULL;
    if (subjects && built && built->battle)
        *subjects = built->battle->rules;
    hm_scenario_free(built);
    loader->arena.exhausted |= hm_loader_verdict(&inner) == HM_ERROR_MEMORY;
    hm_arena_free(&inner.arena);
}

static void price_army(hm_file_info *info, hm_loader *loader, const hm_rules *rules,
                       const hm_node *army)
{
    hm_builder builder;
    hm_valuation valuation = {0};
    if (!rules->appraise)
        HM_PROBLEM(loader, army, NO_ARMY_LISTS, .words = {rules->name});
    else if (hm_builder_begin(&builder, loader, rules, army))
        rules->appraise(&builder, &valuation);
    info->pieces = valuation.pieces;
    info->points = valuation.points;
    info->limit = valuation.limit;
}

static hm_status check_document(hm_file_info *info, hm_loader *loader, const hm_node *document)
{
    if ((hm_get(document, "policy") || hm_get(document, "value")) && !hm_get(document, "sides") &&
        !hm_get(document, "actions") && !hm_get(document, "kind")) {
        info->kind = "weights";
        info->rules = hm_check_weights(loader, document);
        return hm_loader_verdict(loader);
    }
    hm_file_kind kind = hm_kind_meant(loader, document);
    const hm_rules *rules = NULL;
    info->kind = hm_kind_name(kind);
    if (kind == HM_FILE_SAVE)
        return HM_FAIL(loader->error, HM_ERROR_UNAVAILABLE, WRONG_FILE_KIND,
                       .words = {info->kind, "scenario"});
    document = hm_resolve(loader, &hm_built_in, document, &rules);
    info->rules = rules ? rules->name : "";
    if (!rules || !document)
        return hm_loader_verdict(loader);
    if (kind == HM_FILE_SCENARIO)
        hm_scenario_free(hm_build_scenario(loader, rules, document));
    else if (kind == HM_FILE_ARMY)
        price_army(info, loader, rules, document);
    else
        hm_check_data(loader, rules, document, NULL);
    return hm_loader_verdict(loader);
}

static hm_status finish_checking(hm_file_info *info, hm_loader *loader, const hm_node *document)
{
    hm_file_info found = {.kind = "", .rules = ""};
    hm_status status =
        document ? check_document(&found, loader, document) : hm_loader_verdict(loader);
    hm_arena_free(&loader->arena);
    if (info && HM_EXPORT(info, &found) != HM_OK)
        return hm_fail_argument(loader->error, "info");
    return status;
}

static const hm_node *open_any(hm_loader *loader, const char *name)
{
    for (int section = HM_SECTION_PERIODS; section <= HM_SECTION_DATA; section++) {
        const hm_bundled_file *file = hm_bundled_file_find(NULL, (hm_section)section, name);
        if (file)
            return hm_parse_bundled(loader, file);
    }
    return hm_open_scenario(loader, name);
}

hm_status hm_check_file(hm_file_info *info, const char *name, const hm_load_options *options,
                        hm_error *error)
{
    hm_loader loader;
    hm_status status =
        name ? hm_loader_begin(&loader, options, error) : hm_fail_argument(error, "name");
    if (!name || status != HM_OK)
        return status;
    loader.may_open_files = true;
    return finish_checking(info, &loader, open_any(&loader, name));
}

hm_status hm_check_bytes(hm_file_info *info, const char *bytes, int32_t length,
                         const hm_load_options *options, hm_error *error)
{
    hm_loader loader;
    if (!bytes || length < 0)
        return hm_fail_argument(error, bytes ? "length" : "bytes");
    hm_status status = hm_loader_begin(&loader, options, error);
    if (status != HM_OK)
        return status;
    return finish_checking(info, &loader, hm_parse_memory(&loader, bytes, length));
}
