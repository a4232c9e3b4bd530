#include "content/field.h"

#include "base/fault_arguments.h"
#include "base/names.h"
#include "content/json_place.h"

#include <string.h>
#include <strings.h>

Field field_read_file(const Folder *folder, const char *path, FileData *data, Fault *fault)
{
    *data = (FileData){0};
    json_t *value = folder_read_text(folder, path, data, fault)
                        ? json_read_text(data->bytes, data->size, data->shown_path, fault)
                        : NULL;
    return (Field){.value = value, .key = data->shown_path, .fault = fault, .text = data->bytes};
}

Field field_member(const Field *object, const char *key)
{
    return (Field){json_object_get(object->value, key), object, key, 0, object->fault, object->text};
}

Field field_item(const Field *list, size_t index)
{
    return (Field){json_array_get(list->value, index), list, NULL, index, list->fault, list->text};
}

static const char *place_in_text(const Field *field)
{
    if (!field->owner) {
        return json_place_top(field->text);
    }
    const char *owner = place_in_text(field->owner);
    return field->key ? json_place_member(owner, field->key) : json_place_item(owner, field->index);
}

/** The line is that of `shown`. */
static bool blame(const Field *field, const Field *shown)
{
    Fault *fault = field->fault;
    int line = json_place_line(shown->text, place_in_text(shown));
    fault_prefix(fault, ": ");
    for (; field->owner; field = field->owner) {
        if (field->key) {
            fault_prefix(fault, "%s%s", field->owner->owner ? "." : ": ", field->key);
        } else {
            fault_prefix(fault, "[%zu]", field->index);
        }
    }
    return fault_prefix(fault, "%s:%d", field->key, line);
}

bool field_blame(const Field *field)
{
    return blame(field, field);
}

bool field_fail(const Field *field, const char *format, ...)
{
    FAULT_SET_ARGUMENTS(field->fault, format);
    return field_blame(field);
}

bool field_required(Field field)
{
    return field.value || field_fail(field.owner, "\"%s\" is missing", field.key);
}

int field_find_name(const Field *field, const char *kind, const char *name, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; names[i]; i++) {
        nearest_name_offer(&nearest, names[i]);
    }
    fault_set(field->fault, "unknown %s \"%s\"", kind, name);
    // Where the name is a key, its own line tells more than its object's.
    Field member = field_member(field, name);
    blame(field, &member);
    fault_suggest(field->fault, &nearest);
    for (int i = 0; !nearest.best && names[i]; i++) {
        fault_append(field->fault, "%s%s", i ? ", " : "; the choices are ", names[i]);
    }
    return -1;
}

bool field_is_object(const Field *field, const char *const *keys)
{
    if (field->value && !json_is_object(field->value)) {
        return field_fail(field, "expected an object");
    }
    for (void *at = json_object_iter(field->value); keys && at;
         at = json_object_iter_next(field->value, at)) {
        if (field_find_name(field, "field", json_object_iter_key(at), keys) < 0) {
            return false;
        }
    }
    return true;
}

bool field_is_list(const Field *field)
{
    return !field->value || json_is_array(field->value) || field_fail(field, "expected a list");
}

bool field_flag(Field field, bool *flag)
{
    if (!json_is_boolean(field.value)) {
        return !field.value || field_fail(&field, "expected true or false");
    }
    *flag = json_is_true(field.value);
    return true;
}

bool field_text(Field field, const char **text)
{
    if (!json_is_string(field.value)) {
        return !field.value || field_fail(&field, "expected a name in quotes");
    }
    *text = json_string_value(field.value);
    return true;
}

bool field_number(Field field, float least, float most, float *number)
{
    float value = (float)json_number_value(field.value);
    if (!json_is_number(field.value) || value < least || value > most) {
        return !field.value || field_fail(&field, "expected a number from %g to %g", least, most);
    }
    *number = value;
    return true;
}

bool field_choice(Field field, const char *kind, const char *const *names, int *choice)
{
    const char *text = NULL;
    if (!field_text(field, &text)) {
        return false;
    }
    for (int i = 0; text && names[i]; i++) {
        text = strcasecmp(names[i], text) == 0 ? names[i] : text;
    }
    if (text) {
        *choice = field_find_name(&field, kind, text, names);
    }
    return *choice >= 0;
}
