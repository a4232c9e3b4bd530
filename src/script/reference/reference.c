#include "script/reference/reference.h"

#include "script/hooks/orders.h"

#include <string.h>

static void collect(Records *records, const Type *type)
{
    if (!type) {
        return;
    }
    if (type->fields && type->name) {
        for (int i = 0; i < records->count; i++) {
            if (records->items[i] == type) {
                return;
            }
        }
        if (records->count < MAX_RECORDS) {
            records->items[records->count++] = type;
        }
    }
    for (const Field *field = type->fields; field && field->type; field++) {
        collect(records, field->type);
    }
    collect(records, type->item);
    collect(records, type->table);
}

static void collect_from_functions(Records *records, const Function *functions)
{
    for (const Function *function = functions; function && function->name; function++) {
        for (int i = 0; i < function_param_count(function); i++) {
            collect(records, function->params[i].type);
        }
        collect(records, function->returns);
    }
}

void records_collect(Records *records)
{
    records->count = 0;
    for (const Function *const *group = API.functions; *group; group++) {
        collect_from_functions(records, *group);
    }
    collect(records, &ORDER_TYPE);
    for (const Class *const *class = API.classes; *class; class ++) {
        for (const Property *property = (*class)->properties; property->name; property++) {
            collect(records, property->type);
        }
        for (int i = 0; i < MAX_METHOD_GROUPS; i++) {
            collect_from_functions(records, (*class)->methods[i]);
        }
    }
}

static void write_barred(FILE *out, const char *text, const char *bar)
{
    for (; *text; text++) {
        if (*text == '|') {
            fputs(bar, out);
        } else {
            fputc(*text, out);
        }
    }
}

void write_type_name(FILE *out, const Type *type, const char *bar)
{
    if (type->name) {
        write_barred(out, type->name, bar);
    } else if (type->words) {
        for (int i = 0; type->words[i]; i++) {
            fprintf(out, "%s\"%s\"", i ? bar : "", type->words[i]);
        }
    } else {
        bool has_alternatives = !type->item->name || strchr(type->item->name, '|');
        fputs(has_alternatives ? "(" : "", out);
        write_type_name(out, type->item, bar);
        fputs(has_alternatives ? ")[]" : "[]", out);
    }
}
