#include "battle/cast.h"

#include "battle/body_changes.h"
#include "battle/changes.h"
#include "battle/fog.h"
#include "battle/reactions.h"

#include <string.h>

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

/** Moves the aim to where the throw ends. Returns whether that is anywhere. */
static bool follow_throw(const Battle *battle, Cast *cast)
{
    Aim aim = cast->aim;
    bool ran = tumble_foresee(&cast->flight, battle, aim.ability->throws, aim.user, aim.from, aim.at);
    FloorId landing = ran ? tumble_landing(&cast->flight) : NO_FLOOR;
    cast->aim.at = landing == NO_FLOOR ? aim.at : landing;
    cast->aim.target =
        landing == NO_FLOOR ? NULL : aim_at_floor(battle, aim.user, aim.ability, aim.from, landing).target;
    return landing != NO_FLOOR;
}

bool cast_describe(const Battle *battle, const Aim *aim, Cast *cast)
{
    cast->aim = *aim;
    cast->aimed_at = aim->at;
    cast->floors.count = 0;
    cast->units.count = 0;
    cast->steps.count = 0;
    cast->causes.count = 0;
    cast->revision = battle->grid->revision;
    if (aim->ability->throws && !follow_throw(battle, cast)) {
        return !world_failed(battle->world);
    }
    if (!floors_in_area(battle, &cast->aim, &cast->floors) || !find_units(battle, cast)) {
        battle->world->journal.exhausted = true;
        return false;
    }
    return world_call(battle->world, ACCESS_READING,
                      &(HookCall){.hook = aim->ability->effect->run, .cast = cast});
}

/** An earlier step may have destroyed the floor that a later one names. */
static Place place_as_now(const Grid *grid, Place place)
{
    bool is_lost = place_is_set(place) && place_floor(grid, place, 0) == NO_FLOOR;
    FloorId floor = is_lost && place.z != UNSET ? grid_floor_near(grid, place.x, place.y, place.z) : NO_FLOOR;
    return floor == NO_FLOOR ? place : place_of(grid, floor);
}

static void apply_step(Battle *battle, const Cast *cast, const Step *step)
{
    Command change = step->change;
    if (battle->grid->revision != cast->revision && change.kind != COMMAND_DAMAGE) {
        change.place = place_as_now(battle->grid, change.place);
    }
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

static void show_miss(const Battle *battle, const Cast *cast, const Unit *missed)
{
    if (missed && missed->presence == UNIT_ALIVE) {
        battle_emit(battle, EVENT_MISS, missed)->other = cast->aim.user->index;
    }
}

static void show_step(const Battle *battle, const Cast *cast, const Step *step)
{
    const Command *change = &step->change;
    if (step->event == EVENT_MISS) {
        show_miss(battle, cast, battle_unit(battle, change->unit));
        return;
    }
    Event *event = battle_emit(battle, step->event, cast->aim.user);
    event->def = &cast->aim.ability->def;
    event->other = change->unit;
    event->to = change->place;
    event->amount = int_max(0, change->amount);
    event->on_side = change->side != UNSET;
    event->side = event->on_side ? (Side)change->side : SIDE_NORTH;
}

static bool roll_chance(Battle *battle, const Cast *cast, const Step *step)
{
    bool hit = step->odds >= step->out_of ||
               (step->odds > 0 && world_roll(battle->world, 1, step->out_of) <= step->odds);
    if (!hit) {
        show_miss(battle, cast, battle_unit(battle, step->change.unit));
    }
    return hit;
}

static void run_steps(Battle *battle, const Cast *cast, int first, int count)
{
    for (int i = first; i < first + count && !world_failed(battle->world); i++) {
        const Step *step = &cast->steps.items[i];
        if (step->kind == STEP_CHANGE) {
            apply_step(battle, cast, step);
        } else if (step->kind == STEP_EVENT) {
            show_step(battle, cast, step);
        } else if (step->kind == STEP_CUE) {
            battle_emit_cue(battle, step->cue);
        } else if (step->kind == STEP_CALL) {
            if (cast->is_real) {
                world_call(battle->world, ACCESS_HANDLER, &(HookCall){.hook = step->call});
            }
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
    event->reaction = aim->reaction;
    event->to = to;
    event->other = aim->target ? aim->target->index : NO_UNIT;
}

const Unit *cast_unit_on(const Battle *battle, const Cast *cast, FloorId floor)
{
    const Aim *aim = &cast->aim;
    const Unit *unit = aim_at_floor(battle, aim->user, aim->ability, aim->from, floor).target;
    return unit && (cast->is_real || fog_shows(battle, fog_planner(battle, aim->user), unit)) ? unit : NULL;
}

bool cast_add_cause(Cast *cast, int unit, CauseKind kind, const char *label, Span amount)
{
    Cause cause = {unit, kind, amount.least, amount.most, ""};
    size_t length = strlen(label);
    // A long label is cut between two characters.
    while (length >= sizeof cause.label || (length && (label[length] & 0xC0) == 0x80)) {
        length--;
    }
    memcpy(cause.label, label, length);
    for (size_t i = 0; i < cast->causes.count; i++) {
        const Cause *old = &cast->causes.items[i];
        if (old->unit == unit && old->kind == kind && strcmp(old->label, cause.label) == 0) {
            return true;
        }
    }
    return !cast->explains || VEC_PUSH(&cast->causes, cause);
}

bool cast_provokes(const Battle *battle, const Cast *cast)
{
    const Aim *aim = &cast->aim;
    if (!battle_rules(battle)->has_counters || !aim->target || aim->reaction || aim->ability->charge ||
        !unit_counter(aim->target)) {
        return false;
    }
    for (size_t i = 0; i < cast->steps.count; i++) {
        const Step *step = &cast->steps.items[i];
        if (step->kind == STEP_CHANGE && step->change.unit == aim->target->index &&
            (step->change.kind == COMMAND_HURT || step->change.kind == COMMAND_PUSH)) {
            return true;
        }
    }
    return false;
}

static void carry_out(Battle *battle, const Cast *cast, Aim aim)
{
    cast_announce(battle, EVENT_USE, &aim);
    if (aim.ability->throws) {
        bodies_throw_grenade(battle, aim.ability->throws, aim.user, aim.from, aim.at);
    }
    run_steps(battle, cast, 0, (int)cast->steps.count);
}

void cast_rehearse(Battle *battle, const Cast *cast)
{
    Aim aim = cast->aim;
    aim.at = cast->aimed_at;
    carry_out(battle, cast, aim);
}

const Unit *cast_perform(Battle *battle, Aim aim)
{
    // Described before the user turns or spends anything, so that it sees what a forecast saw.
    Cast cast = {.is_real = true};
    const Unit *provoked = NULL;
    if (cast_describe(battle, &aim, &cast)) {
        provoked = cast_provokes(battle, &cast) ? cast.aim.target : NULL;
        carry_out(battle, &cast, aim);
    }
    cast_free(&cast);
    return provoked;
}

void cast_free(Cast *cast)
{
    tumble_free(&cast->flight);
    VEC_FREE(&cast->floors);
    VEC_FREE(&cast->units);
    VEC_FREE(&cast->steps);
    VEC_FREE(&cast->causes);
    VEC_FREE(&cast->fates);
}
