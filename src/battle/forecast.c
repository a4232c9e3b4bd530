#include "battle/cast.h"

#include "base/numbers.h"
#include "battle/ammo.h"
#include "battle/fates.h"
#include "battle/reactions.h"
#include "battle/rehearsal.h"

/** Chances are in millionths. */
#define CERTAIN ((int64_t)1000000)

/** What some steps do to one unit, in one respect. */
typedef struct Tally {
    int64_t chance; /**< That any of the steps happens. */
    int64_t least;  /**< Given that one does. */
    int64_t most;
    int64_t mean; /**< In thousandths. */
} Tally;

/** Counts steps of one kind, or with COMMAND_KIND_COUNT of any. */
typedef struct Concern {
    int unit;
    CommandKind kind;
} Concern;

static Tally one_after_another(Tally a, Tally b)
{
    if (!a.chance || !b.chance) {
        return a.chance ? a : b;
    }
    int64_t sure = (a.chance == CERTAIN ? a.least : 0) + (b.chance == CERTAIN ? b.least : 0);
    int64_t lesser = a.least < b.least ? a.least : b.least;
    return (Tally){
        .chance = CERTAIN - (CERTAIN - a.chance) * (CERTAIN - b.chance) / CERTAIN,
        .least = a.chance == CERTAIN || b.chance == CERTAIN ? sure : lesser,
        .most = a.most + b.most,
        .mean = a.mean + b.mean,
    };
}

static int64_t share_of(int64_t value, const Step *chance)
{
    return value / chance->out_of * chance->odds + value % chance->out_of * chance->odds / chance->out_of;
}

static Tally one_or_other(const Step *step, Tally hit, Tally miss)
{
    bool may_hit = hit.chance && step->odds > 0;
    bool may_miss = miss.chance && step->odds < step->out_of;
    Tally either = may_hit ? hit : miss;
    if (may_hit && may_miss) {
        either.least = hit.least < miss.least ? hit.least : miss.least;
        either.most = hit.most > miss.most ? hit.most : miss.most;
    }
    either.chance = (hit.chance * step->odds + miss.chance * (step->out_of - step->odds)) / step->out_of;
    // However unlikely, it still counts towards the least and the most.
    either.chance += !either.chance;
    either.mean = miss.mean + share_of(hit.mean - miss.mean, step);
    return may_hit || may_miss ? either : (Tally){0};
}

static Tally tally(const Step *steps, int count, Concern concern)
{
    Tally total = {0};
    for (int i = 0; i < count; i += 1 + steps[i].hit_steps + steps[i].miss_steps) {
        const Step *step = &steps[i];
        const Command *change = &step->change;
        if (step->kind == STEP_CHANCE) {
            Tally hit = tally(step + 1, step->hit_steps, concern);
            Tally miss = tally(step + 1 + step->hit_steps, step->miss_steps, concern);
            total = one_after_another(total, one_or_other(step, hit, miss));
        } else if (step->kind == STEP_CHANGE && change->unit == concern.unit &&
                   (change->kind == concern.kind || concern.kind == COMMAND_KIND_COUNT)) {
            int64_t least = int_max(0, change->amount);
            int64_t most = step->most == UNSET ? least : step->most;
            total = one_after_another(total, (Tally){CERTAIN, least, most, (least + most) * 500});
        }
    }
    return total;
}

static Span span_of(Tally total)
{
    return (Span){int_clamp(total.least, 0, MAX_AMOUNT), int_clamp(total.most, 0, MAX_AMOUNT)};
}

