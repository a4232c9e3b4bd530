/** Gathers the declarations of the folders below into the one API. */
#include "script/bind/bindings.h"
#include "script/mods/mods.h"
#include "script/sheets/sheets.h"

static const Type BARE_DEF = {.size = sizeof(Def)};

static const Type *const DEF_TYPES[DEF_KIND_COUNT] = {
    [DEF_STAT] = &STAT_DEF,           [DEF_TEAM] = &TEAM_DEF,
    [DEF_EVENT] = &BARE_DEF,          [DEF_EFFECT] = &EFFECT_DEF,
    [DEF_ABILITY] = &ABILITY_DEF,     [DEF_STATUS] = &STATUS_DEF,
    [DEF_SLOT] = &BARE_DEF,           [DEF_ITEM] = &ITEM_DEF,
    [DEF_PICKUP] = &PICKUP_DEF,       [DEF_AI] = &AI_DEF,
    [DEF_UNIT] = &UNIT_DEF,           [DEF_GOAL] = &GOAL_DEF,
    [DEF_SCENE] = &SCENE_DEF,         [DEF_TRIGGER] = &TRIGGER_DEF,
    [DEF_RULE] = &RULE_DEF,           [DEF_BREAKABLE] = &BREAKABLE_DEF,
    [DEF_LEVEL] = &LEVEL_DEF,         [DEF_DOOR] = &DOOR_DEF,
    [DEF_WALL] = &WALL_DEF,           [DEF_BODY] = &BODY_DEF,
    [DEF_INVARIANT] = &INVARIANT_DEF, [DEF_PARTICLES] = &PARTICLES_DEF,
    [DEF_SHEET] = &SHEET_DEF,         [DEF_THEME] = &THEME_DEF,
    [DEF_PANEL] = &PANEL_DEF,
};

static const Function *const FUNCTIONS[] = {
    PACKAGE_FUNCTIONS, DEFINING_FUNCTIONS, MAP_FUNCTIONS, MOBILITY_FUNCTIONS,
    HELPER_FUNCTIONS,  STARTING_FUNCTIONS, NULL};

static const Class *const CLASSES[] = {&GAME_CLASS,   &UNIT_CLASS, &CAST_CLASS,     &SCENE_CLASS,
                                       &SURVEY_CLASS, &MAP_CLASS,  &MOBILITY_CLASS, NULL};

const Api API = {
    .functions = FUNCTIONS,
    .classes = CLASSES,
    .game = &GAME_CLASS,
    .unit = &UNIT_CLASS,
    .map = &MAP_CLASS,
    .definitions = DEF_TYPES,
    .link_late = link_late,
};
