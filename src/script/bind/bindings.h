/** What the files of bindings share. */
#pragma once

#include "battle/fog.h"
#include "script/define/define.h"

extern const Function GAME_QUERIES[], GAME_COMMANDS[], GAME_CHANGES[], GAME_HISTORY[];
extern const Function UNIT_QUERIES[], UNIT_CHANGES[], UNIT_PLANS[], UNIT_TACTICS[];
extern const Function GAME_FIXTURES[], UNIT_FIXTURES[];

extern const Function CAST_COMBAT[], CAST_BALLISTICS[], GAME_BALLISTICS[], UNIT_COMBAT[];

/* For the methods of a cast. */
Cast *cast_of(const Call *call);
Step cast_step_on(const Call *call, CommandKind kind, const Unit *unit);

/** Returns its position. */
size_t cast_add_step(const Call *call, Step step);
/** As lua_call, for a function that adds the steps of one way that a chance can go. */
void cast_call_branch(const Call *call, int argument_count);

extern const char *const CAUSE_WORDS[];
extern const Type OUTCOME_RESULT;
void push_outcome(const Call *call, const Cast *cast, const Outcome *outcome);

extern const Function GAME_SIGHT[], GAME_SIGHT_CHANGES[], UNIT_SIGHT[], MAP_SIGHT[], CAST_SIGHT[];

/** A list for a command's `value`, which lasts as long as the call. */
Value numbers_value(const Call *call, const int *numbers, int count);

/** The fields of `game:spawn` and `cast:spawn`, as a COMMAND_SPAWN. */
extern const Type SPAWN_TYPE;

/** A unit, or any other speaker by name, or nil for the narrator. */
typedef struct Speaker {
    const Unit *unit;
    const char *name;
} Speaker;

extern const Type SPEAKER_TYPE;

/** Of choices or replies: a LIST of text, from which each `false` has been left out. */
extern const Type CHOICES_TYPE;

/** Adds a change to the cast that was called, with its user as the source. Returns 0. */
int cast_add_change(const Call *call, const Command *change);

static inline int index_of(const Unit *unit)
{
    return unit ? unit->index : NO_UNIT;
}

static inline int return_integer(const Call *call, lua_Integer value)
{
    lua_pushinteger(call->lua, value);
    return 1;
}

static inline int return_boolean(const Call *call, bool value)
{
    lua_pushboolean(call->lua, value);
    return 1;
}

/** Nil for NULL. */
static inline int return_text(const Call *call, const char *text)
{
    lua_pushstring(call->lua, text);
    return 1;
}

static inline int return_team(const Call *call, const Team *team)
{
    return return_text(call, team ? team->def.name : NULL);
}

static inline int return_unit(const Call *call, const Unit *unit)
{
    push_unit(call->lua, call->box, unit);
    return 1;
}

static inline int run_change(const Call *call, const Command *change)
{
    game_change(call->lua, call->box, change);
    return 0;
}

static inline void raise_unless(const Call *call, bool done, const Fault *fault)
{
    if (!done) {
        script_raise_fault(call->lua, fault);
    }
}

#define UNIT_RESULT RESULT("sortie.Unit")
#define UNITS_RESULT RESULT("sortie.Unit[]")
