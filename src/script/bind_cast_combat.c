/** The steps of a cast that weapons are made of. */
#include "script/bindings.h"

#include "script/maps.h"

enum { MAX_PICKS = 1000, MAX_WEIGHT = 1000000, MAX_CAUSES = 4096 };

static int state_cause(Call *call)
{
    Cast *cast = cast_of(call);
    Span amount = {call->args[3].integer, call->args[call->given[4] ? 4 : 3].integer};
    sandbox_charge(call->lua, (int64_t)cast->causes.count);
    if (cast->causes.count < MAX_CAUSES &&
        !cast_add_cause(cast, call->args[0].unit->index, (CauseKind)call->args[1].integer, call->args[2].text,
                        amount)) {
        script_raise(call->lua, "out of memory");
    }
    return 0;
}

static int step_on_unit(Call *call)
{
    Step step = cast_step_on(call, (CommandKind)call->variant, call->args[0].unit);
    step.change.def = call->given[1] ? call->args[1].def : NULL;
    cast_add_step(call, step);
    return 0;
}

static int step_event(Call *call)
{
    Step step = cast_step_on(call, COMMAND_WAIT, NULL);
    step.kind = STEP_EVENT;
    step.event = (EventKind)call->variant;
    const Battle *battle = call->game->battle;
    const Unit *unit = battle_unit(battle, call->args[0].mark.unit);
    step.change.unit = index_of(unit);
    step.change.place =
        unit ? battle_place(battle, unit)
             : place_of(battle->grid, floor_or_raise(call->lua, battle->grid, call->args[0].mark.place, 0));
    if (call->given[1]) {
        *(step.event == EVENT_SHOT ? &step.change.side : &step.change.amount) = call->args[1].integer;
    }
    cast_add_step(call, step);
    return 0;
}

/** A chain of chances, each in the miss of the one before. */
static int step_pick(Call *call)
{
    int weights[MAX_PICKS];
    int count = call->args[0].list.count;
    if (count > MAX_PICKS) {
        script_raise(call->lua, "cast:pick takes at most %d weights", MAX_PICKS);
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
        weights[i] = ((const int *)call->args[0].list.items)[i];
        left += weights[i];
    }
    Cast *cast = cast_of(call);
    size_t links[MAX_PICKS];
    int linked = 0;
    for (int i = 0; i < count; left -= weights[i++]) {
        if (!weights[i]) {
            continue;
        }
        Step chance = {.kind = STEP_CHANCE,
                       .change = command_new(COMMAND_WAIT, NO_UNIT),
                       .odds = weights[i],
                       .out_of = left};
        size_t link = links[linked++] = cast_add_step(call, chance);
        lua_pushvalue(call->lua, call->args[1].integer);
        lua_pushinteger(call->lua, i + 1);
        lua_call(call->lua, 1, 0);
        cast->steps.items[link].hit_steps = (int)(cast->steps.count - link - 1);
    }
    for (int i = 0; i < linked; i++) {
        Step *chance = &cast->steps.items[links[i]];
        chance->miss_steps = (int)(cast->steps.count - links[i] - 1) - chance->hit_steps;
    }
    return 0;
}

#define WHOM PARAM("unit", &UNIT_TYPE)
#define ABILITY PARAM("ability", NAME_OF(DEF_ABILITY))

const Function CAST_COMBAT[] = {
    {"cause",
     state_cause,
     {WHOM, PARAM("of", WORD(CAUSE_WORDS)), PARAM("label", &TEXT_TYPE), PARAM("amount", &SIGNED_TYPE),
      OPTIONAL("most", &SIGNED_TYPE)},
     NULL,
     "Tells players one part of the chance or the damage of a hit on it; the base first. It changes no step.",
     0},
    {"pick",
     step_pick,
     {PARAM("weights", LIST_OF(INTEGER(0, MAX_WEIGHT))), PARAM("describe", FUNCTION("fun(choice: integer)"))},
     NULL,
     "Calls the function now for each weight over 0. The steps of one call happen, as likely as its weight.",
     0},
    {"shot",
     step_event,
     {PARAM("to", &MARK_TYPE), OPTIONAL("side", &SIDE_TYPE)},
     NULL,
     "Raises `shot`: the missile flies to a unit, a floor or the wall on its side.",
     EVENT_SHOT},
    {"miss",
     step_event,
     {PARAM("unit", &MARK_TYPE)},
     NULL,
     "Raises `miss`, which `pick` does not do by itself.",
     EVENT_MISS},
    {"blast",
     step_event,
     {PARAM("at", &MARK_TYPE), PARAM("radius", &COUNT_TYPE)},
     NULL,
     "Raises `blast`, which shows one. It hurts nobody.",
     EVENT_BLAST},
    {"stop", step_on_unit, {WHOM}, NULL, "As `unit:stop`.", COMMAND_STOP},
    {"reload", step_on_unit, {WHOM, ABILITY}, NULL, "As `unit:reload`.", COMMAND_RELOAD},
    {"watch", step_on_unit, {WHOM, ABILITY}, NULL, "As `unit:watch`.", COMMAND_WATCH},
    {0},
};
