/** What a unit can be asked. */
#include "script/bind/bindings.h"

#include <limits.h>

static int get_stat(Call *call)
{
    int index = call->args[0].def->index;
    return return_integer(call, call->variant ? unit_base_stat(&call->script->rules, call->unit, index)
                                              : battle_stat(call->game->battle, call->unit, index));
}

/** Walking the stats allocates nothing, so it may be left by an error. */
static void append_part(void *context, const StatPart *part)
{
    lua_State *lua = context;
    lua_createtable(lua, 0, 5);
    set_text(lua, "kind", part->is_base ? "base" : DEF_KIND_NAMES[part->source->kind]);
    set_text(lua, "source", part->source->name);
    set_integer(lua, "add", part->add);
    set_integer(lua, "percent", part->percent);
    set_text(lua, "of", part->of ? part->of->def.name : NULL);
    list_append(lua);
}

static int explain(Call *call)
{
    lua_newtable(call->lua);
    int value =
        unit_explain_stat(&call->script->rules, call->unit, call->args[0].def->index, append_part, call->lua);
    set_integer(call->lua, "value", value);
    return 1;
}

static int list_abilities(Call *call)
{
    AbilitySet abilities;
    unit_abilities(call->unit, &abilities);
    lua_createtable(call->lua, abilities.count, 0);
    for (int i = 0; i < abilities.count; i++) {
        if (!call->variant || !check_ability(call->game->battle, call->unit, abilities.items[i])) {
            lua_pushstring(call->lua, abilities.items[i]->def.name);
            list_append(call->lua);
        }
    }
    return 1;
}

static int arsenal(Call *call)
{
    AbilitySet abilities;
    unit_abilities(call->unit, &abilities);
    lua_createtable(call->lua, abilities.count, 0);
    for (int i = 0, listed = 0; i < abilities.count; i++) {
        if (!unit_cooldown(call->unit, abilities.items[i])) {
            script_push_kept(call->lua, abilities.items[i]->def.fields);
            lua_rawseti(call->lua, -2, ++listed);
        }
    }
    lua_pushinteger(call->lua, abilities.count);
    return 2;
}

static int cooldown(Call *call)
{
    return return_integer(call, unit_cooldown(call->unit, (const Ability *)call->args[0].def));
}

static void push_affliction(const Call *call, const Affliction *affliction)
{
    lua_createtable(call->lua, 0, 4);
    set_text(call->lua, "name", affliction->status->def.name);
    set_integer(call->lua, "stacks", affliction->stacks);
    set_integer(call->lua, "turns", affliction->turns);
    set_unit(call->lua, "source", call->box, affliction->source);
}

static int get_status(Call *call)
{
    const Affliction *affliction = unit_affliction(call->unit, (const Status *)call->args[0].def);
    if (!affliction) {
        return return_text(call, NULL);
    }
    push_affliction(call, affliction);
    return 1;
}

static int list_statuses(Call *call)
{
    lua_newtable(call->lua);
    for (int i = 0; i < call->unit->statuses.count; i++) {
        push_affliction(call, &call->unit->statuses.items[i]);
        list_append(call->lua);
    }
    return 1;
}

static int list_items(Call *call)
{
    lua_newtable(call->lua);
    for (int i = 0; i < call->unit->items.count; i++) {
        const Holding *holding = &call->unit->items.items[i];
        lua_createtable(call->lua, 0, 3);
        set_text(call->lua, "name", holding->item->def.name);
        set_integer(call->lua, "count", holding->count);
        lua_pushboolean(call->lua, holding->equipped);
        lua_setfield(call->lua, -2, "equipped");
        list_append(call->lua);
    }
    return 1;
}

static int count_item(Call *call)
{
    const Holding *holding = unit_holding(call->unit, (const Item *)call->args[0].def);
    return call->variant ? return_boolean(call, holding != NULL)
                         : return_integer(call, holding ? holding->count : 0);
}

static int equipped(Call *call)
{
    const Holding *holding = unit_equipped(call->unit, call->args[0].def);
    return return_text(call, holding ? holding->item->def.name : NULL);
}

static int list_others(Call *call)
{
    const Battle *battle = call->game->battle;
    sandbox_charge(call->lua, (int64_t)battle->units.count * 4);
    lua_createtable(call->lua, battle->units.count, 0);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *other = battle->units.items[i];
        if (other->presence == UNIT_ALIVE && other != call->unit &&
            unit_fits(call->unit, (Target)call->variant, other)) {
            push_unit(call->lua, call->box, other);
            list_append(call->lua);
        }
    }
    return 1;
}

static int nearest_enemy(Call *call)
{
    const Battle *battle = call->game->battle;
    const Unit *nearest = NULL;
    int least = INT_MAX;
    Place own = battle_place(battle, call->unit);
    sandbox_charge(call->lua, (int64_t)battle->units.count * 4);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *other = battle->units.items[i];
        bool counts = other->presence == UNIT_ALIVE && teams_at_war(call->unit->team, other->team) &&
                      !fog_hides(battle, other);
        int steps = counts ? steps_to_unit(battle, call->unit, own, other) : INT_MAX;
        nearest = steps < least ? other : nearest;
        least = int_min(steps, least);
    }
    return return_unit(call, nearest);
}

static int is_kind(Call *call)
{
    return return_boolean(call, unit_fits(call->unit, (Target)call->variant, call->args[0].unit));
}

