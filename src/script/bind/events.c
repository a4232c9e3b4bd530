#include "script/bind/events.h"

#include "battle/reactions.h"
#include "script/api/misspelling.h"
#include "script/api/var_tables.h"
#include "script/bind/bodies.h"
#include "script/bind/cues.h"

#include <string.h>

const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
    [EVENT_LEVEL_START] = "level_start",
    [EVENT_LEVEL_END] = "level_end",
    [EVENT_ROUND_START] = "round_start",
    [EVENT_ROUND_END] = "round_end",
    [EVENT_TURN_START] = "turn_start",
    [EVENT_TURN_END] = "turn_end",
    [EVENT_LEAVE] = "leave",
    [EVENT_ENTER] = "enter",
    [EVENT_TAKE_OFF] = "take_off",
    [EVENT_LAND] = "land",
    [EVENT_TELEPORT] = "teleport",
    [EVENT_DISPLACED] = "displaced",
    [EVENT_INTERACT] = "interact",
    [EVENT_CHARGE] = "charge",
    [EVENT_USE] = "use",
    [EVENT_HURT] = "hurt",
    [EVENT_HEAL] = "heal",
    [EVENT_MISS] = "miss",
    [EVENT_SHOT] = "shot",
    [EVENT_BLAST] = "blast",
    [EVENT_FALL] = "fall",
    [EVENT_BUMP] = "bump",
    [EVENT_RELOAD] = "reload",
    [EVENT_WATCH] = "watch",
    [EVENT_DEATH] = "death",
    [EVENT_SPAWN] = "spawn",
    [EVENT_PRESENT] = "present",
    [EVENT_REMOVE] = "remove",
    [EVENT_UNIT_CHANGED] = "unit_changed",
    [EVENT_STATUS_ADDED] = "status_added",
    [EVENT_STATUS_REMOVED] = "status_removed",
    [EVENT_ITEM_GAINED] = "item_gained",
    [EVENT_ITEM_LOST] = "item_lost",
    [EVENT_EQUIP] = "equip",
    [EVENT_UNEQUIP] = "unequip",
    [EVENT_PICKUP] = "pickup",
    [EVENT_PICKUP_PLACED] = "pickup_placed",
    [EVENT_PICKUP_REMOVED] = "pickup_removed",
    [EVENT_DAMAGE] = "damage",
    [EVENT_DESTROY] = "destroy",
    [EVENT_MAP_CHANGED] = "map_changed",
    [EVENT_DOOR_PRESENT] = "door_present",
    [EVENT_DOOR_OPENED] = "door_opened",
    [EVENT_DOOR_CLOSED] = "door_closed",
    [EVENT_DOOR_LOCKED] = "door_locked",
    [EVENT_DOOR_UNLOCKED] = "door_unlocked",
    [EVENT_PLATFORM_PRESENT] = "platform_present",
    [EVENT_PLATFORM_MOVED] = "platform_moved",
    [EVENT_PLATFORM_BLOCKED] = "platform_blocked",
    [EVENT_BODY_PLACED] = "body_placed",
    [EVENT_BODY_MOVED] = "body_moved",
    [EVENT_BODY_HIT] = "body_hit",
    [EVENT_BODY_ENTER] = "body_enter",
    [EVENT_BODY_REST] = "body_rest",
    [EVENT_BODY_REMOVED] = "body_removed",
    [EVENT_SAY] = "say",
    [EVENT_ASK] = "ask",
    [EVENT_CAMERA] = "camera",
    [EVENT_TALK] = "talk",
    [EVENT_REPLY] = "reply",
    [EVENT_SPOTTED] = "spotted",
    [EVENT_VANISHED] = "vanished",
    [EVENT_MEMORY_CHECKED] = "memory_checked",
    [EVENT_VIEW_CHANGED] = "view_changed",
    [EVENT_SMOKE_CHANGED] = "smoke_changed",
    [EVENT_LIGHT_CHANGED] = "light_changed",
    [EVENT_BATTLE_START] = "battle_start",
    [EVENT_BATTLE_END] = "battle_end",
    [EVENT_CUE] = "cue",
    [EVENT_CUSTOM] = "(a mod's own)",
};

