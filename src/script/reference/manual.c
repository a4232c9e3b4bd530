/** Writes the API as a reference in Markdown. */
#include "script/reference/reference.h"

#include <ctype.h>
#include <string.h>

static const char *short_name(const char *name)
{
    return name + strlen("sortie.");
}

static void write_anchor(FILE *out, const Type *record)
{
    fputs("](#", out);
    for (const char *letter = short_name(record->name); *letter; letter++) {
        fputc(tolower((unsigned char)*letter), out);
    }
    fputc(')', out);
}

/** The named record that a type is, lists or accepts; or NULL. */
static const Type *record_within(const Type *type)
{
    while (type && !(type->fields && type->name)) {
        type = type->table ? type->table : type->item;
    }
    return type;
}

static void write_type(FILE *out, const Type *type)
{
    const Type *record = record_within(type);
    fputs(record ? "[`" : "`", out);
    write_type_name(out, type, "\\|");
    fputc('`', out);
    if (record) {
        write_anchor(out, record);
    }
}

static void write_link(FILE *out, const Type *record)
{
    fprintf(out, "[%s", short_name(record->name));
    write_anchor(out, record);
}

static void write_default(FILE *out, const Field *field, const char *defaults)
{
    const Type *type = field->type;
    int value = 0;
    if (field->required || field->offset == NOT_STORED ||
        (type->read != read_integer && type->read != read_word)) {
        return;
    }
    if (defaults) {
        memcpy(&value, defaults + field->offset, sizeof value);
    }
    if (value != UNSET && type->words) {
        fprintf(out, "`\"%s\"`", type->words[value]);
    } else if (value > -MAX_AMOUNT && value < MAX_AMOUNT) {
        fprintf(out, "%d", value);
    }
}

/** A default that the description states is the true one: the stored one may only stand for "not given". */
static void write_default_and_doc(FILE *out, const Field *field, const char *defaults)
{
    static const char LEAD[] = "By default ";
    const char *doc = field->doc;
    const char *stated = strstr(doc, LEAD);
    if (stated && !strstr(stated, ". ")) {
        const char *value = stated + strlen(LEAD);
        fprintf(out, "%.*s | %.*s", (int)strlen(value) - 1, value, (int)(stated - doc) - (stated > doc), doc);
        return;
    }
    if (!strstr(doc, "y default") && !strstr(doc, "Without it")) {
        write_default(out, field, defaults);
    }
    fprintf(out, " | %s", doc);
}

static void write_fields(FILE *out, const Type *record)
{
    for (const Field *field = record->fields; field->type; field++) {
        if (field->name) {
            fprintf(out, "| `%s` | ", field->name);
            write_type(out, field->type);
            fputs(field->required && record->read ? " | required" : " | ", out);
            write_default_and_doc(out, field, record->defaults);
            fputs(" |\n", out);
        } else if (!field->type->name) {
            write_fields(out, field->type);
        }
    }
}

static void write_record(FILE *out, const Type *record)
{
    fprintf(out, "\n### %s\n\n%s", short_name(record->name), record->doc);
    int borrowed = 0;
    int own = 0;
    for (const Field *field = record->fields; field->type; field++) {
        if (!field->name && field->type->name) {
            fputs(borrowed++ ? " and " : " It has the fields of ", out);
            write_link(out, field->type);
        } else {
            own++;
        }
    }
    fputs(borrowed ? "." : "", out);
    if (record->item) {
        fputs(" It is a list of ", out);
        write_type(out, record->item);
        fputc('.', out);
    }
    fputs(own ? "\n\n| Field | Type | Default | |\n|---|---|---|---|\n" : "\n", out);
    write_fields(out, record);
}

/** A signature is code, which can hold no links. */
static void write_tables_taken(FILE *out, const Function *function)
{
    for (int i = 0; i < function_param_count(function); i++) {
        const Type *record = record_within(function->params[i].type);
        if (record && strcmp(record->name, "sortie.Position") != 0) {
            fputs(" See ", out);
            write_link(out, record);
            fputc('.', out);
        }
    }
}

static void write_functions(FILE *out, const Function *functions, const char *owner, char separator)
{
    for (const Function *function = functions; function && function->name; function++) {
        fprintf(out, "| `%s%c%s(", owner, separator, function->name);
        for (int i = 0; i < function_param_count(function); i++) {
            fprintf(out, "%s%s%s: ", i ? ", " : "", function->params[i].name,
                    function->params[i].required ? "" : "?");
            write_type_name(out, function->params[i].type, "\\|");
        }
        fputs(")` | ", out);
        // A definition's second call is explained once, above the table.
        const char *returned = function->returns ? function->returns->name : NULL;
        if (function->returns && (!returned || strncmp(returned, "fun(fields", strlen("fun(fields")) != 0)) {
            write_type(out, function->returns);
        }
        fprintf(out, " | %s", function->doc);
        write_tables_taken(out, function);
        fputs(" |\n", out);
    }
}

static const char FUNCTION_HEADING[] = "\n| Call | Returns | |\n|---|---|---|\n";

static void write_class(FILE *out, const Class *class)
{
    fprintf(out, "\n## %s\n\n%s\n\n| Field | Type | |\n|---|---|---|\n", short_name(class->name), class->doc);
    for (const Property *property = class->properties; property->name; property++) {
        fprintf(out, "| `%s.%s` | ", class->variable, property->name);
        write_type(out, property->type);
        fprintf(out, " | %s |\n", property->doc);
    }
    fputs(class->methods[0] ? FUNCTION_HEADING : "", out);
    for (int i = 0; i < MAX_METHOD_GROUPS; i++) {
        write_functions(out, class->methods[i], class->variable, ':');
    }
}

void script_write_reference(FILE *out)
{
    fputs("# Lua API\n\n"
          "`sortie api` writes this page from the declarations that the engine checks calls against. The\n"
          "[tutorial](tutorial.md) and the [cookbook](cookbook.md) show the API in use. A `?` marks what "
          "may be left out,\n"
          "and a `sortie.Side` is `\"north\"`, `\"east\"`, `\"south\"` or `\"west\"`.\n\n"
          "## sortie\n\n"
          "A definition can be written `sortie.unit \"squire\" { ... }` or `sortie.unit(\"squire\", { ... "
          "})`. It may name\n"
          "what is defined later, except for stats and for what it extends.\n",
          out);
    fputs(FUNCTION_HEADING, out);
    for (const Function *const *group = API.functions; *group; group++) {
        write_functions(out, *group, "sortie", '.');
    }
    for (const Class *const *class = API.classes; *class; class ++) {
        write_class(out, *class);
    }
    fputs("\n## Tables\n", out);
    Records records;
    records_collect(&records);
    for (int i = 0; i < records.count; i++) {
        write_record(out, records.items[i]);
    }
}
