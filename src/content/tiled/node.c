#include "content/tiled/node.h"

#include <string.h>
#include <strings.h>

Node *node_add(Node *parent, const char *name, Arena *arena)
{
    Node *node = ARENA_NEW(arena, Node, 1);
    const char *copy = arena_copy_text(arena, name);
    if (!node || !copy) {
        return NULL;
    }
    *node = (Node){.name = copy, .text = "", .file = parent->file, .parent = parent};
    *(parent->last ? &parent->last->next : &parent->first) = node;
    parent->last = node;
    return node;
}

bool node_set(Node *node, const char *name, const char *value, Arena *arena)
{
    Attribute *attribute = ARENA_NEW(arena, Attribute, 1);
    if (!attribute) {
        return false;
    }
    *attribute = (Attribute){arena_copy_text(arena, name), arena_copy_text(arena, value), node->attributes};
    node->attributes = attribute;
    return attribute->name && attribute->value;
}

bool node_is(const Node *node, const char *name)
{
    return strcmp(node->name, name) == 0;
}

const char *node_get(const Node *node, const char *name)
{
    for (const Attribute *attribute = node ? node->attributes : NULL; attribute;
         attribute = attribute->next) {
        /* Project files write `propertyType` where maps write `propertytype`. */
        if (strcasecmp(attribute->name, name) == 0) {
            return attribute->value;
        }
    }
    return NULL;
}

static const Node *first_named(const Node *node, const char *name)
{
    while (node && !node_is(node, name)) {
        node = node->next;
    }
    return node;
}

const Node *node_child(const Node *parent, const char *name)
{
    return parent ? first_named(parent->first, name) : NULL;
}

const Node *node_next(const Node *node, const char *name)
{
    return first_named(node->next, name);
}

int node_count(const Node *parent, const char *name)
{
    int count = 0;
    FOR_EACH_CHILD(child, parent, name)
    {
        count++;
    }
    return count;
}