const Type EVENT_TYPE = {
    .name = "sortie.Event",
    .doc = "Something that happened. [Triggers](triggers.md#events) lists the fields of each kind.",
    .fields = FIELDS(
        GIVEN("kind", &TEXT_TYPE, "Such as `\"enter\"`, or the name of an event of your own."),
        GIVEN("unit", RESULT("sortie.Unit"), "Whom it is about, where it is about anyone."),
        LUA_FIELD("source", RESULT("sortie.Unit"), "Who caused it."),
        LUA_FIELD("target", RESULT("sortie.Unit"), "Whom the unit used something on, or interacted with."),
        LUA_FIELD("team", &TEXT_TYPE, "The unit's team, or the battle's winner."),
        LUA_FIELD("at", &PLACE_TYPE, "Where it happened."),
        LUA_FIELD("from", &PLACE_TYPE, "Where the unit was."),
        LUA_FIELD("to", &PLACE_TYPE, "Where the unit is going or aiming."),
        LUA_FIELD("amount", &COUNT_TYPE,
                  "Health, items, stacks, the round, a stop, or the number of a reply."),
        LUA_FIELD("name", &TEXT_TYPE,
                  "Of the ability, status, item, pickup, unit type, door, platform or level."),
        LUA_FIELD("airborne", &BOOLEAN_TYPE, "The unit is in the air."),
        LUA_FIELD("pushed", &BOOLEAN_TYPE, "The step was a shove."),
        LUA_FIELD("side", &SIDE_TYPE, "Of the floor, where a wall or a door was struck."),
        LUA_FIELD("reaction", &TEXT_TYPE, "`counter` or `watch`, for a use out of turn."),
        LUA_FIELD("body", &TEXT_TYPE, "The name of the body that it is about."),
        LUA_FIELD("speed", &COUNT_TYPE, "The body's, in cells a second, rounded up."),
        LUA_FIELD("hit", WORD(STRUCK_NAMES), "What the body hit."),
        LUA_FIELD("other", &TEXT_TYPE, "The name of the body that it hit."),
        LUA_FIELD("track", RESULT("sortie.Point[]"),
                  "Where the body's centre was at each thirtieth of a second."),
        LUA_FIELD("cue", &TEXT_TYPE, "Which [effect](effects.md) a `cue` is, such as `particles`."),
        LUA_FIELD("speaker", &TEXT_TYPE, "Who speaks."),
        LUA_FIELD("text", &TEXT_TYPE, "What is said or replied."),
        LUA_FIELD("data", &VALUE_TYPE, "What `game:raise` was given, or the topic of a reply.")),
};

bool event_has_amount(EventKind kind)
{
    return kind == EVENT_ROUND_START || kind == EVENT_ROUND_END || kind == EVENT_HURT || kind == EVENT_HEAL ||
           kind == EVENT_STATUS_ADDED || kind == EVENT_ITEM_GAINED || kind == EVENT_ITEM_LOST ||
           kind == EVENT_REPLY || kind == EVENT_CUE || kind == EVENT_DAMAGE ||
           (kind >= EVENT_BLAST && kind <= EVENT_RELOAD) || kind == EVENT_SMOKE_CHANGED ||
           kind == EVENT_LIGHT_CHANGED || event_is_of_platform(kind);
}

const char *event_other_name(EventKind kind)
{
    return kind == EVENT_USE || kind == EVENT_SHOT || kind == EVENT_CHARGE || kind == EVENT_INTERACT ||
                   kind == EVENT_CUE
               ? "target"
               : "source";
}

static int refuse_unknown_field(lua_State *lua)
{
    NearestName nearest = nearest_name_to(lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "kind");
    for (const Field *field = EVENT_TYPE.fields; field->type; field++) {
        if (strcmp(field->name, nearest.wrong) == 0) {
            return 0;
        }
    }
    for (const Field *field = EVENT_TYPE.fields; field->type; field++) {
        nearest_name_offer(&nearest, field->name);
    }
    script_raise_near(lua, &nearest, "an event has no field \"%s\"", nearest.wrong);
}

void events_open(lua_State *lua)
{
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        define_add(script_of(lua), DEF_EVENT, EVENT_NAMES[kind])->defined = true;
    }
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_unknown_field);
    lua_setfield(lua, -2, "__index");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &EVENT_TYPE);
}

void push_event(lua_State *lua, GameBox *box, const Event *event)
{
    EventKind kind = event->kind;
    lua_createtable(lua, 0, 8);
    set_text(lua, "kind", kind == EVENT_CUSTOM ? event->def->name : EVENT_NAMES[kind]);
    set_unit(lua, "unit", box, event->unit);
    set_unit(lua, event_other_name(kind), box, event->other);
    set_text(lua, "team", event->team ? event->team->def.name : NULL);
    set_place(lua, "at", event->place);
    set_place(lua, "from", event->from);
    set_place(lua, "to", event->to);
    if (event_has_amount(kind)) {
        set_integer(lua, "amount", event->amount);
    }
    set_text(lua, "name", event->def && kind != EVENT_CUSTOM ? event->def->name : NULL);
    set_text(lua, "name",
             event_is_of_door(kind) || event_is_of_platform(kind) || kind == EVENT_DAMAGE ||
                     kind == EVENT_DESTROY
                 ? event->text
                 : NULL);
    set_flag(lua, "airborne", event->airborne);
    set_flag(lua, "pushed", event->pushed);
    set_text(lua, "side", event->on_side ? SIDE_NAMES[event->side] : NULL);
    set_text(lua, "reaction", REACTION_NAMES[event->reaction]);
    set_text(lua, "speaker", event->speaker);
    set_text(lua, "text", kind >= EVENT_SAY ? event->text : NULL);
    set_text(lua, "cue", kind == EVENT_CUE ? CUE_NAMES[event->cue.kind] : NULL);
    if (event->body) {
        set_body_news(lua, event);
    }
    if (event->data.kind != VALUE_NIL) {
        push_value(lua, box, event->data);
        lua_setfield(lua, -2, "data");
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &EVENT_TYPE);
    lua_setmetatable(lua, -2);
}
