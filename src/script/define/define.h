/** Definitions: from a mod's tables and JSON files into the rules. */
#pragma once

#include "script/api/definitions.h"
#include "script/api/objects.h"

/** `sortie.unit`, `sortie.ability` and the rest. */
extern const Function DEFINING_FUNCTIONS[];

/** Keeps the first places among the stats for those that the engine reads. */
void define_open(Script *script);

/** Defines a name by the table or function at `index`. */
void define(Reader *reader, DefKind kind, const char *name, int index);

/** Reads a JSON file of definitions. */
void define_from_json(lua_State *lua, const char *path);

/* The records, by area. */

extern const Type STAT_DEF, TEAM_DEF, STATUS_DEF, ITEM_DEF, PICKUP_DEF, UNIT_DEF;
extern const Type ABILITY_DEF, ITEM_USE_TYPE, EFFECT_DEF, AI_DEF, SCENE_DEF, INVARIANT_DEF;
extern const Type TRIGGER_DEF, TRIGGER_TYPE, GOAL_DEF, GOAL_TYPE, LEVEL_DEF, PLACEMENT_TYPE;
extern const Type BREAKABLE_DEF, RULE_DEF;
extern const Type THEME_DEF, PANEL_DEF, PANEL_MARK, PARTICLES_DEF;
extern const Type BODY_DEF, BODY_PLACEMENT_TYPE;
extern const Type EXPLORATION_TYPE; /**< Exploration */
extern const Type SOUND_TYPE;       /**< const char * */
extern const Type UNIT_SOUNDS_TYPE; /**< UnitSounds */
extern const Type DOOR_DEF, DOOR_TYPE, PLATFORM_TYPE;

extern const char *const UNIT_TARGET_WORDS[];

#define AI_SIGNATURE "(fun(game: sortie.Game, unit: sortie.Unit): sortie.Order?)"
#define SCENE_SIGNATURE "(fun(game: sortie.Game, scene: sortie.Scene))"
#define INVARIANT_SIGNATURE "(fun(game: sortie.Game): boolean?)"

/** Checks and keeps what a panel's function returned. */
void panels_read(Reader *reader, int index, struct PanelRows *rows);
void panels_read_marks(Reader *reader, int index, struct PanelRows *rows);

/** Pushes the table that panels_read was last given for rows, or for marks. */
void panels_push_latest(lua_State *lua, bool marks);

/** Makes `region` of `at`, and refuses both together. */
bool finish_region(Reader *reader, Place at, Region *region);

extern const Type LIGHT_TYPE; /**< Light */
extern const Type SHINE_TYPE; /**< Shine */
