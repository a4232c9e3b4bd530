/**
 * The Lua API, declared once as data. The same declarations check arguments and definitions, register the
 * bindings, and are written out as LuaLS types and as the reference.
 */
#pragma once

#include "script/host/host.h"

#include <stddef.h>

typedef struct Type Type;
typedef struct Reader Reader;
typedef struct Call Call;

/** Checks the Lua value at `index` and stores it at `out`. False once it has reported a fault.
 * While a mod loads, checks go on after that, so what it leaves at `out` must be safe to use. */
typedef bool ReadFunction(Reader *reader, const Type *type, int index, void *out);

/** A field that is checked, and then left in the Lua table for scripts to read. */
#define NOT_STORED ((size_t)-1)

/** A field of a record, or a parameter. One with no name stands for all the fields of its type. */
typedef struct Field {
    const char *name;
    const Type *type;
    size_t offset;
    bool required;
    const char *doc;
} Field;

struct Type {
    ReadFunction *read; /**< NULL for what scripts are only ever given. */
    const char *name;   /**< As LuaLS writes it. Words and lists have theirs made up. */
    size_t size;
    int least, most;
    const char *const *words;
    DefKind refers;
    const Type *item;  /**< Of a list. */
    const Type *table; /**< The record that a type with several forms also accepts. */

    /* A record. */
    const char *doc;
    const Field *fields;  /**< Ends with one that has no type. */
    const void *defaults; /**< NULL for zeroes. */
    size_t stats_offset;  /**< Of a StatValueList that takes fields named after stats; or 0. */
    /** Checks what concerns several fields, once each of them is sound. */
    bool (*finish)(Reader *reader, int index, void *out);
};

#define FIELD_AT(name, Struct, member, type, doc)                                                            \
    {                                                                                                        \
        name, type, offsetof(Struct, member), false, doc                                                     \
    }
#define FIELD(Struct, member, type, doc) FIELD_AT(#member, Struct, member, type, doc)
#define REQUIRED(Struct, member, type, doc)                                                                  \
    {                                                                                                        \
#member, type, offsetof(Struct, member), true, doc                                                   \
    }
#define LUA_FIELD(name, type, doc)                                                                           \
    {                                                                                                        \
        name, type, NOT_STORED, false, doc                                                                   \
    }
#define GIVEN(name, type, doc)                                                                               \
    {                                                                                                        \
        name, type, NOT_STORED, true, doc                                                                    \
    }
#define FIELDS_OF(Struct, member, type)                                                                      \
    {                                                                                                        \
        NULL, type, offsetof(Struct, member), false, NULL                                                    \
    }
#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})

#define PARAM(name, type)                                                                                    \
    {                                                                                                        \
        name, type, 0, true, NULL                                                                            \
    }
#define OPTIONAL(name, type)                                                                                 \
    {                                                                                                        \
        name, type, 0, false, NULL                                                                           \
    }

enum { MAX_PARAMS = 5 };

typedef struct Function {
    const char *name;
    int (*run)(Call *call);
    Field params[MAX_PARAMS];
    const Type *returns;
    const char *doc;
    int variant; /**< For bindings that share their `run`. */
} Function;

static inline int function_param_count(const Function *function)
{
    int count = 0;
    while (count < MAX_PARAMS && function->params[count].type) {
        count++;
    }
    return count;
}

typedef struct Property {
    const char *name;
    int (*get)(Call *call);
    const Type *type;
    const char *doc;
    int variant;
} Property;

enum { MAX_METHOD_GROUPS = 16 };

/** A kind of engine object. Each is a userdata that starts with a pointer to its class. */
typedef struct Class {
    const char *name;
    const char *variable; /**< What the docs call one. */
    const char *doc;
    /** Finds what the object stands for, into the call; raises if that is gone. */
    void (*resolve)(Call *call, void *object);
    const Property *properties; /**< Like each group of methods, ends with one that has no name. */
    const Function *methods[MAX_METHOD_GROUPS];
    /** Those of a cast's groups that only give cues. Forecasts and AIs do not even read their arguments. */
    const Function *cues[2];
    bool has_stats;
    const char *write_advice;
    lua_CFunction collect;
    lua_CFunction equal;
} Class;
