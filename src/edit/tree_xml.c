/** An element also has its `depth` and, until it is changed, the raw text that it `opens` with. */
#include "edit/tree.h"

#include <expat.h>
#include <string.h>
#include <strings.h>

typedef struct XmlReader {
    Tree *tree;
    XML_Parser parser;
    VEC(Element *) open;
    Text raw;     /**< Since the latest tag. */
    bool in_cell; /**< The cells of a layer stay raw text. */
} XmlReader;

static const char *member_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static int depth_of(const Element *element)
{
    return (int)json_integer_value(json_object_get(element, "depth"));
}

Element *xml_new(const char *tag, const Element *parent)
{
    return json_pack("{ss s{} s[] si}", "tag", tag, "attributes", "inner", "depth", depth_of(parent) + 1);
}

json_t *xml_break(const Tree *tree, const Element *element, int deeper)
{
    return json_sprintf("%s%*s", tree->newline, depth_of(element) + deeper, "");
}

static void take_raw(void *context, const char *text, int length)
{
    XmlReader *reader = context;
    tree_need_memory(reader->tree, text_append(&reader->raw, text, (size_t)length));
}

static json_t *raw_text(XmlReader *reader)
{
    json_t *text = json_stringn_nocheck(text_of(&reader->raw), reader->raw.count);
    reader->raw.count = 0;
    return text;
}

static Element *open_element(const XmlReader *reader)
{
    return reader->open.items[reader->open.count - 1];
}

static void add_inner(XmlReader *reader, json_t *item)
{
    tree_need_memory(reader->tree,
                     json_array_append_new(json_object_get(open_element(reader), "inner"), item) == 0);
}

static void end_raw(XmlReader *reader)
{
    if (reader->raw.count) {
        add_inner(reader, raw_text(reader));
    }
}

/** Expat gives all text as UTF-8, so that is what the file becomes. */
static void take_declaration(void *context, const char *version, const char *encoding, int standalone)
{
    (void)version, (void)standalone;
    XmlReader *reader = context;
    if (encoding && strcasecmp(encoding, "UTF-8") != 0) {
        text_add(reader->tree, &reader->raw, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    } else {
        XML_DefaultCurrent(reader->parser);
    }
}

static void start_element(void *context, const char *tag, const char **attributes)
{
    XmlReader *reader = context;
    Tree *tree = reader->tree;
    Element *parent = open_element(reader);
    reader->in_cell =
        strcmp(tag, "tile") == 0 && (tree_is(tree, parent, "data") || tree_is(tree, parent, "chunk"));
    if (reader->in_cell) {
        XML_DefaultCurrent(reader->parser);
        return;
    }
    end_raw(reader);
    XML_DefaultCurrent(reader->parser);
    Element *element = xml_new(tag, parent);
    tree_need_memory(tree, json_object_set_new(element, "opens", raw_text(reader)) == 0);
    for (; *attributes; attributes += 2) {
        json_t *value = json_string(attributes[1]);
        tree_need_memory(
            tree, json_object_set_new(json_object_get(element, "attributes"), attributes[0], value) == 0);
    }
    add_inner(reader, element);
    tree_need_memory(tree, VEC_PUSH(&reader->open, element));
    if (tree->failed || reader->open.count > MAX_FILE_NESTING + 1) {
        XML_StopParser(reader->parser, XML_FALSE);
    }
    tree->top = tree->top ? tree->top : element;
}

static void end_element(void *context, const char *tag)
{
    (void)tag;
    XmlReader *reader = context;
    if (reader->in_cell) {
        XML_DefaultCurrent(reader->parser);
        reader->in_cell = false;
    } else if (!reader->tree->failed && reader->open.count > 1) {
        end_raw(reader);
        reader->open.count--;
    }
}

bool xml_read(Tree *tree, const char *path, const char *text, size_t size, Fault *fault)
{
    XmlReader reader = {.tree = tree, .parser = XML_ParserCreate(NULL)};
    tree->all = json_pack("{s[] si}", "inner", "depth", -1);
    tree_need_memory(tree, reader.parser && tree->all && VEC_PUSH(&reader.open, tree->all));
    bool parsed = !tree->failed;
    if (parsed) {
        XML_SetUserData(reader.parser, &reader);
        XML_SetElementHandler(reader.parser, start_element, end_element);
        XML_SetXmlDeclHandler(reader.parser, take_declaration);
        XML_SetDefaultHandler(reader.parser, take_raw);
        parsed = XML_Parse(reader.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK ||
                 fault_at(fault, path, (int)XML_GetCurrentLineNumber(reader.parser), "not valid XML: %s",
                          XML_ErrorString(XML_GetErrorCode(reader.parser)));
    }
    if (parsed) {
        end_raw(&reader);
    }
    XML_ParserFree(reader.parser);
    VEC_FREE(&reader.open);
    VEC_FREE(&reader.raw);
    return tree->failed ? fault_out_of_memory(fault) : parsed;
}

static void write_escaped(Tree *tree, const char *value, Text *text)
{
    static const char SPECIAL[] = "&<>\"\n\r\t";
    static const char *const ESCAPES[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;", "&#13;", "&#9;"};
    for (; *value; value++) {
        const char *special = strchr(SPECIAL, *value);
        text_add(tree, text, special ? ESCAPES[special - SPECIAL] : (char[]){*value, '\0'});
    }
}

static void write_start(Tree *tree, const Element *element, bool is_empty, Text *text)
{
    text_add(tree, text, "<");
    text_add(tree, text, member_text(element, "tag"));
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(element, "attributes"), name, value)
    {
        text_add(tree, text, " ");
        text_add(tree, text, name);
        text_add(tree, text, "=\"");
        write_escaped(tree, json_string_value(value), text);
        text_add(tree, text, "\"");
    }
    text_add(tree, text, is_empty ? "/>" : ">");
}

static void write_element(Tree *tree, const Element *element, Text *text)
{
    const json_t *inner = json_object_get(element, "inner");
    const char *opens = member_text(element, "opens");
    bool was_empty = opens && opens[strlen(opens) - 2] == '/';
    bool is_empty = json_array_size(inner) == 0 && (!opens || was_empty);
    if (opens && is_empty == was_empty) {
        text_add(tree, text, opens);
    } else {
        write_start(tree, element, is_empty, text);
    }
    if (!is_empty) {
        xml_write(tree, inner, text);
        text_add(tree, text, "</");
        text_add(tree, text, member_text(element, "tag"));
        text_add(tree, text, ">");
    }
}

void xml_write(Tree *tree, const json_t *inner, Text *text)
{
    for (size_t i = 0; i < json_array_size(inner); i++) {
        const json_t *item = json_array_get(inner, i);
        if (json_is_string(item)) {
            text_add(tree, text, json_string_value(item));
        } else {
            write_element(tree, item, text);
        }
    }
}
