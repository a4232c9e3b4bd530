#include "battle/fates.h"

#include "battle/shove.h"
#include "battle/triggers.h"

#include <string.h>

enum { MOST_FATES = 128, MOST_ROLLS = 32 };

/** After so many fates have been made, an enormous effect is followed only on average. */
enum { MOST_WORK = 200000 };

/** Cast.fates is a stack. Each function works on those from `first` to the top. */
typedef struct Seer {
    const Battle *battle;
    Cast *cast;
    const Unit *unit;
    int work;
    bool exhausted;
} Seer;

static bool are_alike(const Fate *a, const Fate *b)
{
    return a->floor == b->floor && a->touched == b->touched && a->hurt == b->hurt && a->held == b->held &&
           memcmp(&a->wear, &b->wear, sizeof a->wear) == 0;
}

static void push_fate(Seer *seer, Fate fate, int64_t odds, int64_t out_of)
{
    // However unlikely, it still counts towards the least and the most.
    fate.weight = fate.weight * odds < out_of ? 1 : fate.weight * odds / out_of;
    seer->work += seer->work < MOST_WORK;
    seer->exhausted |= !VEC_PUSH(&seer->cast->fates, fate);
}

/** How wide a band of damage makes one fate, for those from `made` to come to no more than the most. */
static int grain_of(const Seer *seer, size_t made)
{
    const Cast *cast = seer->cast;
    Span span = {MAX_AMOUNT, 0};
    for (size_t i = made; i < cast->fates.count; i++) {
        int damage = cast->fates.items[i].damage;
        span = (Span){int_min(span.least, damage), int_max(span.most, damage)};
    }
    if (seer->work >= MOST_WORK) {
        return MAX_AMOUNT;
    }
    return cast->fates.count - made > MOST_FATES ? (span.most - span.least) / MOST_FATES + 1 : 1;
}

/** Replaces the fates from `first` with those from `made`, merging what is the same. */
static void keep_only(Seer *seer, size_t first, size_t made)
{
    Fate *fates = seer->cast->fates.items;
    int grain = grain_of(seer, made);
    size_t end = first;
    for (size_t i = made; i < seer->cast->fates.count; i++) {
        Fate fate = fates[i];
        size_t same = first;
        while (same < end &&
               (fates[same].damage / grain != fate.damage / grain || !are_alike(&fates[same], &fate))) {
            same++;
        }
        if (same == end) {
            fates[end++] = fate;
            continue;
        }
        Fate *old = &fates[same];
        int64_t weight = old->weight + fate.weight;
        old->damage = (int)((old->damage * old->weight + fate.damage * fate.weight + weight / 2) / weight);
        old->weight = weight;
    }
    seer->cast->fates.count = end;
}

static void explain(Seer *seer, const char *label, int amount)
{
    seer->exhausted |=
        !cast_add_cause(seer->cast, seer->unit->index, CAUSE_DAMAGE, label, (Span){amount, amount});
}

static void suffer(Seer *seer, Fate *fate, int amount)
{
    const Def *ward = wards_first(battle_rules(seer->battle), seer->unit);
    int landed = ward
                     ? wards_apply(seer->battle, seer->unit, amount, seer->cast->aim.user->index, &fate->wear)
                     : amount;
    if (landed != amount) {
        explain(seer, ward->label, landed - amount);
    }
    fate->damage = int_clamp((int64_t)fate->damage + landed, 0, MAX_AMOUNT);
    fate->touched = fate->hurt = true;
}

static void follow_hurt(Seer *seer, const Step *step, size_t first)
{
    int least = int_max(0, step->change.amount);
    int64_t spread = step->most == UNSET ? 0 : step->most - least;
    int rolls = int_clamp(spread + 1, 1, seer->work < MOST_WORK ? MOST_ROLLS : 1);
    size_t end = seer->cast->fates.count;
    for (size_t i = first; i < end; i++) {
        for (int roll = 0; roll < rolls; roll++) {
            Fate fate = seer->cast->fates.items[i];
            suffer(seer, &fate, least + (int)(rolls > 1 ? spread * roll / (rolls - 1) : spread / 2));
            push_fate(seer, fate, 1, rolls);
        }
    }
    keep_only(seer, first, end);
}

static const char FALL[] = "Fall";
static const char COLLISION[] = "Collision";

bool fates_name_a_mishap(const Cause *cause)
{
    return strcmp(cause->label, FALL) == 0 || strcmp(cause->label, COLLISION) == 0;
}

typedef struct Mishap {
    Seer *seer;
    Fate *fate;
    const char *label;
} Mishap;

static void suffer_mishap(void *context, int amount)
{
    const Mishap *mishap = context;
    explain(mishap->seer, mishap->label, amount);
    suffer(mishap->seer, mishap->fate, amount);
}

