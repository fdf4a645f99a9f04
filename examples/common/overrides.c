#include "common/overrides.h"

#include <horsemusket/render.h>

#include <stdlib.h>
#include <string.h>

/* Keys end in a dot, so one lies within another exactly when it starts with it. */
static bool starts_with(const text *whole, const text *start)
{
    return strncmp(text_string(whole), text_string(start), (size_t)start->length) == 0;
}

/* Takes the item's texts. A key that is set twice keeps its last value. */
static void insert(overrides *list, override item)
{
    int at = 0;
    for (int i = 0; i < list->count; i++) {
        override *old = &list->items[i];
        int order = strcmp(text_string(&old->key), text_string(&item.key));
        if (order == 0) {
            text_free(&old->key);
            text_free(&old->value);
            *old = item;
            return;
        }
        if (starts_with(&old->key, &item.key) || starts_with(&item.key, &old->key))
            fail_usage("'%.*s' and '%.*s' cannot both be set", old->key.length - 1, old->key.bytes,
                       item.key.length - 1, item.key.bytes);
        at += order < 0;
    }
    list->items = reallocate(list->items, (size_t)list->count + 1, sizeof item);
    memmove(&list->items[at + 1], &list->items[at], (size_t)(list->count - at) * sizeof item);
    list->items[at] = item;
    list->count++;
}

/* A key may be written as errors write it too: sides[0].name. */
static void add_setting(overrides *list, const char *within, const char *setting)
{
    const char *key = setting + strspn(setting, ".[]");
    const char *equals = strchr(key, '=');
    if (!equals || equals == key || !equals[1] || strpbrk(setting, "\r\n"))
        fail_usage("expected KEY=VALUE on one line, not '%s'", setting);
    override item = {{0}, {0}};
    text_add(&item.key, "%s", within);
    while (key < equals) {
        size_t length = strcspn(key, ".[]=");
        text_add(&item.key, "%.*s.", (int)length, key);
        key += length + strspn(key + length, ".[]");
    }
    text_add(&item.value, "%s", equals + 1);
    insert(list, item);
}

/* An empty name leaves that side's army alone. */
static void add_armies(overrides *list, const char *names)
{
    text name = {0};
    for (int side = 0; *names; side++) {
        size_t length = strcspn(names, ",");
        if (length > 0) {
            override item = {{0}, {0}};
            text_cut(&name, 0);
            text_add(&name, "%.*s", (int)length, names);
            text_add(&item.key, "sides.%d.army.", side);
            TEXT_WRITE(&item.value, hm_string_json, text_string(&name));
            insert(list, item);
        }
        names += length + (names[length] == ',');
    }
    text_free(&name);
}

bool take_override(arguments *args, overrides *list)
{
    const char *value = NULL;
    if (take_value(args, "--armies", &value))
        add_armies(list, value);
    else if (take_value(args, "--option", &value))
        add_setting(list, "options.", value);
    else if (take_value(args, "--set", &value))
        add_setting(list, "", value);
    return value != NULL;
}

/* Block style, so that a value may hold a comma. Parts shared with the key before are left out. */
static void write_override(text *yaml, const override *item, const char *previous)
{
    const char *key = text_string(&item->key);
    text part = {0};
    int depth = 0;
    for (size_t start = 0; key[start]; depth++) {
        size_t end = start + strcspn(key + start, ".") + 1;
        if (strncmp(key, previous, end) != 0) {
            text_cut(&part, 0);
            text_add(&part, "%.*s", (int)(end - start - 1), key + start);
            text_add(yaml, "%s%*s", yaml->length > 0 ? "\n" : "", 2 * depth, "");
            TEXT_WRITE(yaml, hm_string_json, text_string(&part));
            text_add(yaml, ":");
        }
        start = end;
    }
    text_add(yaml, " %s", text_string(&item->value));
    text_free(&part);
}

void overrides_write(text *yaml, const overrides *list)
{
    for (int i = 0; i < list->count; i++)
        write_override(yaml, &list->items[i], i > 0 ? text_string(&list->items[i - 1].key) : "");
}

void overrides_free(overrides *list)
{
    for (int i = 0; i < list->count; i++) {
        text_free(&list->items[i].key);
        text_free(&list->items[i].value);
    }
    free(list->items);
    *list = (overrides){0};
}
