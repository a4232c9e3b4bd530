/** Gives each unit the difference between how the old mod and the new would make it. */
#include "battle/items.h"
#include "battle/roster.h"
#include "battle/standing.h"
#include "battle/statuses.h"
#include "game/carry_parts.h"
#include "game/journey.h"

/** A unit as it was played, and as each version makes it. */
typedef struct Versions {
    const Unit *played, *was, *now;
} Versions;

static void follow_stats(const Rules *old_rules, const Rules *rules, Versions versions, Unit *unit)
{
    for (int i = 0; i < rules_count(rules, DEF_STAT); i++) {
        const Def *old = carry_def(old_rules, DEF_STAT, ((const Def *)rules_def(rules, DEF_STAT, i))->name);
        int64_t gained =
            old ? (int64_t)versions.played->base_stats[old->index] - versions.was->base_stats[old->index] : 0;
        unit->base_stats[i] = int_clamp(versions.now->base_stats[i] + gained, -MAX_AMOUNT, MAX_AMOUNT);
    }
}

static int count_held(const Unit *unit, const Item *item)
{
    for (int i = 0; i < unit->items.count; i++) {
        if (carry_same_def(unit->items.items[i].item, item)) {
            return unit->items.items[i].count;
        }
    }
    return 0;
}

static bool has_status(const Unit *unit, const Status *status)
{
    bool has = false;
    for (int i = 0; i < unit->statuses.count; i++) {
        has |= carry_same_def(unit->statuses.items[i].status, status);
    }
    return has;
}

/** What goes is taken first, so that what comes finds its slot free. */
static void follow_belongings(Battle *draft, Versions versions, Unit *unit)
{
    for (int i = unit->items.count; i-- > 0;) {
        const Item *item = unit->items.items[i].item;
        item_take(draft, unit, item,
                  int_max(0, count_held(versions.was, item) - count_held(versions.now, item)));
    }
    for (int i = 0; i < versions.now->items.count; i++) {
        Holding holding = versions.now->items.items[i];
        item_give(draft, unit, holding.item,
                  int_max(0, holding.count - count_held(versions.was, holding.item)));
    }
    for (int i = unit->statuses.count; i-- > 0;) {
        const Status *status = unit->statuses.items[i].status;
        if (has_status(versions.was, status) && !has_status(versions.now, status)) {
            status_remove(draft, unit, status);
        }
    }
    for (int i = 0; i < versions.now->statuses.count; i++) {
        if (!has_status(versions.was, versions.now->statuses.items[i].status)) {
            status_add(draft, unit, versions.now->statuses.items[i].status, UNSET, NO_UNIT);
        }
    }
}

static void follow_manner(Battle *draft, Versions versions, Unit *unit)
{
    const Unit *played = versions.played;
    const Unit *was = versions.was;
    const Unit *now = versions.now;
    if (carry_same_text(played->label, was->label)) {
        unit->label = world_keep_text(draft->world, now->label);
    }
    unit->ai = played->ai == was->ai ? now->ai : unit->ai;
    unit->guest = played->guest == was->guest ? now->guest : unit->guest;
    if (now->roamer.wander != was->roamer.wander) {
        unit->roamer.wander = now->roamer.wander;
        unit->roamer.post = battle_place(draft, unit);
    }
}

static int health_after(Versions versions, int most)
{
    const Unit *played = versions.played;
    if (played->hp == versions.was->hp && played->max_hp == versions.was->max_hp &&
        most == versions.now->max_hp) {
        return versions.now->hp;
    }
    return played->hp == played->max_hp ? most : int_min(played->hp, most);
}

static Placement bare_placement(const Unit *unit)
{
    return (Placement){.type = unit->type, .team = unit->team, .hp = UNSET};
}

/** The two worlds are only room for the units that each version would make. */
static bool revise_unit(const Carry *carry, Battle *draft, Unit *unit, World *old_room, World *room)
{
    const Unit *played = carry->old->units.items[unit->index];
    Lineage lineage = carry->lineages[unit->index];
    bool is_placed = lineage.now && played->type == lineage.was->type;
    bool has_team = carry_def(carry->rules, DEF_TEAM, played->team->def.name) ||
                    (lineage.now && played->team == lineage.was->team);
    if ((lineage.was && !lineage.now) || !has_team ||
        (!is_placed && !carry_same_def(played->type, unit->type))) {
        roster_withdraw(draft, unit, UNIT_AWAY);
        return true;
    }
    Placement was = is_placed ? *lineage.was : bare_placement(played);
    Placement now = is_placed ? *lineage.now : bare_placement(unit);
    Versions versions = {played, unit_from_placement(old_room, &was), unit_from_placement(room, &now)};
    if (!versions.was || !versions.now) {
        return false;
    }
    carry_vars(draft->world, unit->vars, was.vars, now.vars);
    carry_vars(draft->world, unit->vars, was.type->vars, now.type->vars);
    follow_manner(draft, versions, unit);
    follow_stats(old_room->rules, room->rules, versions, unit);
    follow_belongings(draft, versions, unit);
    unit_refresh(draft, unit);
    unit->hp = unit->presence == UNIT_ALIVE ? health_after(versions, unit->max_hp) : unit->hp;
    return true;
}

static bool add_unit(const Carry *carry, Battle *draft, const Placement *placement, Fault *fault)
{
    const Unit *namesake = placement->name ? battle_unit_named(draft, placement->name) : NULL;
    if ((namesake && namesake->presence == UNIT_ALIVE) ||
        journey_has_recruited(carry->game, placement->name)) {
        return true;
    }
    Unit *unit = unit_from_placement(draft->world, placement);
    if (!unit) {
        return fault_out_of_memory(fault);
    }
    FloorId floor = place_nearest_floor(draft->grid, placement->at);
    floor = floor == NO_FLOOR ? floor : battle_nearest_footing(draft, roster_newcomer(draft, unit), floor);
    if (floor == NO_FLOOR) {
        return fault_at(fault, placement->origin.file, placement->origin.line,
                        "the game in progress has no room for this unit");
    }
    return roster_admit(draft, unit, floor, placement->facing, fault);
}

bool carry_units(const Carry *carry, Battle *draft, Fault *fault)
{
    World old_room = {.rules = battle_rules(carry->old)};
    World room = {.rules = carry->rules};
    bool carried = true;
    for (int i = 0; carried && i < draft->units.count; i++) {
        Unit *unit = draft->units.items[i];
        carried = unit->presence != UNIT_ALIVE || revise_unit(carry, draft, unit, &old_room, &room) ||
                  fault_out_of_memory(fault);
    }
    world_free(&old_room);
    world_free(&room);
    for (int i = 0; carried && i < carry->level->units.count; i++) {
        carried = carry->is_known[i] || add_unit(carry, draft, &carry->level->units.items[i], fault);
    }
    return carried;
}
