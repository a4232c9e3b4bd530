/** Engine objects as Lua sees them, and the one way from Lua into a binding. */
#pragma once

#include "content/map.h"
#include "script/api/types.h"

enum { LARGEST_ARGUMENT = 128 };

typedef union Argument {
    int integer;
    int64_t wide;
    bool flag;
    const char *text;
    Place place;
    Span span;
    Mark mark;
    Value value;
    Unit *unit;
    const Def *def;
    AnyList list;
    unsigned char record[LARGEST_ARGUMENT];
} Argument;

/** A binding's checked arguments, and what the object that it was called on stands for. */
struct Call {
    lua_State *lua;
    Script *script;
    Reader *reader;
    int variant;
    GameBox *box;
    Game *game;
    Unit *unit;
    const Frame *frame;
    void *object;
    bool given[MAX_PARAMS];
    Argument args[MAX_PARAMS];
};

/** Makes every class's metatable. */
void objects_open(lua_State *lua);

/** Pushes a new `sortie` table. */
void objects_push_sortie(lua_State *lua);

bool class_has_member(const Class *class, const char *name);

/** Pushes a new, zeroed object. */
void *object_new(lua_State *lua, const Class *class, size_t size, int user_values);

/** NULL unless the value is an object of that class. */
static inline void *object_at(lua_State *lua, int index, const Class *class)
{
    const Class **object = lua_touserdata(lua, index);
    return object && *object == class ? object : NULL;
}

/** For a cast or a scene, which stand for a call that may have returned. */
typedef struct FrameHandle {
    const Class *class;
    uint64_t serial;
} FrameHandle;

void frame_resolve(Call *call, void *object);

/* handles.c */

/** A game's user values: three tables, and its map once that has been asked for. */
enum { GAME_UNITS = 1, GAME_VAR_TABLES, GAME_EVENT_LOG, GAME_MAP, GAME_USER_VALUES = GAME_MAP };

/** Pushes a new object with a zeroed game in it. */
GameBox *game_box_new(lua_State *lua);

static inline GameBox *game_box_of(Game *game)
{
    return (GameBox *)((char *)game - offsetof(GameBox, game));
}

void push_game(lua_State *lua, const GameBox *box);
void call_take_game(Call *call, GameBox *box);
void game_resolve(Call *call, void *object);
int game_collect(lua_State *lua);

/** Pushes nil for NULL. */
void push_unit(lua_State *lua, GameBox *box, const Unit *unit);
void set_unit(lua_State *lua, const char *key, GameBox *box, int index);
void unit_resolve(Call *call, void *object);
int unit_equal(lua_State *lua);
bool unit_rank(lua_State *lua, int index, int64_t *rank);

/** The unit of the reader's game that the value stands for, or NULL if it is no unit at all. */
Unit *unit_at(Reader *reader, int index);

extern const Type UNIT_TYPE; /**< Unit *, from a unit or its name */
extern const Type MARK_TYPE; /**< Mark */

/** Makes a change: as part of the running command in a handler, and as a command of its own from outside. */
void game_change(lua_State *lua, GameBox *box, const Command *change);

/** Raises the fault of the running command, if it has failed. */
void game_check_failure(lua_State *lua, const Game *game);

/** Ends a world_open, raising what went wrong. */
void game_close_query(lua_State *lua, Game *game);
