#include "content/tiled/node.h"

#include "base/numbers.h"
#include "base/text_buffer.h"

#include <expat.h>
#include <string.h>

typedef struct XmlReader {
    XML_Parser parser;
    Arena *arena;
    Fault *fault;
    bool failed;
    Node *open;
    int depth;
    bool has_node[MAX_FILE_NESTING + 1]; /**< For the open element at each depth. */
    Text text;
} XmlReader;

static int current_line(const XmlReader *reader)
{
    return (int)XML_GetCurrentLineNumber(reader->parser);
}

static void stop(XmlReader *reader)
{
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void need_memory(XmlReader *reader, bool had_enough)
{
    if (!had_enough) {
        fault_out_of_memory(reader->fault);
        stop(reader);
    }
}

static void add_text(void *context, const char *text, int length)
{
    XmlReader *reader = context;
    need_memory(reader, text_append(&reader->text, text, (size_t)length));
}

static bool only_wraps(const char *name)
{
    static const char *const WRAPPERS[] = {"properties", "wangsets", "animation", "terraintypes"};
    for (size_t i = 0; i < COUNT_OF(WRAPPERS); i++) {
        if (strcmp(name, WRAPPERS[i]) == 0) {
            return true;
        }
    }
    return false;
}

/** A node for each cell would take far more memory than the map, so the cells become CSV. */
static void add_cell(XmlReader *reader, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    add_text(reader, gid, (int)strlen(gid));
    add_text(reader, ",", 1);
}

static bool open_node(XmlReader *reader, const char *name, const char **attributes)
{
    Node *node = node_add(reader->open, name, reader->arena);
    if (!node) {
        return false;
    }
    node->line = current_line(reader);
    reader->open = node;
    reader->text.count = 0;
    for (; *attributes; attributes += 2) {
        if (!node_set(node, attributes[0], attributes[1], reader->arena)) {
            return false;
        }
    }
    return true;
}

static void start_element(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    if (reader->depth == MAX_FILE_NESTING) {
        fault_at(reader->fault, reader->open->file->shown_path, current_line(reader),
                 "nested deeper than the limit of %d levels", MAX_FILE_NESTING);
        stop(reader);
        return;
    }
    bool is_cell =
        strcmp(name, "tile") == 0 && (node_is(reader->open, "data") || node_is(reader->open, "chunk"));
    bool has_node = !is_cell && (reader->depth == 0 || !only_wraps(name));
    reader->has_node[++reader->depth] = has_node;
    if (is_cell) {
        add_cell(reader, attributes);
    } else if (has_node) {
        need_memory(reader, open_node(reader, name, attributes));
    }
}

static void end_element(void *context, const char *name)
{
    (void)name;
    XmlReader *reader = context;
    if (reader->failed || !reader->has_node[reader->depth--]) {
        return;
    }
    Node *node = reader->open;
    if (!node->first && reader->text.count > 0) {
        node->text = arena_copy_bytes(reader->arena, reader->text.items, reader->text.count);
        need_memory(reader, node->text != NULL);
    }
    reader->open = node->parent;
}

/** Entities and default attributes could make a small file take any amount of memory. */
static void start_doctype(void *context, const char *name, const char *system_id, const char *public_id,
                          int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    XmlReader *reader = context;
    if (has_declarations) {
        fault_at(reader->fault, reader->open->file->shown_path, current_line(reader),
                 "the DOCTYPE may declare nothing of its own; save the file from Tiled");
        stop(reader);
    }
}

static bool parse(XmlReader *reader, const FileData *file)
{
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetStartDoctypeDeclHandler(reader->parser, start_doctype);
    XML_SetCharacterDataHandler(reader->parser, add_text);
    if (XML_Parse(reader->parser, file->bytes, (int)file->size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    if (reader->failed) {
        return false;
    }
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    if (error == XML_ERROR_NO_MEMORY) {
        return fault_out_of_memory(reader->fault);
    }
    bool cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    return fault_at(reader->fault, file->shown_path, current_line(reader), "not valid XML: %s",
                    cut ? "the file ends too soon" : XML_ErrorString(error));
}

bool node_read_xml(Node *document, const Folder *folder, Arena *arena, Fault *fault)
{
    FileData file;
    if (!folder_read(folder, document->file->path, &file, fault)) {
        return false;
    }
    XmlReader reader = {.parser = XML_ParserCreate(NULL), .arena = arena, .fault = fault, .open = document};
    bool ok = reader.parser ? parse(&reader, &file) : fault_out_of_memory(fault);
    XML_ParserFree(reader.parser);
    VEC_FREE(&reader.text);
    file_data_free(&file);
    return ok;
}