static void meet(Seer *seer, Fate *fate, Event event)
{
    Mishap mishap = {seer, fate, event.kind == EVENT_FALL ? FALL : COLLISION};
    triggers_foresee_harm(seer->battle, &event, suffer_mishap, &mishap);
}

static void follow_push(Seer *seer, const Command *push, Fate *fate)
{
    const Grid *grid = seer->battle->grid;
    for (int left = fate->damage < seer->unit->hp ? push->amount : 0; left > 0; left--) {
        Place from = place_of(grid, fate->floor);
        Shove shove = shove_from(seer->battle, seer->unit, fate->floor, (Side)push->side);
        if (shove.bumps) {
            meet(seer, fate, bump_event(seer->unit, from, left, true, push->other));
        }
        if (shove.onto == NO_FLOOR) {
            return;
        }
        fate->floor = shove.onto;
        if (grid->floors[shove.onto].z < from.z) {
            meet(seer, fate, fall_event(seer->unit, from, place_of(grid, shove.onto), push->other));
        }
    }
}

static const Unit *run_into(const Battle *battle, const Step *step, int *left)
{
    const Unit *unit = battle_unit(battle, step->change.unit);
    if (step->kind != STEP_CHANGE || step->change.kind != COMMAND_PUSH || unit->presence != UNIT_ALIVE) {
        return NULL;
    }
    Shove shove = {.onto = unit->floor};
    for (*left = step->change.amount + 1; *left > 1 && shove.onto != NO_FLOOR; --*left) {
        shove = shove_from(battle, unit, shove.onto, (Side)step->change.side);
    }
    return shove.obstacle;
}

const Unit *fates_obstacle(const Battle *battle, const Step *step)
{
    int left = 0;
    return run_into(battle, step, &left);
}

static void follow_change(Seer *seer, const Step *step, Fate *fate)
{
    const Command *change = &step->change;
    const Unit *unit = seer->unit;
    int left = 0;
    if (change->unit != unit->index) {
        if (fate->floor == unit->floor && run_into(seer->battle, step, &left) == unit) {
            meet(seer, fate, bump_event(unit, battle_place(seer->battle, unit), left, false, change->other));
        }
        return;
    }
    fate->touched = true;
    if (change->kind == COMMAND_PUSH) {
        follow_push(seer, change, fate);
    } else if (change->kind == COMMAND_TELEPORT) {
        FloorId floor = battle_floor_for(seer->battle, unit, change->place);
        fate->floor = floor == NO_FLOOR ? fate->floor : floor;
    } else if (change->kind == COMMAND_ADD_STATUS) {
        fate->held |= ((const Status *)change->def)->stops_abilities;
    }
}

static bool may_concern(const Seer *seer, const Step *steps, int count)
{
    for (int i = 0; i < count; i++) {
        if (steps[i].kind == STEP_CHANGE &&
            (steps[i].change.unit == seer->unit->index || steps[i].change.kind == COMMAND_PUSH)) {
            return true;
        }
    }
    return false;
}

static void follow_steps(Seer *seer, const Step *steps, int count, size_t first);

static void follow_chance(Seer *seer, const Step *step, size_t first)
{
    size_t end = seer->cast->fates.count;
    for (int missed = 0; missed < 2; missed++) {
        int odds = missed ? step->out_of - step->odds : step->odds;
        size_t branch = seer->cast->fates.count;
        for (size_t i = first; odds && i < end; i++) {
            push_fate(seer, seer->cast->fates.items[i], odds, step->out_of);
        }
        follow_steps(seer, step + 1 + missed * (ptrdiff_t)step->hit_steps,
                     missed ? step->miss_steps : step->hit_steps, branch);
    }
    keep_only(seer, first, end);
}

static void follow_steps(Seer *seer, const Step *steps, int count, size_t first)
{
    for (int i = 0; i < count && !seer->exhausted; i += 1 + steps[i].hit_steps + steps[i].miss_steps) {
        const Step *step = &steps[i];
        if (!may_concern(seer, step, 1 + step->hit_steps + step->miss_steps)) {
            continue;
        }
        if (step->kind == STEP_CHANCE) {
            follow_chance(seer, step, first);
        } else if (step->change.kind == COMMAND_HURT) {
            follow_hurt(seer, step, first);
        } else {
            for (size_t j = first; j < seer->cast->fates.count; j++) {
                follow_change(seer, step, &seer->cast->fates.items[j]);
            }
        }
    }
}

bool fates_follow(const Battle *battle, Cast *cast, const Unit *unit)
{
    Seer seer = {battle, cast, unit, 0, false};
    cast->fates.count = 0;
    FloorId floor = unit == cast->aim.user ? cast->aim.from : unit->floor;
    push_fate(&seer, (Fate){.weight = ALL_FATES, .floor = floor, .wear = wards_wear(unit)}, 1, 1);
    follow_steps(&seer, cast->steps.items, (int)cast->steps.count, 0);
    return !seer.exhausted;
}