static Outcome outcome_for(const Battle *battle, const Cast *cast, int unit)
{
    const Step *steps = cast->steps.items;
    int count = (int)cast->steps.count;
    Tally damage = tally(steps, count, (Concern){unit, COMMAND_HURT});
    Tally healing = tally(steps, count, (Concern){unit, COMMAND_HEAL});
    Tally any = tally(steps, count, (Concern){unit, COMMAND_KIND_COUNT});
    Outcome outcome = {
        .unit = unit,
        .chance = (int)((any.chance * 100 + CERTAIN / 2) / CERTAIN),
        .may_escape = any.chance < CERTAIN,
        .damage = span_of(damage),
        .healing = span_of(healing),
        .mean_damage = damage.mean,
        .mean_healing = healing.mean,
    };
    for (int i = count - 1; i >= 0; i--) {
        const Command *change = &steps[i].change;
        if (steps[i].kind == STEP_CHANGE && change->unit == unit) {
            outcome.pushed |= change->kind == COMMAND_PUSH;
            if (change->kind == COMMAND_RELOAD) {
                outcome.reloads += ammo_missing(battle_unit(battle, unit), (const Ability *)change->def);
            } else if (change->kind == COMMAND_WATCH) {
                outcome.watch = (const Ability *)change->def;
            }
            outcome.status =
                change->kind == COMMAND_ADD_STATUS ? (const Status *)change->def : outcome.status;
        }
    }
    return outcome;
}

static int percent_of(int64_t weight)
{
    return int_clamp((weight * 100 + ALL_FATES / 2) / ALL_FATES, 0, 100);
}

static void take_damage_from_fates(const Cast *cast, Outcome *outcome)
{
    int64_t touched = 0;
    int64_t sum = 0;
    Span span = {MAX_AMOUNT, 0};
    outcome->may_escape = false;
    for (size_t i = 0; i < cast->fates.count; i++) {
        const Fate *fate = &cast->fates.items[i];
        touched += fate->touched ? fate->weight : 0;
        outcome->may_escape |= fate->weight && !fate->touched;
        sum += fate->weight * fate->damage;
        span =
            fate->hurt ? (Span){int_min(span.least, fate->damage), int_max(span.most, fate->damage)} : span;
    }
    outcome->chance = percent_of(touched);
    outcome->damage = (Span){int_min(span.least, span.most), span.most};
    outcome->mean_damage = (sum + ALL_FATES / 2000) / (ALL_FATES / 1000);
}

/** Adds what wards, falls and bumps change, and the chance of a kill. Fates are followed only if they matter.
 */
static bool refine(const Battle *battle, Cast *cast, Outcome *outcome, bool wants_fates)
{
    const Unit *unit = battle_unit(battle, outcome->unit);
    bool differs = outcome->pushed || outcome->stray || wards_first(battle_rules(battle), unit);
    if (unit->presence != UNIT_ALIVE || !(differs || wants_fates || outcome->damage.most >= unit->hp)) {
        return true;
    }
    if (!fates_follow(battle, cast, unit)) {
        return false;
    }
    if (differs) {
        take_damage_from_fates(cast, outcome);
    }
    int64_t dead = 0;
    for (size_t i = 0; i < cast->fates.count; i++) {
        const Fate *fate = &cast->fates.items[i];
        dead += fate->damage >= unit->hp ? fate->weight : 0;
        outcome->may_live |= fate->weight && fate->damage < unit->hp;
    }
    outcome->kill = percent_of(dead);
    return true;
}

/** Takes out the fates that end on a floor, and returns the weight of those in which the unit can act. */
static int64_t take_able(Cast *cast, const Unit *unit, FloorId floor)
{
    int64_t able = 0;
    size_t kept = 0;
    for (size_t i = 0; i < cast->fates.count; i++) {
        Fate fate = cast->fates.items[i];
        if (fate.floor != floor) {
            cast->fates.items[kept++] = fate;
        } else if (fate.damage < unit->hp && !fate.held) {
            able += fate.weight;
        }
    }
    cast->fates.count = kept;
    return able;
}

