/** Changes to the level that obey no turn. */
#include "script/bind/bindings.h"

#include <string.h>

#define NEW_COMMAND(command_kind)                                                                            \
    {                                                                                                        \
        .kind = (command_kind), .unit = NO_UNIT, .other = NO_UNIT, .place = NO_PLACE, .amount = UNSET,       \
        .side = UNSET                                                                                        \
    }

_Static_assert(sizeof(Command) <= LARGEST_ARGUMENT, "a command is read as one argument");

static bool read_boolean_value(Reader *reader, const Type *type, int index, void *out)
{
    bool truth = false;
    bool read = BOOLEAN_TYPE.read(reader, type, index, &truth);
    *(Value *)out = (Value){.kind = VALUE_BOOLEAN, .integer = truth};
    return read;
}

static const Type BOOLEAN_VALUE_TYPE = {.read = read_boolean_value, .name = "boolean", .size = sizeof(Value)};

const Type SPAWN_TYPE = {
    RECORD_TYPE(Command, "sortie.Spawn"),
    .doc = "A unit to bring on. Its first turn is a whole turn away.",
    .defaults = &(const Command)NEW_COMMAND(COMMAND_SPAWN),
    .fields = FIELDS(
        {"type", NAME_OF(DEF_UNIT), offsetof(Command, def), true, ""},
        REQUIRED(Command, team, NAME_OF(DEF_TEAM), ""),
        {"at", &PLACE_TYPE, offsetof(Command, place), true, "If a unit is there, the nearest free floor."},
        FIELD_AT("name", Command, text, &TEXT_TYPE, "It takes over from a dead unit of that name."),
        FIELD_AT("label", Command, speaker, &TEXT_TYPE, "What players read."),
        FIELD_AT("facing", Command, side, &SIDE_TYPE, ""),
        FIELD_AT("hp", Command, amount, INTEGER(1, MAX_AMOUNT), ""), FIELD(Command, ai, NAME_OF(DEF_AI), ""),
        FIELD_AT("guest", Command, key, &BOOLEAN_VALUE_TYPE, "It stays behind when the party leaves."),
        FIELD_AT("vars", Command, value, &VARS_TYPE, "")),
};

static bool read_speaker(Reader *reader, const Type *type, int index, void *out)
{
    Speaker *speaker = out;
    *speaker = (Speaker){unit_at(reader, index), NULL};
    if (speaker->unit || lua_isnil(reader->lua, index)) {
        return true;
    }
    if (!TEXT_TYPE.read(reader, type, index, (void *)&speaker->name)) {
        return false;
    }
    speaker->unit = battle_unit_named(reader->box->game.battle, speaker->name);
    return true;
}

const Type SPEAKER_TYPE = {.read = read_speaker, .name = "sortie.Unit|string|nil", .size = sizeof(Speaker)};

static bool read_choice(Reader *reader, const Type *type, int index, void *out)
{
    return !lua_toboolean(reader->lua, index) || TEXT_TYPE.read(reader, type, index, out);
}

static bool read_choices(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    lua_State *lua = reader->lua;
    reader_push_table(reader, index, "a list of text");
    int table = lua_gettop(lua);
    // By its keys, since `condition and "text"` leaves a gap as often as a false.
    int count = (int)sandbox_push_keys(lua, table);
    LIST(const char *) choices = {(const char **)reader_alloc(reader, count, sizeof(char *)), 0};
    for (int i = 1; i <= count; i++, lua_settop(lua, table + 1)) {
        if (lua_rawgeti(lua, table + 1, i) != LUA_TNUMBER) {
            return reader_fail(reader, "expected a list of text, got a table with named fields");
        }
        lua_rawget(lua, table);
        reader_read_at(reader, NULL, i, &(const Type){.read = read_choice}, -1,
                       (void *)&choices.items[choices.count]);
        choices.count += choices.items[choices.count] != NULL;
    }
    memcpy(out, &choices, sizeof choices);
    return true;
}

const Type CHOICES_TYPE = {.read = read_choices, .name = "(string|false)[]", .size = sizeof(AnyList)};

static int spawn(Call *call)
{
    const Command *change = (const Command *)call->args[0].record;
    const Battle *battle = call->game->battle;
    int next = battle->units.count;
    run_change(call, change);
    if (call->game->battle != battle) {
        return 0;
    }
    return return_unit(call,
                       change->text ? battle_unit_named(battle, change->text) : battle_unit(battle, next));
}

static int place_pickup(Call *call)
{
    Command change = command_new(COMMAND_PLACE_PICKUP, NO_UNIT);
    change.def = call->args[0].def;
    change.place = call->given[1] ? call->args[1].place : NOWHERE;
    return run_change(call, &change);
}

typedef struct Passes {
    int percent[2];
} Passes;

static const Type PASSES_TYPE = {
    RECORD_TYPE(Passes, "sortie.Passes"),
    .doc = "What passes through a solid floor.",
    .fields =
        FIELDS(FIELD_AT("light", Passes, percent[MEDIUM_LIGHT], INTEGER(0, 100), "In percent. By default 0."),
               FIELD_AT("shots", Passes, percent[MEDIUM_SHOTS], INTEGER(0, 100), "Likewise.")),
};

