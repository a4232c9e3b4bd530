#include "battle/command.h"

#include "battle/fixtures.h"
#include "grid/grid.h"

const char *const COMMAND_NAMES[COMMAND_KIND_COUNT + 1] = {
    "move",          "use",          "wait",          "interact",  "door",
    "equip",         "hurt",         "heal",          "push",      "teleport",
    "walk",          "stop",         "face",          "set_stat",  "set_team",
    "set_ai",        "add_status",   "remove_status", "give",      "take",
    "wear",          "reload",       "watch",         "remove",    "rejoin",
    "spawn",         "place_pickup", "remove_pickup", "damage",    "blast",
    "set_terrain",   "set_solid",    "set_height",    "set_wall",  "set_door",
    "send_platform", "spawn_body",   "throw_body",    "toss_body", "shove_body",
    "remove_body",   "impulse",      "add_smoke",     "add_light", "remove_light",
    "set_ambient",   "set_var",      "raise",         "finish",    "travel",
    "play",          "talk",         "force_dice",    "go",        "lead",
    "wander",        "start_battle", "end_battle",    "after",     "answer",
    "reply",         "proceed",      "advance",       NULL,
};

enum {
    NEEDS_UNIT = 1,
    NEEDS_PLACE = 2,
    NEEDS_COUNT = 4, /**< An amount that is not negative. */
    NEEDS_AMOUNT = 8,
    NEEDS_SIDE = 16,
    NEEDS_TEAM = 32,
    NEEDS_TEXT = 64,
};

#define OF(kind) (1U << (kind))

static const struct {
    unsigned fields;
    unsigned def_kinds;
} NEEDS[COMMAND_KIND_COUNT] = {
    [COMMAND_MOVE] = {NEEDS_UNIT | NEEDS_PLACE, 0},
    [COMMAND_USE] = {NEEDS_UNIT, OF(DEF_ABILITY)},
    [COMMAND_WAIT] = {NEEDS_UNIT, 0},
    [COMMAND_INTERACT] = {NEEDS_UNIT | NEEDS_PLACE, 0},
    [COMMAND_DOOR] = {NEEDS_UNIT | NEEDS_TEXT | NEEDS_COUNT, 0},
    [COMMAND_EQUIP] = {NEEDS_UNIT | NEEDS_COUNT, OF(DEF_ITEM)},
    [COMMAND_HURT] = {NEEDS_UNIT | NEEDS_COUNT, 0},
    [COMMAND_HEAL] = {NEEDS_UNIT | NEEDS_COUNT, 0},
    [COMMAND_PUSH] = {NEEDS_UNIT | NEEDS_SIDE | NEEDS_COUNT, 0},
    [COMMAND_TELEPORT] = {NEEDS_UNIT | NEEDS_PLACE, 0},
    [COMMAND_WALK] = {NEEDS_UNIT | NEEDS_PLACE, 0},
    [COMMAND_STOP] = {NEEDS_UNIT, 0},
    [COMMAND_FACE] = {NEEDS_UNIT | NEEDS_SIDE, 0},
    [COMMAND_SET_STAT] = {NEEDS_UNIT | NEEDS_AMOUNT, OF(DEF_STAT)},
    [COMMAND_SET_TEAM] = {NEEDS_UNIT | NEEDS_TEAM, 0},
    [COMMAND_SET_AI] = {NEEDS_UNIT, 0},
    [COMMAND_ADD_STATUS] = {NEEDS_UNIT, OF(DEF_STATUS)},
    [COMMAND_REMOVE_STATUS] = {NEEDS_UNIT, OF(DEF_STATUS)},
    [COMMAND_GIVE] = {NEEDS_UNIT | NEEDS_COUNT, OF(DEF_ITEM)},
    [COMMAND_TAKE] = {NEEDS_UNIT | NEEDS_COUNT, OF(DEF_ITEM)},
    [COMMAND_WEAR] = {NEEDS_UNIT | NEEDS_COUNT, OF(DEF_ITEM)},
    [COMMAND_RELOAD] = {NEEDS_UNIT, OF(DEF_ABILITY)},
    [COMMAND_WATCH] = {NEEDS_UNIT, OF(DEF_ABILITY)},
    [COMMAND_REMOVE] = {NEEDS_UNIT, 0},
    [COMMAND_REJOIN] = {NEEDS_UNIT | NEEDS_PLACE, 0},
    [COMMAND_SPAWN] = {NEEDS_PLACE | NEEDS_TEAM, OF(DEF_UNIT)},
    [COMMAND_PLACE_PICKUP] = {0, OF(DEF_PICKUP) | OF(DEF_ITEM)},
    [COMMAND_REMOVE_PICKUP] = {NEEDS_PLACE, 0},
    [COMMAND_DAMAGE] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_BLAST] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_SET_TERRAIN] = {NEEDS_PLACE | NEEDS_TEXT | NEEDS_COUNT, 0},
    [COMMAND_SET_SOLID] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_SET_HEIGHT] = {NEEDS_PLACE | NEEDS_AMOUNT, 0},
    [COMMAND_SET_WALL] = {NEEDS_PLACE | NEEDS_SIDE | NEEDS_COUNT, 0},
    [COMMAND_SET_DOOR] = {NEEDS_TEXT | NEEDS_COUNT, 0},
    [COMMAND_SEND_PLATFORM] = {NEEDS_TEXT, 0},
    [COMMAND_SPAWN_BODY] = {NEEDS_PLACE | NEEDS_COUNT, OF(DEF_BODY)},
    [COMMAND_THROW_BODY] = {NEEDS_PLACE | NEEDS_COUNT, OF(DEF_BODY)},
    [COMMAND_TOSS_BODY] = {NEEDS_TEXT | NEEDS_PLACE, 0},
    [COMMAND_SHOVE_BODY] = {NEEDS_TEXT | NEEDS_SIDE | NEEDS_COUNT, 0},
    [COMMAND_REMOVE_BODY] = {NEEDS_TEXT, 0},
    [COMMAND_IMPULSE] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_ADD_SMOKE] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_ADD_LIGHT] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_REMOVE_LIGHT] = {NEEDS_TEXT, 0},
    [COMMAND_SET_AMBIENT] = {NEEDS_COUNT, 0},
    [COMMAND_SET_VAR] = {NEEDS_COUNT, 0},
    [COMMAND_RAISE] = {0, OF(DEF_EVENT)},
    [COMMAND_TRAVEL] = {0, OF(DEF_LEVEL)},
    [COMMAND_PLAY] = {0, OF(DEF_SCENE)},
    [COMMAND_TALK] = {NEEDS_TEXT, 0},
    [COMMAND_GO] = {NEEDS_UNIT | NEEDS_COUNT, 0},
    [COMMAND_LEAD] = {NEEDS_UNIT, 0},
    [COMMAND_WANDER] = {NEEDS_UNIT | NEEDS_COUNT, 0},
    [COMMAND_AFTER] = {0, OF(DEF_EVENT)},
    [COMMAND_ADVANCE] = {NEEDS_PLACE | NEEDS_COUNT, 0},
    [COMMAND_ANSWER] = {NEEDS_COUNT, 0},
    [COMMAND_REPLY] = {NEEDS_COUNT, 0},
};

