/** Declares levels and what is placed in them. */
#include "script/define/define.h"

#include "battle/lights.h"
#include "script/maps/maps.h"
#include "script/tiled/objects.h"

#include <string.h>

/** Putting a unit on a team is enough to make that team. */
static bool read_any_team(Reader *reader, const Type *type, int index, void *out)
{
    if (!read_name(reader, type, index, out)) {
        return false;
    }
    Def *team = *(Def **)out;
    if (!team->defined) {
        define_in_place(reader, DEF_TEAM, team->name);
    }
    return true;
}

const Type PLACEMENT_TYPE = {
    RECORD_TYPE(Placement, "sortie.Placement"),
    .doc = "A unit in a level. Each stat is a field too, with `max_hp` for full health.",
    .defaults = &(const Placement){.facing = UNSET, .hp = UNSET},
    .stats_offset = offsetof(Placement, stats),
    .finish = finish_origin,
    .fields = FIELDS(
        REQUIRED(Placement, type, NAME_OF(DEF_UNIT), ""),
        REQUIRED(Placement, team,
                 (&(const Type){.read = read_any_team, .name = "string", .refers = DEF_TEAM}),
                 "`player`, `enemy`, `ally`, `neutral`, or any other name."),
        REQUIRED(Placement, at, &PLACE_TYPE, "For a 2x2 unit, its north-west cell."),
        FIELD(Placement, name, &TEXT_TYPE,
              "What scripts call it. One who has travelled with the party is not placed again."),
        FIELD(Placement, label, &TEXT_TYPE, "What players read. By default its name, or its type's label."),
        FIELD(Placement, facing, &SIDE_TYPE, ""),
        FIELD(Placement, hp, INTEGER(1, MAX_AMOUNT),
              "Its health at first. More than its full health raises that too."),
        FIELD(Placement, ai, ROUTINE(DEF_AI, AI_SIGNATURE), "In place of its type's."),
        FIELD(Placement, items, LIST_OF(NAME_OF(DEF_ITEM)), "Besides its type's."),
        FIELD(Placement, statuses, LIST_OF(NAME_OF(DEF_STATUS)), ""),
        FIELD(Placement, leader, &BOOLEAN_TYPE,
              "It leads the party while exploring. Without one, the first does."),
        FIELD(Placement, wander, INTEGER(0, GRID_MAX_SIDE),
              "How many cells it strays while the party explores."),
        FIELD(Placement, guest, &BOOLEAN_TYPE, "It stays behind when the party leaves."),
        FIELD(Placement, vars, &VARS_TYPE, "Besides its type's.")),
};

static bool finish_pickup(Reader *reader, int index, void *out)
{
    const PickupPlacement *pickup = out;
    return finish_origin(reader, index, out) &&
           (!pickup->type != !pickup->item || reader_fail(reader, "a pickup has either `type` or `item`"));
}

static const Type PICKUP_PLACEMENT_TYPE = {
    RECORD_TYPE(PickupPlacement, "sortie.PickupPlacement"),
    .doc = "A pickup in a level.",
    .finish = finish_pickup,
    .fields = FIELDS(FIELD(PickupPlacement, type, NAME_OF(DEF_PICKUP), ""),
                     FIELD(PickupPlacement, item, NAME_OF(DEF_ITEM),
                           "In place of a type: it goes into the taker's inventory."),
                     REQUIRED(PickupPlacement, at, &PLACE_TYPE, "")),
};

static const Type ENTRY_TYPE = {
    RECORD_TYPE(Entry, "sortie.Entry"),
    .doc = "Where the party arrives. Its first member stands there, and the rest as near as they can.",
    .defaults = &(const Entry){.facing = UNSET},
    .finish = finish_origin,
    .fields = FIELDS(REQUIRED(Entry, name, &TEXT_TYPE, ""), REQUIRED(Entry, at, &PLACE_TYPE, ""),
                     FIELD(Entry, facing, &SIDE_TYPE, "")),
};

