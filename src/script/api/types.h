/** The types that declarations are built from. The comments say what each stores. */
#pragma once

#include "script/api/reader.h"
#include "script/host/push.h"

ReadFunction read_any_table, read_later, read_integer, read_word, read_function, read_name, read_routine;

#define INTEGER(low, high)                                                                                   \
    (&(const Type){                                                                                          \
        .read = read_integer, .name = "integer", .size = sizeof(int), .least = (low), .most = (high)})

#define COORDINATE INTEGER(-MAX_COORDINATE, MAX_COORDINATE)

/** The word's index, as an int or an enum. */
#define WORD(list) (&(const Type){.read = read_word, .size = sizeof(int), .words = (list)})

/** In a definition, a HookId. As a parameter, its place on the stack. */
#define FUNCTION(signature)                                                                                  \
    (&(const Type){.read = read_function, .name = (signature), .size = sizeof(HookId)})

/** A pointer to the definition of that name. */
#define NAME_OF(kind)                                                                                        \
    (&(const Type){.read = read_name, .name = "string", .size = sizeof(Def *), .refers = (kind)})

/** A pointer to a Routine, given by name or written in place. */
#define ROUTINE(kind, signature)                                                                             \
    (&(const Type){                                                                                          \
        .read = read_routine, .name = "string|" signature, .size = sizeof(Def *), .refers = (kind)})

/** For a parameter that its binding reads itself. */
#define READ_LATER(lua_name, record)                                                                         \
    (&(const Type){.read = read_later, .name = (lua_name), .table = (record)})

/** For results, which need no reading. `record` is one that the name mentions, or NULL. */
#define RESULT(lua_name) (&(const Type){.name = (lua_name)})
#define RESULT_OF(lua_name, record) (&(const Type){.name = (lua_name), .table = (record)})

/** Thousandths of a point: far past any real score, and small enough for sums of many not to overflow. */
#define MOST_POINTS 1e15

/** Rounds a number of thousandths, and keeps it within MOST_POINTS of 0. */
static inline int64_t points_kept(double points)
{
    double kept = points > MOST_POINTS ? MOST_POINTS : points < -MOST_POINTS ? -MOST_POINTS : points;
    return (int64_t)(kept < 0 ? kept - 0.5 : kept + 0.5);
}

extern const Type BOOLEAN_TYPE;   /**< bool */
extern const Type TEXT_TYPE;      /**< const char * */
extern const Type COUNT_TYPE;     /**< int, from 0 */
extern const Type SIGNED_TYPE;    /**< int */
extern const Type WIDE_TYPE;      /**< int64_t */
extern const Type COST_TYPE;      /**< Cost, from a number of steps */
extern const Type DISTANCE_TYPE;  /**< double, from 0 */
extern const Type FACTOR_TYPE;    /**< int: thousandths, from a positive number */
extern const Type COLOR_TYPE;     /**< uint32_t: 0xRRGGBB */
extern const Type POINTS_TYPE;    /**< int64_t: thousandths, from any number */
extern const Type SPAN_TYPE;      /**< Span, from `n` or `{ least, most }` */
extern const Type SIDE_TYPE;      /**< int */
extern const Type PLACE_TYPE;     /**< Place, from a position or a unit */
extern const Type REGION_TYPE;    /**< Region */
extern const Type WALL_KIND_TYPE; /**< int: a WallKind, from its name or "none" */
extern const Type VALUE_TYPE;     /**< Value */
extern const Type VARS_TYPE;      /**< Value: a literal */
extern const Type ANY_TABLE_TYPE; /**< int: its place on the stack */
extern const Type MODEL_TYPE;     /**< const char *: the name of a model that exists */

/** The text at `index`, as Lua holds it. NULL after a fault. */
const char *reader_text_at(Reader *reader, int index, const char *wanted);

#define NO_PLACE                                                                                             \
    {                                                                                                        \
        UNSET, UNSET, UNSET                                                                                  \
    }

bool type_is_numeric(const Type *type);

/** Whether a model's file exists. The fault gives the nearest name. */
bool script_find_model(const Script *script, const char *name, Fault *fault);
