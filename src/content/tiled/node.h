/**
 * One of Tiled's files as a tree in the shape of TMX. JSON is brought into that shape, so that one set of
 * readers serves both. Elements that only wrap a list, such as <properties>, are left out.
 */
#pragma once

#include "content/folder.h"

typedef struct NodeFile {
    const char *path;
    const char *shown_path;
} NodeFile;

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

typedef struct Node {
    const char *name;
    const char *text;
    const NodeFile *file;
    int line;
    Attribute *attributes;
    struct Node *parent, *first, *last, *next;
} Node;

#define FOR_EACH_CHILD(child, parent, name)                                                                  \
    for (const Node *(child) = node_child((parent), (name)); (child); (child) = node_next((child), (name)))

/** By the ending of its name. */
bool node_file_is_json(const char *path);

/** These add the file's top element to `document`, an empty node that says which file to read. */
bool node_read_xml(Node *document, const Folder *folder, Arena *arena, Fault *fault);
bool node_read_json(Node *document, const char *top_name, const Folder *folder, Arena *arena, Fault *fault);

/** These copy their text, and fail only when memory has run out. */
Node *node_add(Node *parent, const char *name, Arena *arena);
bool node_set(Node *node, const char *name, const char *value, Arena *arena);

bool node_is(const Node *node, const char *name);

/** The value of an attribute, or NULL. */
const char *node_get(const Node *node, const char *name);

/** The first child of that name, or NULL. A NULL parent has none. */
const Node *node_child(const Node *parent, const char *name);

/** The next sibling of that name, or NULL. */
const Node *node_next(const Node *node, const char *name);

int node_count(const Node *parent, const char *name);