static int distance(Call *call)
{
    const Battle *battle = call->game->battle;
    const Unit *unit = call->unit;
    Mark mark = call->args[0].mark;
    if (mark.unit != NO_UNIT) {
        return return_integer(call, battle_distance(battle, unit, battle_unit(battle, mark.unit)));
    }
    Place own = battle_place(battle, unit);
    mark.place.z = own.z;
    return return_integer(call,
                          steps_between(own, unit->type->size, mark.place, 1, unit->mobility->diagonals));
}

static int is_in(Call *call)
{
    const Region *region = (const Region *)call->args[0].record;
    return return_boolean(
        call, region_touches(region, battle_place(call->game->battle, call->unit), call->unit->type->size));
}

static const Type PART_RESULT = {
    .name = "sortie.StatPart",
    .doc = "One part of a stat's value.",
    .fields = FIELDS(GIVEN("kind", &TEXT_TYPE, "`base`, `stat`, `unit`, `item` or `status`."),
                     GIVEN("source", &TEXT_TYPE, "Its name."),
                     GIVEN("add", &SIGNED_TYPE, "What it adds, a share included."),
                     GIVEN("percent", &SIGNED_TYPE, "Of the sum; with `of`, the share."),
                     LUA_FIELD("of", &TEXT_TYPE, "The stat that it takes a share of.")),
};

static const Type EXPLANATION_RESULT = {
    .name = "sortie.Explanation",
    .doc = "The parts of a stat, the base first.",
    .item = &PART_RESULT,
    .fields = FIELDS(GIVEN("value", &SIGNED_TYPE, "What they come to.")),
};

static const Type AFFLICTION_RESULT = {
    .name = "sortie.Affliction",
    .doc = "A status that a unit has.",
    .fields = FIELDS(GIVEN("name", &TEXT_TYPE, ""), GIVEN("stacks", &COUNT_TYPE, ""),
                     GIVEN("turns", &COUNT_TYPE, "Left; 0 is until it is removed."),
                     LUA_FIELD("source", UNIT_RESULT, "")),
};

static const Type HOLDING_RESULT = {
    .name = "sortie.Holding",
    .doc = "An item that a unit has.",
    .fields = FIELDS(GIVEN("name", &TEXT_TYPE, ""), GIVEN("count", &COUNT_TYPE, ""),
                     GIVEN("equipped", &BOOLEAN_TYPE, "")),
};

#define STAT PARAM("stat", NAME_OF(DEF_STAT))
#define ITEM PARAM("item", NAME_OF(DEF_ITEM))

const Function UNIT_QUERIES[] = {
    {"stat",
     get_stat,
     {STAT},
     &SIGNED_TYPE,
     "A stat with all its modifiers. That of `hp` is full health.",
     0},
    {"base", get_stat, {STAT}, &SIGNED_TYPE, "A stat without them.", 1},
    {"explain",
     explain,
     {STAT},
     RESULT_OF("sortie.Explanation", &EXPLANATION_RESULT),
     "Lists each part of a stat.",
     0},
    {"abilities",
     list_abilities,
     {{0}},
     RESULT("string[]"),
     "All that it has, the uses of its items among them.",
     0},
    {"ready", list_abilities, {{0}}, RESULT("string[]"), "Those that it could use now, given a target.", 1},
    {"arsenal",
     arsenal,
     {{0}},
     RESULT("table[], integer"),
     "The definitions of those that are not cooling down, and how many abilities it has in all.",
     0},
    {"cooldown",
     cooldown,
     {PARAM("ability", NAME_OF(DEF_ABILITY))},
     &COUNT_TYPE,
     "How many of its turns must end before it can use that again.",
     0},
    {"status",
     get_status,
     {PARAM("status", NAME_OF(DEF_STATUS))},
     RESULT_OF("sortie.Affliction?", &AFFLICTION_RESULT),
     "Nil if it does not have it.",
     0},
    {"statuses", list_statuses, {{0}}, RESULT("sortie.Affliction[]"), "In the order gained.", 0},
    {"items", list_items, {{0}}, RESULT_OF("sortie.Holding[]", &HOLDING_RESULT), "In the order gained.", 0},
    {"has", count_item, {ITEM}, &BOOLEAN_TYPE, "Whether it has an item.", 1},
    {"count", count_item, {ITEM}, &COUNT_TYPE, "How many it has.", 0},
    {"equipped", equipped, {PARAM("slot", NAME_OF(DEF_SLOT))}, RESULT("string?"), "The item in a slot.", 0},
    {"enemies", list_others, {{0}}, UNITS_RESULT, "Its living enemies.", TARGET_ENEMY},
    {"allies",
     list_others,
     {{0}},
     UNITS_RESULT,
     "The other living units of its team and of allied teams.",
     TARGET_ALLY},
    {"nearest_enemy",
     nearest_enemy,
     {{0}},
     RESULT("sortie.Unit?"),
     "By `distance`; of several, the first listed.",
     0},
    {"is_enemy", is_kind, {PARAM("other", &UNIT_TYPE)}, &BOOLEAN_TYPE, "", TARGET_ENEMY},
    {"is_ally", is_kind, {PARAM("other", &UNIT_TYPE)}, &BOOLEAN_TYPE, "A unit is its own ally.", TARGET_ALLY},
    {"distance", distance, {PARAM("to", &MARK_TYPE)}, &COUNT_TYPE, "In steps, as ranges count them.", 0},
    {"is_in", is_in, {PARAM("region", &REGION_TYPE)}, &BOOLEAN_TYPE, "Whether any of it is in a region.", 0},
    {0},
};