static bool finish_exit(Reader *reader, int index, void *out)
{
    Exit *exit = out;
    return finish_origin(reader, index, out) && finish_region(reader, exit->at, &exit->region) &&
           (place_is_set(exit->region.corner) || reader_fail(reader, "an exit needs `at` or `region`"));
}

static const char *const EXIT_WORDS[] = {"step", "interact", NULL};

static const Type EXIT_TYPE = {
    RECORD_TYPE(Exit, "sortie.Exit"),
    .doc = "When one of the party takes it, all of them travel.",
    .defaults = &(const Exit){.at = NO_PLACE, .region = {.corner = NO_PLACE}},
    .finish = finish_exit,
    .fields =
        FIELDS(REQUIRED(Exit, to, NAME_OF(DEF_LEVEL), ""),
               FIELD(Exit, entry, &TEXT_TYPE,
                     "Without it, each arrives where that level places it, or else at the first entry."),
               FIELD(Exit, at, &PLACE_TYPE, ""), FIELD(Exit, region, &REGION_TYPE, "In place of `at`."),
               FIELD(Exit, by, WORD(EXIT_WORDS), "Stepping onto it from outside, or interacting with it."),
               FIELD(Exit, when, FUNCTION("fun(game: sortie.Game, unit: sortie.Unit): boolean"),
                     "Whether it is open.")),
};

static bool read_handlers(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    NamedValues named;
    if (!reader_open_named(reader, index, "functions by name, as in { ambush = function(game) ... end }",
                           &named)) {
        return false;
    }
    bool sound = true;
    for (int i = 0; i < named.count; i++) {
        sound &= reader_read_at(reader, reader_push_named(reader, named, i), 0, FUNCTION(NULL), -1, out);
    }
    return sound;
}

static const Type HANDLERS_TYPE = {.read = read_handlers,
                                   .name = "table<string, fun(game: sortie.Game, event: sortie.Event): any>"};

static bool read_legend_marks(Reader *reader, int marks, const Field *field, AnyList *marked)
{
    if (lua_getfield(reader->lua, marks, field->name) == LUA_TNIL) {
        return true;
    }
    Trail step = {"map", 0, reader->trail, NULL};
    reader->trail = &step;
    bool sound = reader_read_at(reader, "legend", 0, field->type, -1, marked);
    reader->trail = step.up;
    return sound;
}

/** Appends what the map places, by its legend or its objects, to one of the level's lists. */
static bool add_marks(Reader *reader, int index, const Field *field, Level *level)
{
    AnyList own;
    AnyList marked = {0};
    map_push_marks(reader->lua, level->board);
    if (!(lua_istable(reader->lua, -1)
              ? read_legend_marks(reader, lua_gettop(reader->lua), field, &marked)
              : objects_read_list(reader, level->board->look, index, field, &marked))) {
        return false;
    }
    if (!marked.count) {
        return true;
    }
    size_t size = field->type->item->size;
    memcpy(&own, (char *)level + field->offset, sizeof own);
    AnyList both = {reader_alloc(reader, own.count + marked.count, size), own.count + marked.count};
    if (own.count) {
        memcpy(both.items, own.items, own.count * size);
    }
    memcpy((char *)both.items + own.count * size, marked.items, marked.count * size);
    memcpy((char *)level + field->offset, &both, sizeof both);
    return true;
}

/** Ties and phases go as units are listed, so the level's `first` team is moved to the front. */
static void list_first_team(Reader *reader, int index, Level *level)
{
    if (reader_push_field(reader, index, "first") != LUA_TSTRING || !level->units.count) {
        return;
    }
    const char *first = lua_tostring(reader->lua, -1);
    Placement *sorted = reader_alloc(reader, level->units.count, sizeof *sorted);
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < level->units.count; i++) {
            bool is_first = strcmp(level->units.items[i].team->def.name, first) == 0;
            if (is_first == (pass == 0)) {
                sorted[count++] = level->units.items[i];
            }
        }
    }
    level->units.items = sorted;
}

