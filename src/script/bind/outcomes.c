/** Forecasts as Lua tables. */
#include "script/bind/bindings.h"

static void set_mean(lua_State *lua, const char *key, int64_t thousandths)
{
    lua_pushnumber(lua, (lua_Number)thousandths / 1000);
    lua_setfield(lua, -2, key);
}

static void set_harm(lua_State *lua, int chance, Span damage, int64_t mean, int kill)
{
    set_integer(lua, "chance", chance);
    set_integer(lua, "least", damage.least);
    set_integer(lua, "most", damage.most);
    set_mean(lua, "damage", mean);
    set_integer(lua, "kill", kill);
}

static void set_counter(lua_State *lua, const Counter *counter)
{
    lua_createtable(lua, 0, 7);
    set_text(lua, "ability", counter->ability->def.name);
    set_integer(lua, "hit", counter->hit);
    set_harm(lua, counter->chance, counter->damage, counter->mean_damage, counter->kill);
    lua_setfield(lua, -2, "counter");
}

static void set_causes(lua_State *lua, const Cast *cast, int unit)
{
    lua_newtable(lua);
    for (size_t i = 0; i < cast->causes.count; i++) {
        const Cause *cause = &cast->causes.items[i];
        if (cause->unit == unit) {
            lua_createtable(lua, 0, 4);
            set_text(lua, "of", CAUSE_WORDS[cause->kind]);
            set_text(lua, "label", cause->label);
            set_integer(lua, "amount", cause->amount);
            set_integer(lua, "most", cause->most);
            list_append(lua);
        }
    }
    lua_setfield(lua, -2, "causes");
}

void push_outcome(const Call *call, const Cast *cast, const Outcome *outcome)
{
    lua_State *lua = call->lua;
    lua_createtable(lua, 0, 8);
    set_unit(lua, "unit", call->box, outcome->unit);
    set_harm(lua, outcome->chance, outcome->damage, outcome->mean_damage, outcome->kill);
    set_mean(lua, "healing", outcome->mean_healing);
    set_text(lua, "status", outcome->status ? outcome->status->def.name : NULL);
    set_flag(lua, "pushed", outcome->pushed);
    set_flag(lua, "stray", outcome->stray);
    set_flag(lua, "estimated", outcome->estimated);
    set_text(lua, "watch", outcome->watch ? outcome->watch->def.name : NULL);
    if (outcome->reloads) {
        set_integer(lua, "reloads", outcome->reloads);
    }
    if (outcome->counter.ability) {
        set_counter(lua, &outcome->counter);
    }
    if (cast->explains) {
        set_causes(lua, cast, outcome->unit);
    }
}

const char *const CAUSE_WORDS[] = {"chance", "damage", NULL};

static const Type CAUSE_RESULT = {
    .name = "sortie.Cause",
    .doc = "One part of the chance or the damage of each hit. The first of either is its base.",
    .fields = FIELDS(GIVEN("of", WORD(CAUSE_WORDS), ""), GIVEN("label", &TEXT_TYPE, "What players read."),
                     GIVEN("amount", &SIGNED_TYPE, ""),
                     GIVEN("most", &SIGNED_TYPE, "The same, unless it is a range.")),
};

static const Type COUNTER_RESULT = {
    .name = "sortie.Counter",
    .doc = "How a target is likely to strike back.",
    .fields = FIELDS(
        GIVEN("ability", &TEXT_TYPE, ""),
        GIVEN("chance", &COUNT_TYPE, "Percent that it is made: the target lives, can act and is in range."),
        GIVEN("hit", &COUNT_TYPE, "Percent that it then does anything."),
        GIVEN("least", &COUNT_TYPE, "Damage, given that there is some."), GIVEN("most", &COUNT_TYPE, ""),
        GIVEN("damage", &COST_TYPE, "On average, with both chances counted."),
        GIVEN("kill", &COUNT_TYPE, "Percent that the attacker dies, likewise.")),
};

const Type OUTCOME_RESULT = {
    .name = "sortie.Outcome",
    .doc = "What an ability would do to one unit. Its damage counts wards, falls and collisions.",
    .fields = FIELDS(
        GIVEN("unit", UNIT_RESULT, ""), GIVEN("chance", &COUNT_TYPE, "Percent that anything happens to it."),
        GIVEN("least", &COUNT_TYPE, "Damage, given that there is some."), GIVEN("most", &COUNT_TYPE, ""),
        GIVEN("damage", &COST_TYPE, "On average, misses counted."), GIVEN("healing", &COST_TYPE, "Likewise."),
        GIVEN("kill", &COUNT_TYPE, "Percent that it dies."),
        LUA_FIELD("status", &TEXT_TYPE, "The first that it may gain."),
        LUA_FIELD("pushed", &BOOLEAN_TYPE, ""),
        LUA_FIELD("stray", &BOOLEAN_TYPE,
                  "It is none of `cast.targets`, but in the way of a miss, a push or a blast."),
        LUA_FIELD("estimated", &BOOLEAN_TYPE,
                  "Its figures are from a sample of [rehearsals](combat.md#forecasts)."),
        LUA_FIELD("reloads", &COUNT_TYPE, "The rounds that it gains."),
        LUA_FIELD("watch", &TEXT_TYPE, "The ability that it goes on overwatch with."),
        LUA_FIELD("counter", RESULT_OF("sortie.Counter", &COUNTER_RESULT), ""),
        LUA_FIELD("causes", RESULT_OF("sortie.Cause[]", &CAUSE_RESULT),
                  "If the forecast was asked to `explain`.")),
};
