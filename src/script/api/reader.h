/** Reads Lua values into C by their declared types, and says exactly where one is wrong. */
#pragma once

#include "base/names.h"
#include "script/api/schema.h"

/** The way from the outermost table to the value being read. */
typedef struct Trail {
    const char *key; /**< NULL for an item of a list. */
    int item;
    const struct Trail *up;
    const char *alias; /**< What to call an item in place of its number, or NULL. */
} Trail;

struct Reader {
    lua_State *lua;
    Script *script;
    GameBox *box;   /**< The game that names of units are looked up in, or NULL. */
    Def *owner;     /**< The definition being read, or NULL. */
    bool lasting;   /**< What is read must outlive the call, and names may be of later definitions. */
    bool forgiving; /**< While a mod loads, a fault is reported and reading goes on. So it is when lasting. */
    int anchor;     /**< The stack slot that holds short-lived memory. */
    const char *class_name; /**< With `function_name`, what a message is about when there is no owner. */
    const char *function_name;
    Origin origin; /**< Where the outermost table is, if not on the running line. Line 0 is all the file. */
    const Trail *trail;
    const Trail *root; /**< The part of the trail that leads to the owner, which messages leave out. */
};

/** Makes a field, or with a NULL key an item, the place of faults. Gives the trail to put back. */
static inline const Trail *trail_enter(Reader *reader, Trail *step, const char *key, int item)
{
    *step = (Trail){key, item, reader->trail, NULL};
    reader->trail = step;
    return step->up;
}

/** Takes one slot on the Lua stack. */
Reader reader_new(lua_State *lua);

/** Reports a fault at the value being read: while a mod loads it returns false, and otherwise it raises. */
bool reader_fail(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);
/** The same at a field of the value being read. */
bool reader_fail_at(Reader *reader, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

bool reader_expected(Reader *reader, int index, const char *wanted);

/** The line of the value being read. Its file lasts as long as the script host. */
Origin reader_origin(Reader *reader);

/** A name for the value being read that is the same at each load, such as `level yard.triggers[1]`. */
const char *reader_path(Reader *reader);

/** Pops a value, which then lives until the call returns. */
void reader_anchor(Reader *reader);

/** Keeps a value that was found in a table until the call returns, since a handler may take it out first. */
void reader_hold(Reader *reader, int index);

/** Zeroed memory that lasts as long as what the reader reads must. */
void *reader_alloc(Reader *reader, size_t count, size_t item_size);

/** Pushes a plain table with the fields of the one at `index`, which may be frozen or one of `vars`. */
bool reader_push_table(Reader *reader, int index, const char *wanted);

/** Pushes a field of any such table, and returns its type. Like the checks, it sees no inherited field. */
int reader_push_field(Reader *reader, int index, const char *name);

/** The string at `index`. NULL for any other value, and for one that C would cut at a zero byte. */
const char *reader_name_at(const Reader *reader, int index);

/** A table whose keys are names, to be read in their order. */
typedef struct NamedValues {
    int table; /**< On the stack, with the list of its keys after it. */
    int count;
} NamedValues;

/** Pushes the table at `index` and its keys. `wanted` says what it should be, as in a message. */
bool reader_open_named(Reader *reader, int index, const char *wanted, NamedValues *values);

/** Pushes one of its values, from 0, in place of the one before. Returns its name. */
const char *reader_push_named(Reader *reader, NamedValues values, int position);

/** Reads the value at `index` as the field `key`, or with a NULL key as that item. */
bool reader_read_at(Reader *reader, const char *key, int item, const Type *type, int index, void *out);

ReadFunction read_record, read_list;

#define RECORD_TYPE(Struct, lua_name) .read = read_record, .name = (lua_name), .size = sizeof(Struct)
#define LIST_OF(type) (&(const Type){.read = read_list, .size = sizeof(AnyList), .item = (type)})

typedef LIST(void) AnyList;

/** The two halves of read_record: the defaults, and then the fields. */
void record_clear(const Type *type, void *out);
bool record_fill(Reader *reader, const Type *type, int index, void *out);

/** Refuses a table from reader_push_table whose `__index` has fields of the record, which would be lost. */
bool record_check_inheritance(Reader *reader, const Type *type, int table);

void record_offer_fields(const Type *type, NearestName *nearest);
bool record_has_field(const Type *type, const char *name);