const char *command_verb(const Command *command)
{
    if (command->kind == COMMAND_DOOR && command->amount != DOOR_OPEN) {
        return command->amount == DOOR_CLOSED ? "close" : "lock";
    }
    if (command->kind == COMMAND_EQUIP && !command->amount) {
        return "unequip";
    }
    return command->kind == COMMAND_DOOR ? "open" : COMMAND_NAMES[command->kind];
}

bool command_is_complete(const Command *command)
{
    unsigned has = (command->unit != NO_UNIT ? NEEDS_UNIT : 0) |
                   (place_is_set(command->place) ? NEEDS_PLACE : 0) |
                   (command->amount >= 0 ? NEEDS_COUNT : 0) | (command->amount != UNSET ? NEEDS_AMOUNT : 0) |
                   (command->side != UNSET ? NEEDS_SIDE : 0) | (command->team ? NEEDS_TEAM : 0) |
                   (command->text ? NEEDS_TEXT : 0);
    unsigned def_kinds = NEEDS[command->kind].def_kinds;
    return (NEEDS[command->kind].fields & ~has) == 0 &&
           (command->kind != COMMAND_SET_VAR || value_is_key(command->key)) &&
           (!def_kinds || (command->def && (def_kinds & OF(command->def->kind))));
}

static bool keep_text(const char **text, Arena *arena)
{
    if (!*text) {
        return true;
    }
    *text = arena_copy_text(arena, *text);
    return *text != NULL;
}

bool command_keep(Command *command, Arena *arena)
{
    return keep_text(&command->speaker, arena) && keep_text(&command->text, arena) &&
           value_keep(&command->key, arena) && value_keep(&command->value, arena);
}

int command_number(const Command *command, int index, int otherwise, int most)
{
    Value list = command->value;
    bool given =
        list.kind == VALUE_LITERAL && index < list.size && list.pairs[index].value.kind == VALUE_INTEGER;
    return given ? int_clamp(list.pairs[index].value.integer, 0, most) : otherwise;
}
