/* Writing a tree as YAML or JSON. */
#include "load/scalar.h"
#include "load/tree.h"

#include <string.h>

enum {
    INDENT = 2
};

static bool starts_like_a_word(const char *text)
{
    char first = hm_fold(*text);
    return (first >= 'a' && first <= 'z') || hm_is_digit(first) || (unsigned char)first >= 0x80;
}

/* In any version of YAML: 1812, 0x1f, 1_000, 1e3 and 1815-06-18 are all typed by some reader. */
static bool could_be_typed(const char *text)
{
    bool is_numeric = hm_is_digit(*text) && !text[strspn(text, HM_DIGITS "abcdefABCDEFox_.+-")];
    return is_numeric || hm_spells_null(text) || hm_spelt_flag(text) >= 0;
}

static bool needs_quotes(const char *text)
{
    if (!starts_like_a_word(text) || could_be_typed(text) || strpbrk(text, ":#,?[]{}"))
        return true;
    int32_t code = 0;
    while (*text) {
        code = hm_utf8_next(&text);
        if (code == HM_NOT_UTF8 || hm_is_control(code))
            return true;
    }
    return code == ' ';
}

void hm_put_scalar(hm_writer *writer, const char *text)
{
    if (needs_quotes(text))
        hm_put_quoted(writer, text);
    else
        hm_put(writer, text);
}

/* A node as both YAML and JSON write it, or NULL if it is text or has items. */
static const char *literal(const hm_node *node)
{
    if (node->kind == HM_NODE_NULL)
        return "null";
    if (node->kind != HM_NODE_SCALAR)
        return node->count > 0 ? NULL : (node->kind == HM_NODE_MAP ? "{}" : "[]");
    if (node->is_quoted)
        return NULL;
    if (hm_same_word(node->text, "true"))
        return "true";
    if (hm_same_word(node->text, "false"))
        return "false";
    return hm_spells_number(node->text) ? node->text : NULL;
}

static void put_indent(hm_writer *writer, int indent)
{
    for (int i = 0; i < indent; i++)
        hm_put_char(writer, ' ');
}

static void put_key(hm_writer *writer, const char *key)
{
    if (hm_spells_number(key))
        hm_put(writer, key);
    else
        hm_put_scalar(writer, key);
    hm_put_char(writer, ':');
}

/* The writer stands at column `indent` already, or after a key if the node has no items. */
static void put_block(hm_writer *writer, const hm_node *node, int indent)
{
    if (node->count == 0) {
        if (literal(node))
            hm_put(writer, literal(node));
        else
            hm_put_scalar(writer, node->text);
        hm_put_char(writer, '\n');
    }
    for (int i = 0; i < node->count; i++) {
        const hm_node *item = node->kind == HM_NODE_MAP ? node->written[i] : node->items[i];
        put_indent(writer, i > 0 ? indent : 0);
        if (node->kind == HM_NODE_MAP) {
            put_key(writer, item->key);
            hm_put_char(writer, item->count > 0 ? '\n' : ' ');
            put_indent(writer, item->count > 0 ? indent + INDENT : 0);
        } else {
            hm_put(writer, "- ");
        }
        put_block(writer, item, indent + INDENT);
    }
}

void hm_put_yaml(hm_writer *writer, const hm_node *node, int indent)
{
    put_indent(writer, indent);
    put_block(writer, node, indent);
}

void hm_put_json(hm_writer *writer, const hm_node *node)
{
    bool is_map = node->kind == HM_NODE_MAP;
    if (literal(node)) {
        hm_put(writer, literal(node));
    } else if (node->kind == HM_NODE_SCALAR) {
        hm_put_quoted(writer, node->text);
    } else {
        hm_put_char(writer, is_map ? '{' : '[');
        for (int i = 0; i < node->count; i++) {
            hm_put(writer, i > 0 ? "," : "");
            if (is_map) {
                hm_put_quoted(writer, node->items[i]->key);
                hm_put_char(writer, ':');
            }
            hm_put_json(writer, node->items[i]);
        }
        hm_put_char(writer, is_map ? '}' : ']');
    }
}
