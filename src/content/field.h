/** Values of a JSON file that know their place in it, such as `parts.head.shapes[2].color`. */
#pragma once

#include "content/json.h"

typedef struct Field {
    json_t *value;             /**< NULL where the file leaves it out. */
    const struct Field *owner; /**< NULL for the whole file. */
    const char *key;           /**< NULL for an item of a list, and the file's name for the whole file. */
    size_t index;
    Fault *fault;
    const char *text; /**< Of the whole file, to find the line of a fault. */
} Field;

/** The whole of a file, with no value on a fault. Either way, json_decref the value and free `data`. */
Field field_read_file(const Folder *folder, const char *path, FileData *data, Fault *fault);

Field field_member(const Field *object, const char *key);
Field field_item(const Field *list, size_t index);

/** Sets `file:line: place: message` and returns false. */
bool field_fail(const Field *field, const char *format, ...) PRINTF_LIKE(2, 3);

/** Puts `file:line: place: ` in front of the fault that is there, and returns false. */
bool field_blame(const Field *field);

/** Fails if the field is left out. */
bool field_required(Field field);

/* The rest accept a field that is left out, and then leave the result as it was. Name lists end in NULL. */

/** With `keys`, no other member is allowed. */
bool field_is_object(const Field *field, const char *const *keys);
bool field_is_list(const Field *field);
bool field_flag(Field field, bool *flag);
bool field_text(Field field, const char **text);
bool field_number(Field field, float least, float most, float *number);

/** The index of the field's text among the names of one `kind` of thing. */
bool field_choice(Field field, const char *kind, const char *const *names, int *choice);

/** The index of `name`, or -1 with a fault at the field that calls it an unknown `kind`. */
int field_find_name(const Field *field, const char *kind, const char *name, const char *const *names);
