/** Declares triggers and goals. */
#include "script/define/define.h"

#include "battle/event.h"

#include <string.h>

bool finish_region(Reader *reader, Place at, Region *region)
{
    if (!place_is_set(at)) {
        return true;
    }
    if (place_is_set(region->corner)) {
        return reader_fail(reader, "give `at` or `region`, not both");
    }
    *region = (Region){at, 1, 1, NULL};
    return true;
}

/** A filter on what the event does not have would quietly never match. */
static bool check_filters(Reader *reader, const Trigger *trigger)
{
    int kind = trigger->on->index;
    if (kind == EVENT_CUE) {
        return reader_fail(reader, "a cue is only for show, and nothing can answer it");
    }
    bool is_of_all = kind <= EVENT_ROUND_END || kind == EVENT_BATTLE_END;
    bool is_of_a_place = kind == EVENT_PICKUP_PLACED || kind == EVENT_PICKUP_REMOVED ||
                         kind == EVENT_MAP_CHANGED || kind == EVENT_DAMAGE || kind == EVENT_DESTROY ||
                         kind == EVENT_CAMERA || kind == EVENT_DOOR_PRESENT ||
                         event_is_of_platform((EventKind)kind);
    const char *filter = is_of_all && place_is_set(trigger->region.corner) ? "place" : NULL;
    if ((is_of_all || is_of_a_place) && (trigger->unit || (trigger->team && kind != EVENT_BATTLE_END))) {
        filter = trigger->unit ? "unit" : "team";
    }
    filter = trigger->door && !event_is_of_door((EventKind)kind) ? "door" : filter;
    filter = trigger->platform && !event_is_of_platform((EventKind)kind) ? "platform" : filter;
    return !filter || reader_fail(reader, "this would never fire, because \"%s\" has no %s; use `when`",
                                  trigger->on->name, filter);
}

static bool finish_trigger(Reader *reader, int index, void *out)
{
    (void)index;
    Trigger *trigger = out;
    if (trigger->as_other && (reader->owner->kind == DEF_LEVEL || reader->owner->kind == DEF_RULE)) {
        return reader_fail(reader, "`as_other` is for the triggers of units, items and statuses");
    }
    return finish_region(reader, trigger->at, &trigger->region) && check_filters(reader, trigger) &&
           (trigger->run || trigger->scene || trigger->harm ||
            reader_fail(reader, "a trigger needs `run` or `scene`"));
}

#define HANDLER_ARGUMENTS "fun(game: sortie.Game, event: sortie.Event, bearer: sortie.Unit)"

const Type TRIGGER_DEF = {
    RECORD_TYPE(Trigger, "sortie.Trigger"),
    .doc = "An answer to an event. [Triggers](triggers.md) has the events and the order.",
    .defaults = &(const Trigger){.at = NO_PLACE, .region = {.corner = NO_PLACE}},
    .finish = finish_trigger,
    .fields = FIELDS(
        REQUIRED(Trigger, on, NAME_OF(DEF_EVENT), "The event."),
        FIELD(Trigger, at, &PLACE_TYPE, "Only there. Without z, on any floor of the cell."),
        FIELD(Trigger, region, &REGION_TYPE, "Only in it. `enter` and `leave` fire at its border."),
        FIELD(Trigger, unit, &TEXT_TYPE, "Only about the unit of this name; for `interact`, only with it."),
        FIELD(Trigger, team, NAME_OF(DEF_TEAM), "Only about a unit of this team."),
        FIELD(Trigger, door, &TEXT_TYPE, "Only about the door of this name."),
        FIELD(Trigger, platform, &TEXT_TYPE, "Only about the platform of this name."),
        FIELD(Trigger, as_other, &BOOLEAN_TYPE,
              "A unit's own trigger fires when it is the event's other party, as when it hurts someone."),
        FIELD(Trigger, when, FUNCTION(HANDLER_ARGUMENTS ": boolean"), "A condition. It only reads."),
        FIELD(Trigger, once, &BOOLEAN_TYPE, "It fires once in a level; a unit's own, once for each unit."),
        FIELD(Trigger, priority, &SIGNED_TYPE, "Higher goes first."),
        FIELD(Trigger, run, FUNCTION(HANDLER_ARGUMENTS), "`bearer` is given to a unit's own triggers."),
        FIELD(Trigger, harm, FUNCTION(HANDLER_ARGUMENTS ": integer?"),
              "Only reads, and returns the damage to the event's unit. On `fall` and `bump`, forecasts count "
              "it."),
        FIELD(Trigger, scene, ROUTINE(DEF_SCENE, SCENE_SIGNATURE),
              "Plays when the command has done all else."),
        LUA_FIELD("name", &TEXT_TYPE,
                  "A save knows a `once` trigger by this, and without it [by its filters or its "
                  "code](triggers.md#once).")),
};

