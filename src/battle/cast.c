#include "battle/cast.h"

#include "battle/changes.h"

static bool add_unit(Cast *cast, const Unit *unit)
{
    size_t at = 0;
    while (at < cast->units.count && cast->units.items[at]->index < unit->index) {
        at++;
    }
    if (at < cast->units.count && cast->units.items[at] == unit) {
        return true;
    }
    if (!VEC_PUSH(&cast->units, unit)) {
        return false;
    }
    for (size_t i = cast->units.count - 1; i > at; i--) {
        cast->units.items[i] = cast->units.items[i - 1];
    }
    cast->units.items[at] = unit;
    return true;
}

static bool find_units(const Battle *battle, Cast *cast)
{
    const Aim *aim = &cast->aim;
    for (size_t i = 0; i < cast->floors.count; i++) {
        FloorId floor = cast->floors.items[i];
        const Unit *unit = floor == aim->at
                               ? aim->target
                               : aim_at_floor(battle, aim->user, aim->ability, aim->from, floor).target;
        if (unit && unit_fits(aim->user, aim->ability->area.affects, unit) && !add_unit(cast, unit)) {
            return false;
        }
    }
    return true;
}

bool cast_describe(const Battle *battle, const Aim *aim, Cast *cast)
{
    cast->aim = *aim;
    cast->floors.count = 0;
    cast->units.count = 0;
    cast->steps.count = 0;
    if (!floors_in_area(battle, aim, &cast->floors) || !find_units(battle, cast)) {
        battle->world->journal.exhausted = true;
        return false;
    }
    return world_call(battle->world, ACCESS_READING,
                      &(HookCall){.hook = aim->ability->effect->run, .cast = cast});
}

static void apply_step(Battle *battle, const Cast *cast, const Step *step)
{
    Command change = step->change;
    if (step->most != UNSET) {
        change.amount = (int)world_roll(battle->world, change.amount, step->most);
    }
    Fault fault;
    if (!change_apply(battle, &change, &fault)) {
        const Def *ability = &cast->aim.ability->def;
        fault_prefix(&fault, "%s:%d: ability \"%s\": ", ability->origin.file, ability->origin.line,
                     ability->name);
        world_fail(battle->world, &fault);
    }
}

static bool roll_chance(Battle *battle, const Cast *cast, const Step *step)
{
    bool hit =
        step->percent >= 100 || (step->percent > 0 && world_roll(battle->world, 1, 100) <= step->percent);
    const Unit *missed = hit ? NULL : battle_unit(battle, step->change.unit);
    if (missed && missed->presence == UNIT_ALIVE) {
        battle_emit(battle, EVENT_MISS, missed)->other = cast->aim.user->index;
    }
    return hit;
}

static void run_steps(Battle *battle, const Cast *cast, int first, int count)
{
    for (int i = first; i < first + count && !world_failed(battle->world); i++) {
        const Step *step = &cast->steps.items[i];
        if (step->kind == STEP_CHANGE) {
            apply_step(battle, cast, step);
        } else if (step->kind == STEP_CALL) {
            world_call(battle->world, ACCESS_HANDLER, &(HookCall){.hook = step->call});
        } else if (roll_chance(battle, cast, step)) {
            run_steps(battle, cast, i + 1, step->hit_steps);
        } else {
            run_steps(battle, cast, i + 1 + step->hit_steps, step->miss_steps);
        }
        i += step->hit_steps + step->miss_steps;
    }
}

void cast_announce(Battle *battle, EventKind kind, const Aim *aim)
{
    Unit *user = battle_unit(battle, aim->user->index);
    Place to = place_of(battle->grid, aim->at);
    WORLD_SET(battle->world, user->facing, place_side_towards(battle_place(battle, user), to, user->facing));
    Event *event = battle_emit(battle, kind, user);
    event->def = &aim->ability->def;
    event->to = to;
    event->other = aim->target ? aim->target->index : NO_UNIT;
}

void cast_perform(Battle *battle, Aim aim)
{
    // Described before the user turns or spends anything, so that it sees what a forecast saw.
    Cast cast = {0};
    if (cast_describe(battle, &aim, &cast)) {
        cast_announce(battle, EVENT_USE, &aim);
        run_steps(battle, &cast, 0, (int)cast.steps.count);
    }
    cast_free(&cast);
}

void cast_free(Cast *cast)
{
    VEC_FREE(&cast->floors);
    VEC_FREE(&cast->units);
    VEC_FREE(&cast->steps);
}
