#include "load/anchors.h"

#include "load/messages.h"
#include "load/node.h"

#include <string.h>

/* Where a name is, or would go. */
static int place_of(const hm_anchors *anchors, const char *name)
{
    int low = 0, high = anchors->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcmp(anchors->sorted[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const hm_anchors *anchors, int place, const char *name)
{
    return place < anchors->count && strcmp(anchors->sorted[place].name, name) == 0;
}

static bool make_room(hm_arena *arena, hm_anchors *anchors)
{
    if (anchors->count < anchors->capacity)
        return true;
    anchors->capacity = 2 * anchors->capacity + 1;
    hm_anchor *larger = HM_NEW(arena, hm_anchor, anchors->capacity);
    if (larger && anchors->count > 0)
        memcpy(larger, anchors->sorted, (size_t)anchors->count * sizeof *larger);
    anchors->sorted = larger;
    return larger != NULL;
}

bool hm_define_anchor(hm_loader *loader, hm_anchors *anchors, const char *name, const hm_node *node)
{
    int place = place_of(anchors, name);
    if (is_at(anchors, place, name)) {
        anchors->sorted[place].node = node;
        return true;
    }
    if (anchors->count == HM_MAX_ANCHORS) {
        HM_PROBLEM(loader, node, LOAD_TOO_MANY_ANCHORS, .values = {HM_MAX_ANCHORS});
        return false;
    }
    const char *kept = hm_arena_text(&loader->arena, name, strlen(name));
    if (!kept || !make_room(&loader->arena, anchors))
        return false;
    hm_anchor *slot = &anchors->sorted[place];
    memmove(slot + 1, slot, (size_t)(anchors->count++ - place) * sizeof *slot);
    *slot = (hm_anchor){kept, node};
    return true;
}

/* Keys are named afresh, since an anchor in a `meta` may be used outside it, and the reverse. */
static bool copy_value(hm_loader *loader, hm_node *node, const hm_node *original, int depth)
{
    node->kind = original->kind;
    node->text = original->text;
    node->is_quoted = original->is_quoted;
    if (!hm_spend_bytes(loader, strlen(node->text) + (node->key ? strlen(node->key) : 0), node))
        return false;
    if (node->kind != HM_NODE_LIST && node->kind != HM_NODE_MAP)
        return true;
    if (depth >= HM_MAX_DEPTH) {
        HM_PROBLEM(loader, node, LOAD_TOO_DEEP, .values = {HM_MAX_DEPTH});
        return false;
    }

    bool is_map = node->kind == HM_NODE_MAP;
    hm_node **items = HM_NEW(&loader->arena, hm_node *, original->count);
    if (!items)
        return false;
    for (int i = 0; i < original->count; i++) {
        const hm_node *item = is_map ? original->written[i] : original->items[i];
        items[i] = hm_copy_node(loader, item);
        if (!items[i])
            return false;
        items[i]->parent = node;
        items[i]->is_meta = node->is_meta;
        if (is_map && !hm_set_key(loader, items[i], node, item->key))
            return false;
        if (!copy_value(loader, items[i], item, depth + 1))
            return false;
    }
    node->items = (const hm_node **)items;
    node->count = original->count;
    return !is_map || hm_seal_map(loader, node, items, node->count, node->count);
}

bool hm_expand_alias(hm_loader *loader, const hm_anchors *anchors, const char *name, hm_node *node,
                     int depth)
{
    int place = place_of(anchors, name);
    if (!is_at(anchors, place, name)) {
        HM_PROBLEM(loader, node, LOAD_UNKNOWN_ANCHOR, .words = {name});
        return false;
    }
    const hm_node *original = anchors->sorted[place].node;
    for (const hm_node *outer = node->parent; outer; outer = outer->parent)
        if (outer == original) {
            HM_PROBLEM(loader, node, LOAD_ALIAS_CYCLE, .words = {name});
            return false;
        }
    return copy_value(loader, node, original, depth);
}
