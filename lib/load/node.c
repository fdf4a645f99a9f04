#include "load/node.h"

#include "load/messages.h"

#include <string.h>

/* Once a limit is passed the count stays past it, so that it is reported only once. */
bool hm_spend_bytes(hm_loader *loader, size_t bytes, const hm_node *where)
{
    if (loader->bytes_spent > HM_MAX_BYTES)
        return false;
    loader->bytes_spent += bytes > HM_MAX_BYTES ? HM_MAX_BYTES + 1 : bytes;
    if (loader->bytes_spent > HM_MAX_BYTES)
        HM_PROBLEM(loader, where, LOAD_TOO_LARGE, .values = {HM_MAX_MEGABYTES});
    return loader->bytes_spent <= HM_MAX_BYTES;
}

bool hm_spend_nodes(hm_loader *loader, int nodes, const hm_node *where)
{
    if (loader->nodes_spent > HM_MAX_NODES)
        return false;
    loader->nodes_spent += nodes;
    if (loader->nodes_spent > HM_MAX_NODES)
        HM_PROBLEM(loader, where, LOAD_TOO_MANY_NODES, .values = {HM_MAX_NODES});
    return loader->nodes_spent <= HM_MAX_NODES;
}

hm_node *hm_copy_node(hm_loader *loader, const hm_node *node)
{
    hm_node *copy = hm_spend_nodes(loader, 1, node) ? HM_NEW(&loader->arena, hm_node, 1) : NULL;
    if (copy)
        *copy = *node;
    return copy;
}

static const char *folded(hm_arena *arena, const char *key)
{
    size_t at = 0;
    while (key[at] && key[at] == hm_fold(key[at]))
        at++;
    if (!key[at])
        return key;
    char *name = hm_arena_text(arena, key, strlen(key));
    for (; name && name[at]; at++)
        name[at] = hm_fold(name[at]);
    return name;
}

bool hm_set_key(hm_loader *loader, hm_node *node, const hm_node *map, const char *key)
{
    node->key = key;
    node->name = map->is_meta ? key : folded(&loader->arena, key);
    node->is_meta = map->is_meta || hm_same_word(key, "meta");
    return node->name != NULL;
}

static bool comes_before(const hm_node *a, const hm_node *b)
{
    int order = strcmp(a->name, b->name);
    return order != 0 ? order < 0 : a->order < b->order;
}

static void sift_down(const hm_node **heap, int at, int count)
{
    const hm_node *sinking = heap[at];
    for (int child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && comes_before(heap[child], heap[child + 1]))
            child++;
        if (!comes_before(sinking, heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = sinking;
}

/* Heapsort, since qsort may allocate, and may be led into quadratic time by a stranger's keys. */
static void sort_by_name(const hm_node **items, int count)
{
    for (int i = count / 2 - 1; i >= 0; i--)
        sift_down(items, i, count);
    for (int end = count - 1; end > 0; end--) {
        const hm_node *last = items[0];
        items[0] = items[end];
        items[end] = last;
        sift_down(items, 0, end);
    }
}

static bool is_entry(const hm_node *item)
{
    return item->kind != HM_NODE_NULL && strcmp(item->name, "meta") != 0;
}

static bool list_entries(hm_arena *arena, hm_node *map)
{
    int count = 0;
    for (int i = 0; i < map->count; i++)
        count += is_entry(map->items[i]);
    map->entry_count = count;
    map->entries = count == map->count ? map->items : HM_NEW(arena, const hm_node *, count);
    if (!map->entries)
        return false;
    for (int i = 0, listed = 0; i < map->count; i++)
        if (is_entry(map->items[i]))
            map->entries[listed++] = map->items[i];
    return true;
}

bool hm_seal_map(hm_loader *loader, hm_node *map, hm_node **items, int count, int own)
{
    const hm_node **sorted = HM_NEW(&loader->arena, const hm_node *, count);
    const hm_node **written = (const hm_node **)items;
    if (!sorted)
        return false;
    for (int i = 0; i < count; i++) {
        items[i]->order = i;
        sorted[i] = items[i];
    }
    sort_by_name(sorted, count);

    int kept = 0;
    for (int i = 0; i < count; i++) {
        const hm_node *item = sorted[i], *first = kept > 0 ? sorted[kept - 1] : NULL;
        if (!first || strcmp(first->name, item->name) != 0) {
            sorted[kept++] = item;
            continue;
        }
        if (item->order < own)
            hm_report_key(
                loader, item,
                &HM_NOTE(LOAD_DUPLICATE_KEY, .words = {item->key}, .values = {first->key_line}));
        items[item->order] = NULL;
    }
    for (int i = 0, order = 0; i < count; i++)
        if (items[i]) {
            items[i]->order = order;
            items[order++] = items[i];
        }
    map->kind = HM_NODE_MAP;
    map->count = kept;
    map->items = sorted;
    map->written = written;
    return list_entries(&loader->arena, map);
}

const hm_node *hm_find(const hm_node *map, const char *key)
{
    int low = 0, high = hm_is_kind(map, HM_NODE_MAP) ? map->count : 0;
    while (low < high) {
        int middle = low + (high - low) / 2;
        const char *name = map->items[middle]->name;
        int order = map->is_meta ? strcmp(key, name) : hm_word_order(key, name);
        if (order == 0)
            return map->items[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const hm_node *hm_get(const hm_node *map, const char *key)
{
    const hm_node *item = hm_find(map, key);
    return hm_is_kind(item, HM_NODE_NULL) ? NULL : item;
}

int hm_index_named(const char *key)
{
    enum {
        MOST_DIGITS = 9
    };
    int index = 0, digits = 0;
    for (; hm_is_digit(key[digits]) && digits < MOST_DIGITS; digits++)
        index = index * 10 + (key[digits] - '0');
    bool has_leading_zero = digits > 1 && key[0] == '0';
    return digits == 0 || key[digits] || has_leading_zero ? -1 : index;
}

void hm_report_found(hm_loader *loader, const hm_node *node, const hm_wording *expected)
{
    static const char *const kinds[] = {
        [HM_NODE_NULL] = "nothing", [HM_NODE_LIST] = "a list", [HM_NODE_MAP] = "a map"};
    char quoted[HM_MAX_NAME];
    hm_writer writer = hm_writer_on(quoted, sizeof quoted - sizeof "...'");
    hm_put_char(&writer, '\'');
    hm_put(&writer, node->text);
    hm_writer_end(&writer);
    const char *ending = writer.length < writer.capacity ? "'" : "...'";
    memcpy(quoted + strlen(quoted), ending, strlen(ending) + 1);
    HM_PROBLEM(loader, node, expected,
               .words = {node->kind == HM_NODE_SCALAR ? quoted : kinds[node->kind]});
}

bool hm_is_listed(const char *words, const char *word)
{
    for (words += strspn(words, " "); *words; words += strspn(words, " ")) {
        size_t length = strcspn(words, " "), same = 0;
        while (same < length && hm_fold(words[same]) == hm_fold(word[same]))
            same++;
        if (same == length && !word[same])
            return true;
        words += length;
    }
    return false;
}
