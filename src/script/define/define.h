/** Definitions: from a mod's tables and JSON files into the rules. */
#pragma once

#include "script/api/objects.h"

/** The record that each kind is defined by. */
extern const Type *const DEF_TYPES[DEF_KIND_COUNT];

/** `sortie.unit`, `sortie.ability` and the rest. */
extern const Function DEFINING_FUNCTIONS[];

/** Defines the engine's own events, and keeps the first places among the stats for those that it reads. */
void define_open(Script *script);

/** A definition that has only been named so far. NULL after a fault. */
Def *define_placeholder(Reader *reader, DefKind kind, const char *name);

/** A definition that is written inside another, cleared to its defaults. */
Def *define_in_place(Reader *reader, DefKind kind, const char *name);

/** Reads the fields of a definition that define_in_place gave, and keeps them for scripts. */
bool define_fill(Reader *reader, Def *def, int index);

/** Defines a name by the table or function at `index`. */
void define(Reader *reader, DefKind kind, const char *name, int index);

/** Reads a JSON file of definitions. */
void define_from_json(lua_State *lua, const char *path);

/* The records, by area. */

extern const Type DEF_FIELDS, NAMED_FIELDS, TRAIT_FIELDS;
extern const Type STAT_DEF, TEAM_DEF, STATUS_DEF, ITEM_DEF, PICKUP_DEF, UNIT_DEF;
extern const Type ABILITY_DEF, ITEM_USE_TYPE, EFFECT_DEF, AI_DEF, SCENE_DEF, INVARIANT_DEF;
extern const Type TRIGGER_DEF, TRIGGER_TYPE, GOAL_DEF, GOAL_TYPE, LEVEL_DEF, PLACEMENT_TYPE, EXIT_TYPE;
extern const Type BREAKABLE_DEF, RULE_DEF;
extern const Type WALL_DEF;
extern const Type THEME_DEF, PANEL_DEF;
extern const Type DOOR_DEF, DOOR_TYPE, PLATFORM_TYPE;
extern const Type MOBILITY_TYPE; /**< const Mobility * */

extern const char *const TARGET_WORDS[];
extern const char *const UNIT_TARGET_WORDS[];

#define AI_SIGNATURE "(fun(game: sortie.Game, unit: sortie.Unit): sortie.Order?)"
#define SCENE_SIGNATURE "(fun(game: sortie.Game, scene: sortie.Scene))"
#define INVARIANT_SIGNATURE "(fun(game: sortie.Game): boolean?)"
#define NO_PLACE                                                                                             \
    {                                                                                                        \
        UNSET, UNSET, UNSET                                                                                  \
    }

/** Each placed thing starts with its Origin, for the faults that show only once the map is known. */
bool finish_origin(Reader *reader, int index, void *out);

/** `game:panel` and `game:marks`. */
int get_panel_rows(Call *call);
int get_panel_marks(Call *call);

/** `game.lights`. */
int get_lights(Call *call);

/** Makes `region` of `at`, and refuses both together. */
bool finish_region(Reader *reader, Place at, Region *region);

extern const Type LIGHT_TYPE; /**< Light */
extern const Type SHINE_TYPE; /**< Shine */