static int change_floor(Call *call)
{
    Command change = command_new((CommandKind)call->variant, NO_UNIT);
    change.place = call->args[0].place;
    if (change.kind == COMMAND_SET_TERRAIN) {
        change.text = call->args[1].text;
        change.amount = call->given[2] ? call->args[2].integer : strcmp(change.text, "water") == 0;
    } else if (change.kind == COMMAND_SET_WALL) {
        change.side = call->args[1].integer;
        change.amount = call->args[2].integer;
    } else if (change.kind != COMMAND_REMOVE_PICKUP) {
        change.amount = change.kind == COMMAND_SET_SOLID ? call->args[1].flag : call->args[1].integer;
    }
    if (change.kind == COMMAND_SET_SOLID && call->given[2]) {
        change.value = numbers_value(call, ((const Passes *)call->args[2].record)->percent, 2);
    }
    return run_change(call, &change);
}

static int raise_event(Call *call)
{
    Command change = command_new(COMMAND_RAISE, index_of(call->args[2].unit));
    change.def = call->args[0].def;
    change.value = call->args[1].value;
    return run_change(call, &change);
}

static int finish(Call *call)
{
    Command change = command_new(COMMAND_FINISH, NO_UNIT);
    change.team = (const Team *)call->args[0].def;
    return run_change(call, &change);
}

static int travel(Call *call)
{
    Command change = command_new(COMMAND_TRAVEL, NO_UNIT);
    change.def = call->args[0].def;
    change.text = call->args[1].text;
    return run_change(call, &change);
}

static int play(Call *call)
{
    Command change = command_new(COMMAND_PLAY, index_of(call->args[1].unit));
    change.def = call->args[0].def;
    return run_change(call, &change);
}

static Value text_value(const char *text)
{
    return text ? (Value){.kind = VALUE_STRING, .size = (int)strlen(text), .bytes = text} : (Value){0};
}

static int talk(Call *call)
{
    const Speaker *speaker = (const Speaker *)call->args[0].record;
    AnyList replies = call->args[2].list;
    Pair *pairs = reader_alloc(call->reader, replies.count, sizeof *pairs);
    for (int i = 0; i < replies.count; i++) {
        pairs[i] = (Pair){value_integer(i + 1), text_value(((const char *const *)replies.items)[i])};
    }
    Command change = command_new(COMMAND_TALK, index_of(speaker->unit));
    change.speaker = speaker->name;
    change.text = call->args[1].text;
    change.value = (Value){.kind = VALUE_LITERAL, .size = replies.count, .pairs = pairs};
    change.key = text_value(call->args[3].text);
    return run_change(call, &change);
}

#define AT PARAM("at", &PLACE_TYPE)

const Function GAME_CHANGES[] = {
    {"spawn", spawn, {PARAM("fields", &SPAWN_TYPE)}, UNIT_RESULT, "Brings a unit on.", 0},
    {"place_pickup",
     place_pickup,
     {PARAM("type", NAME_OF(DEF_PICKUP)), OPTIONAL("at", &PLACE_TYPE)},
     NULL,
     "Places a pickup, in place of any that lies there. Without a place, on a random free floor, if there is "
     "one.",
     0},
    {"place_item",
     place_pickup,
     {PARAM("item", NAME_OF(DEF_ITEM)), OPTIONAL("at", &PLACE_TYPE)},
     NULL,
     "The same for an item.",
     0},
    {"remove_pickup", change_floor, {AT}, NULL, "Removes what lies on a floor.", COMMAND_REMOVE_PICKUP},
    {"set_terrain",
     change_floor,
     {AT, PARAM("terrain", &TEXT_TYPE), OPTIONAL("depth", INTEGER(0, UINT8_MAX))},
     NULL,
     "Changes a floor's terrain. A unit that can no longer stand on a changed floor goes to the nearest "
     "where it can.",
     COMMAND_SET_TERRAIN},
    {"set_solid",
     change_floor,
     {AT, PARAM("solid", &BOOLEAN_TYPE), OPTIONAL("passes", &PASSES_TYPE)},
     NULL,
     "Fills or clears a floor.",
     COMMAND_SET_SOLID},
    {"set_height",
     change_floor,
     {AT, PARAM("z", INTEGER(-GRID_MAX_Z, GRID_MAX_Z))},
     NULL,
     "Raises or lowers a floor.",
     COMMAND_SET_HEIGHT},
    {"set_wall",
     change_floor,
     {AT, PARAM("side", &SIDE_TYPE), PARAM("kind", &WALL_KIND_TYPE)},
     NULL,
     "Builds a thin wall of a kind, such as `low`, `tall` or `window`. `none` removes it.",
     COMMAND_SET_WALL},
    {"raise",
     raise_event,
     {PARAM("event", NAME_OF(DEF_EVENT)), OPTIONAL("data", &VALUE_TYPE), OPTIONAL("unit", &UNIT_TYPE)},
     NULL,
     "Raises an event from `sortie.event`. Its triggers run after the present handler.",
     0},
    {"finish",
     finish,
     {OPTIONAL("winner", NAME_OF(DEF_TEAM))},
     NULL,
     "Ends the battle; without a winner, in a draw.",
     0},
    {"travel",
     travel,
     {PARAM("level", NAME_OF(DEF_LEVEL)), OPTIONAL("entry", &TEXT_TYPE)},
     NULL,
     "Takes the party to a level when the command ends.",
     0},
    {"play",
     play,
     {PARAM("scene", NAME_OF(DEF_SCENE)), OPTIONAL("unit", &UNIT_TYPE)},
     NULL,
     "Plays a scene when the command has done all else.",
     0},
    {"talk",
     talk,
     {PARAM("speaker", &SPEAKER_TYPE), PARAM("text", &TEXT_TYPE), OPTIONAL("replies", &CHOICES_TYPE),
      OPTIONAL("topic", &TEXT_TYPE)},
     NULL,
     "Shows a line while play goes on. A reply raises the event `reply`, with the topic as its `data`.",
     0},
    {0},
};