/** Sums the counters from each floor that the target may end on, weighted by its fates. */
static bool sum_counters(const Battle *battle, Cast *cast, Cast *answer, Counter *counter)
{
    const Unit *target = cast->aim.target;
    int64_t made = 0;
    int64_t hit = 0;
    int64_t kill = 0;
    while (cast->fates.count) {
        FloorId floor = cast->fates.items[0].floor;
        int64_t weight = take_able(cast, target, floor);
        Aim aim = counter_aim(battle, target, floor, cast->aim.user);
        if (!weight || !aim.ability || !cast_describe(battle, &aim, answer)) {
            continue;
        }
        Outcome back = outcome_for(battle, answer, cast->aim.user->index);
        if (!refine(battle, answer, &back, false)) {
            return false;
        }
        counter->ability = aim.ability;
        counter->damage.least = made ? int_min(counter->damage.least, back.damage.least) : back.damage.least;
        counter->damage.most = int_max(counter->damage.most, back.damage.most);
        counter->mean_damage += (back.mean_damage * ((weight + 500) / 1000) + CERTAIN / 2) / CERTAIN;
        made += weight;
        hit += weight * back.chance;
        kill += weight * back.kill;
    }
    counter->chance = percent_of(made);
    counter->hit = made ? (int)((hit + made / 2) / made) : 0;
    counter->kill = percent_of(kill / 100);
    return true;
}

static bool foresee_counter(const Battle *battle, Cast *cast, Counter *counter)
{
    // The counter's effect reads the user, so for that long it stands and faces as it would.
    Unit *user = battle_unit(battle, cast->aim.user->index);
    FloorId floor = user->floor;
    Side facing = user->facing;
    user->floor = cast->aim.from;
    user->facing =
        place_side_towards(battle_place(battle, user), place_of(battle->grid, cast->aim.at), facing);
    Cast answer = {0};
    bool allocated = sum_counters(battle, cast, &answer, counter);
    cast_free(&answer);
    user->floor = floor;
    user->facing = facing;
    return allocated;
}

static bool is_stray(const Cast *cast, int unit)
{
    for (size_t i = 0; i < cast->units.count; i++) {
        if (cast->units.items[i]->index == unit) {
            return false;
        }
    }
    return unit != cast->aim.user->index;
}

static bool add_outcome(const Battle *battle, Cast *cast, int unit, bool is_obstacle, Forecast *forecast)
{
    for (size_t i = 0; i < forecast->count; i++) {
        if (forecast->items[i].unit == unit) {
            return true;
        }
    }
    Outcome outcome = outcome_for(battle, cast, unit);
    outcome.stray = is_stray(cast, unit);
    const Unit *target = cast->aim.target;
    bool provoked =
        target && target->index == unit && target->presence == UNIT_ALIVE && cast_provokes(battle, cast);
    if (!refine(battle, cast, &outcome, provoked) ||
        (provoked && !foresee_counter(battle, cast, &outcome.counter))) {
        return false;
    }
    return (is_obstacle && !outcome.chance) || VEC_PUSH(forecast, outcome);
}

bool cast_has_call(const Cast *cast)
{
    for (size_t i = 0; i < cast->steps.count; i++) {
        if (cast->steps.items[i].kind == STEP_CALL) {
            return true;
        }
    }
    return false;
}

bool cast_forecast(const Battle *battle, Cast *cast, Forecast *forecast)
{
    forecast->count = 0;
    for (size_t i = 0; i < cast->steps.count; i++) {
        const Step *step = &cast->steps.items[i];
        if (step->kind != STEP_CHANGE || step->change.unit == NO_UNIT) {
            continue;
        }
        const Unit *obstacle = step->change.kind == COMMAND_PUSH ? fates_obstacle(battle, step) : NULL;
        if (!add_outcome(battle, cast, step->change.unit, false, forecast) ||
            (obstacle && cast_unit_on(battle, cast, obstacle->floor) &&
             !add_outcome(battle, cast, obstacle->index, true, forecast))) {
            return false;
        }
    }
    return rehearsal_amend(battle, cast, forecast);
}
