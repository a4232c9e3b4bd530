/** Writes the API as LuaLS annotations. */
#include "script/reference/reference.h"

#include <string.h>

static void write_field(FILE *out, const char *name, bool required, const Type *type, const char *doc)
{
    fprintf(out, "---@field %s%s ", name, required ? "" : "?");
    write_type_name(out, type, "|");
    fprintf(out, "%s%s\n", *doc ? " # " : "", doc);
}

static void write_fields(FILE *out, const Type *record, bool may_be_inherited)
{
    for (const Field *field = record->fields; field->type; field++) {
        if (field->name) {
            write_field(out, field->name, field->required && !may_be_inherited, field->type, field->doc);
        } else {
            write_fields(out, field->type, false);
        }
    }
}

static void write_record(FILE *out, const Type *record)
{
    fprintf(out, "\n---%s\n---@class %s\n", record->doc, record->name);
    write_fields(out, record, record->read && record_has_field(record, "extends"));
    if (record->item) {
        write_field(out, "[integer]", true, record->item, "");
    }
    if (record->stats_offset) {
        write_field(out, "[string]", true, &VALUE_TYPE, "A stat.");
    }
}

static void write_functions(FILE *out, const Function *functions, const char *owner, char separator)
{
    for (const Function *function = functions; function && function->name; function++) {
        int count = function_param_count(function);
        fprintf(out, *function->doc ? "\n---%s\n" : "%s\n", function->doc);
        for (int i = 0; i < count; i++) {
            fprintf(out, "---@param %s%s ", function->params[i].name,
                    function->params[i].required ? "" : "?");
            write_type_name(out, function->params[i].type, "|");
            fputc('\n', out);
        }
        if (function->returns) {
            fputs("---@return ", out);
            write_type_name(out, function->returns, "|");
            fputc('\n', out);
        }
        fprintf(out, "function %s%c%s(", owner, separator, function->name);
        for (int i = 0; i < count; i++) {
            fprintf(out, "%s%s", i ? ", " : "", function->params[i].name);
        }
        fputs(") end\n", out);
    }
}

static void write_class(FILE *out, const Class *class)
{
    fprintf(out, "\n---%s\n---@class %s\n", class->doc, class->name);
    for (const Property *property = class->properties; property->name; property++) {
        write_field(out, property->name, true, property->type, property->doc);
    }
    if (class->has_stats) {
        write_field(out, "[string]", true, &VALUE_TYPE, "A stat.");
    }
    const char *local = strchr(class->name, '.') + 1;
    fprintf(out, "local %s = {}\n", local);
    for (int i = 0; i < MAX_METHOD_GROUPS; i++) {
        write_functions(out, class->methods[i], local, ':');
    }
}

void script_write_types(FILE *out)
{
    fputs("---@meta\n-- Written by `sortie api --types` from the engine's own declarations.\n\n---@alias "
          "sortie.Side ",
          out);
    write_type_name(out, WORD(SIDE_NAMES), "|");
    fputs("\n\n---@class sortie\nsortie = {}\n", out);
    for (const Function *const *group = API.functions; *group; group++) {
        write_functions(out, *group, "sortie", '.');
    }
    for (const Class *const *class = API.classes; *class; class ++) {
        write_class(out, *class);
    }
    Records records;
    records_collect(&records);
    for (int i = 0; i < records.count; i++) {
        write_record(out, records.items[i]);
    }
}
