/** The steps of a cast that weapons are made of. */
#include "script/bind/bindings.h"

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

static int sum_of(const int *weights, int first, int end)
{
    int sum = 0;
    for (int i = first; i < end; i++) {
        sum += weights[i];
    }
    return sum;
}

/** A tree of chances that halves the choices, but for the first, which a single low roll picks. */
static void add_choices(const Call *call, const int *weights, int first, int end)
{
    int total = sum_of(weights, first, end);
    if (total && end - first == 1) {
        lua_pushvalue(call->lua, call->args[1].integer);
        lua_pushinteger(call->lua, end);
        cast_call_branch(call, 1);
    } else if (total) {
        Cast *cast = cast_of(call);
        int middle = first ? (first + end) / 2 : 1;
        size_t chance = cast_add_step(call, (Step){.kind = STEP_CHANCE,
                                                   .change = command_new(COMMAND_WAIT, NO_UNIT),
                                                   .odds = sum_of(weights, first, middle),
                                                   .out_of = total});
        add_choices(call, weights, first, middle);
        size_t misses = cast->steps.count;
        add_choices(call, weights, middle, end);
        cast->steps.items[chance].hit_steps = (int)(misses - chance - 1);
        cast->steps.items[chance].miss_steps = (int)(cast->steps.count - misses);
    }
}

static int step_pick(Call *call)
{
    int count = call->args[0].list.count;
    if (count > MAX_PICKS) {
        script_raise(call->lua, "cast:pick takes at most %d weights", MAX_PICKS);
    }
    add_choices(call, call->args[0].list.items, 0, count);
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