static bool finish_level(Reader *reader, int index, void *out)
{
    Level *level = out;
    level->order = ++reader->script->levels_defined;
    bool sound = true;
    int top = lua_gettop(reader->lua);
    for (const Field *field = LEVEL_DEF.fields; field->type; field++, lua_settop(reader->lua, top)) {
        sound &= !class_of_field(field).text[0] || add_marks(reader, index, field, level);
    }
    if (sound) {
        list_first_team(reader, index, level);
        lua_settop(reader->lua, top);
    }
    return sound;
}

static const char *const TURN_WORDS[] = {"timeline", "phases", NULL};
static const char *const UNDO_WORDS[] = {"always", "turn", "safe", "never", NULL};

const Type LEVEL_DEF = {
    RECORD_TYPE(Level, "sortie.LevelDef"),
    .doc = "A map and what happens on it.",
    .defaults = &(const Level){.ambient = 100, .ambient_color = WHITE, .turn_limit = UNSET},
    .finish = finish_level,
    .fields = FIELDS(
        FIELDS_OF(Level, def, &DEF_FIELDS),
        {"map", &BOARD_TYPE, offsetof(Level, board), true,
         "A map, the path of a Tiled file, or the fields of `sortie.map`."},
        FIELD(Level, units, LIST_OF(&PLACEMENT_TYPE), "Ties in the turn order go as listed."),
        FIELD(Level, pickups, LIST_OF(&PICKUP_PLACEMENT_TYPE), ""),
        FIELD(Level, bodies, LIST_OF(&BODY_PLACEMENT_TYPE), ""),
        FIELD(Level, triggers, LIST_OF(&TRIGGER_TYPE), ""), FIELD(Level, entries, LIST_OF(&ENTRY_TYPE), ""),
        FIELD(Level, exits, LIST_OF(&EXIT_TYPE), ""), FIELD(Level, doors, LIST_OF(&DOOR_TYPE), ""),
        FIELD(Level, platforms, LIST_OF(&PLATFORM_TYPE), ""), FIELD(Level, lights, LIST_OF(&LIGHT_TYPE), ""),
        LUA_FIELD("handlers", &HANDLERS_TYPE,
                  "Functions for the [objects of a Tiled map](tiled.md#objects) to name."),
        FIELD(Level, goals, LIST_OF(&GOAL_TYPE),
              "With no exit and no goal that can be won, the last team standing wins."),
        FIELD(Level, next, NAME_OF(DEF_LEVEL), "Where the party can go on to after a victory."),
        FIELD_AT("projection", Level, viewpoint, &VIEWPOINT_TYPE, "In place of the map's or the mod's."),
        FIELD(Level, vars, &VARS_TYPE, "What `game.vars` starts as."),
        FIELD(Level, explore, &EXPLORATION_TYPE, "The party moves in real time, until a battle starts."),
        FIELD(Level, turns, WORD(TURN_WORDS), "By speed and time, or a whole team at once."),
        LUA_FIELD("first", NAME_OF(DEF_TEAM),
                  "This team's units count as listed first, so it wins ties and has the first phase."),
        FIELD(Level, turn_limit, INTEGER(1, MAX_AMOUNT),
              "Turns until an unattended battle is drawn. By default 100 for each unit."),
        FIELD(Level, undo, WORD(UNDO_WORDS),
              "Without limit, within the turn, until the dice are rolled, or not at all."),
        FIELD(Level, fog, &BOOLEAN_TYPE, "Each team knows only what it has seen. See [Sight](sight.md)."),
        FIELD(Level, ambient, INTEGER(0, 100), "The light that falls everywhere, in percent."),
        FIELD(Level, ambient_color, &COLOR_TYPE, "Its colour. By default white."),
        FIELD(Level, music, &SOUND_TYPE, "The [music](sound.md) that plays in it."),
        FIELD(Level, battle_music, &SOUND_TYPE, "In its place while there is fighting."),
        FIELD(Level, remembered, &BOOLEAN_TYPE,
              "It is as the party left it when they come back. Otherwise it resets.")),
};