const Type RULE_DEF = {
    RECORD_TYPE(Trigger, "sortie.RuleDef"),
    .doc = "A trigger that every level has.",
    .defaults = &(const Trigger){.at = NO_PLACE, .region = {.corner = NO_PLACE}},
    .finish = finish_trigger,
    .fields = FIELDS(FIELDS_OF(Trigger, def, &DEF_FIELDS), FIELDS_OF(Trigger, def, &TRIGGER_DEF)),
};

static bool read_trigger(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    lua_State *lua = reader->lua;
    if (!reader_push_table(reader, index, "a table")) {
        return false;
    }
    int table = lua_gettop(lua);
    const Trail *trail = reader->trail;
    const Def *owner = reader->owner;
    // A named trigger, and its scene, are known by that name rather than by their place in the list.
    const char *name = reader_push_field(reader, table, "name") == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
    Trail renamed = *trail;
    renamed.alias = name;
    reader->trail = &renamed;
    const char *path = reader_path(reader);
    const Def *old = catalogue_find(&reader->script->rules.catalogue, DEF_TRIGGER, path);
    bool sound = !(name && old && old->package == owner->package && !old->broken) ||
                 reader_fail(reader, "another trigger here is named \"%s\"", name);
    Def *trigger = define_in_place(reader, DEF_TRIGGER, path);
    memcpy(out, (void *)&trigger, sizeof(Def *));
    sound &= define_fill(reader, trigger, table);
    reader->trail = trail;
    return sound;
}

const Type TRIGGER_TYPE = {
    .read = read_trigger, .name = "sortie.Trigger", .size = sizeof(Def *), .table = &TRIGGER_DEF};

#define JUDGE "fun(game: sortie.Game, goal: sortie.Goal): string|boolean|nil"

const Type GOAL_DEF = {
    RECORD_TYPE(GoalType, "sortie.GoalDef"),
    .doc = "A kind of goal, such as the stock `rout`, `reach`, `survive` and `protect`.",
    .defaults = &(const GoalType){.winnable = true},
    .fields = FIELDS(
        FIELDS_OF(GoalType, def, &DEF_FIELDS),
        REQUIRED(GoalType, judge, FUNCTION(JUDGE),
                 "Returns the winning team, `true` for the player's, `\"draw\"`, or nothing yet."),
        FIELD(GoalType, on, LIST_OF(NAME_OF(DEF_EVENT)),
              "It is judged only after these. Without it, after every change."),
        FIELD(GoalType, needs, LIST_OF(&TEXT_TYPE), "The fields that a goal of this kind must have."),
        FIELD(GoalType, describe, FUNCTION("fun(goal: sortie.Goal): string?"), "Gives a goal its `text`."),
        FIELD(GoalType, winnable, &BOOLEAN_TYPE,
              "False for one that can only be lost, so that the level keeps its rout.")),
};

static bool finish_goal(Reader *reader, int index, void *out)
{
    Goal *goal = out;
    if (!goal->type == !goal->judge) {
        return reader_fail(reader, "a goal has either `kind` or `judge`");
    }
    if (!finish_region(reader, goal->at, &goal->region)) {
        return false;
    }
    lua_State *lua = reader->lua;
    lua_newtable(lua);
    table_merge(lua, index);
    if (place_is_set(goal->at)) {
        push_place(lua, goal->at);
        lua_setfield(lua, -2, "region");
    }
    goal->fields = script_keep(lua, -1);
    return true;
}

static const Type GOAL_RECORD = {
    RECORD_TYPE(Goal, "sortie.Goal"),
    .doc = "A way for a level to end. A function alone stands for `judge`.",
    .defaults = &(const Goal){.at = NO_PLACE, .region = {.corner = NO_PLACE}},
    .finish = finish_goal,
    .fields =
        FIELDS(FIELD_AT("kind", Goal, type, NAME_OF(DEF_GOAL),
                        "`rout`, `reach`, `survive`, `protect`, or one from `sortie.goal`."),
               FIELD(Goal, judge, FUNCTION(JUDGE), "In place of a kind. It is asked after every change."),
               FIELD(Goal, team, NAME_OF(DEF_TEAM), "Whose goal it is. Without it, the player's."),
               FIELD(Goal, unit, &TEXT_TYPE, "Whom to protect, or who must reach the place."),
               FIELD(Goal, at, &PLACE_TYPE, "What to reach."),
               FIELD(Goal, region, &REGION_TYPE, "In place of `at`."),
               LUA_FIELD("rounds", INTEGER(1, MAX_AMOUNT), "How many to survive."),
               FIELD(Goal, text, &TEXT_TYPE, "What players read."),
               LUA_FIELD("data", &VARS_TYPE, "Fields of your own.")),
};

static bool read_goal(Reader *reader, const Type *type, int index, void *out)
{
    Goal *goal = out;
    record_clear(type->table, goal);
    goal->origin = reader_origin(reader);
    if (lua_isfunction(reader->lua, index)) {
        goal->judge = script_keep(reader->lua, index);
        return true;
    }
    return record_fill(reader, type->table, index, goal);
}

const Type GOAL_TYPE = {
    .read = read_goal, .name = "sortie.Goal|(" JUDGE ")", .size = sizeof(Goal), .table = &GOAL_RECORD};
