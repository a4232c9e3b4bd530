#include "game/snapshot.h"

#include "base/numbers.h"
#include "battle/roster.h"

static const char *const PRESENCE_WORDS[] = {"alive", "dead", "away", NULL};

/** Only those that differ from its type's, so that a save takes up a change to the type. */
static void walk_stats(Node node, const Rules *rules, Unit *unit)
{
    int changed[MAX_STATS] = {0};
    int count = 0;
    for (int i = 0; i < rules_count(rules, DEF_STAT); i++) {
        if (unit_base_stat(rules, unit, i) != unit_type_stat(rules, unit->type, i)) {
            changed[count++] = i;
        }
    }
    Node list = archive_list(node, "stats", &count);
    for (int i = 0; i < count; i++) {
        Node entry = archive_item(list, i);
        const Def *stat =
            archive_def(entry, "stat", DEF_STAT,
                        node_is_read(node) ? NULL : rules_def(rules, DEF_STAT, changed[i]), true);
        if (stat) {
            archive_int(entry, "value", &unit->base_stats[stat->index], -MAX_AMOUNT, MAX_AMOUNT);
        }
    }
}

static void walk_statuses(Node node, Unit *unit, int unit_count)
{
    Node list = ARCHIVE_LIST(node, "statuses", &unit->statuses);
    for (int i = 0; i < unit->statuses.count; i++) {
        Node entry = archive_item(list, i);
        Affliction *affliction = &unit->statuses.items[i];
        affliction->status = archive_def(entry, "status", DEF_STATUS, affliction->status, true);
        archive_int(entry, "stacks", &affliction->stacks, 1, MAX_AMOUNT);
        archive_optional(entry, "turns", &affliction->turns, 0, 0, MAX_AMOUNT);
        snapshot_unit_index(entry, "source", &affliction->source, unit_count);
        archive_optional(entry, "worn", &affliction->worn, 0, 0, MAX_AMOUNT);
        archive_bool(entry, "fresh", &affliction->fresh);
        archive_bool(entry, "from_aura", &affliction->from_aura);
    }
}

static void walk_items(Node node, Unit *unit)
{
    Node list = ARCHIVE_LIST(node, "items", &unit->items);
    for (int i = 0; i < unit->items.count; i++) {
        Node entry = archive_item(list, i);
        Holding *holding = &unit->items.items[i];
        holding->item = archive_def(entry, "item", DEF_ITEM, holding->item, true);
        archive_int(entry, "count", &holding->count, 1, MAX_AMOUNT);
        archive_bool(entry, "equipped", &holding->equipped);
    }
}

static void walk_timers(Node node, Unit *unit, int unit_count)
{
    archive_int64(node, "ready_at", &unit->ready_at, 0, MAX_CLOCK);
    archive_int(node, "last_round", &unit->last_round, 0, MAX_COUNTER);
    archive_int(node, "turns_taken", &unit->turns_taken, 0, MAX_COUNTER);
    archive_bool(node, "in_turn", &unit->turn.open);
    archive_bool(node, "moved", &unit->turn.moved);
    archive_bool(node, "acted", &unit->turn.acted);
    archive_bool(node, "waited", &unit->turn.waited);
    archive_optional(node, "turn_time", &unit->turn.time, 0, 0, MAX_COUNTER);
    Node list = ARCHIVE_LIST(node, "cooldowns", &unit->cooldowns);
    for (int i = 0; i < unit->cooldowns.count; i++) {
        Node entry = archive_item(list, i);
        Cooldown *cooldown = &unit->cooldowns.items[i];
        cooldown->ability = archive_def(entry, "ability", DEF_ABILITY, cooldown->ability, true);
        archive_int(entry, "ready_turn", &cooldown->ready_turn, 0, MAX_COUNTER);
    }
    Charge *charge = &unit->charge;
    charge->ability = archive_def(node, "charging", DEF_ABILITY, charge->ability, false);
    if (charge->ability) {
        snapshot_unit_index(node, "charge_target", &charge->target, unit_count);
        archive_int(node, "charge_x", &charge->place.x, 0, GRID_MAX_SIDE);
        archive_int(node, "charge_y", &charge->place.y, 0, GRID_MAX_SIDE);
        archive_int(node, "charge_z", &charge->place.z, -GRID_MAX_Z, GRID_MAX_Z);
        archive_int64(node, "lands_at", &charge->lands_at, 0, MAX_CLOCK);
    }
}

static void walk_arms(Node node, Unit *unit)
{
    unit->watch = archive_def(node, "watch", DEF_ABILITY, unit->watch, false);
    Node list = ARCHIVE_LIST(node, "magazines", &unit->magazines);
    for (int i = 0; i < unit->magazines.count; i++) {
        Node entry = archive_item(list, i);
        Magazine *magazine = &unit->magazines.items[i];
        magazine->ability = archive_def(entry, "ability", DEF_ABILITY, magazine->ability, true);
        archive_int(entry, "spent", &magazine->spent, 1, MAX_AMOUNT);
    }
}

/** The mod may since have lowered a limit on stacks, or changed the slots of items. */
static void fit_to_rules(const Rules *rules, Unit *unit)
{
    for (int i = 0; i < unit->statuses.count; i++) {
        Affliction *affliction = &unit->statuses.items[i];
        affliction->stacks = int_min(affliction->stacks, affliction->status->max_stacks);
    }
    for (int i = 0; i < unit->items.count; i++) {
        Holding *holding = &unit->items.items[i];
        const Def *slot = holding->item->slot;
        holding->equipped = slot && unit_equipped(unit, slot) == holding;
    }
    unit_derive(rules, unit);
}

Unit *snapshot_unit(Node node, Battle *battle, Unit *unit)
{
    const UnitType *type = archive_def(node, "type", DEF_UNIT, unit ? unit->type : NULL, true);
    if (node_failed(node)) {
        return NULL;
    }
    unit = node_is_read(node) ? unit_new(battle->world, type) : unit;
    if (!unit) {
        archive_fail(node, "out of memory");
        return NULL;
    }
    int unit_count = battle->units.count;
    archive_name(node, "name", &unit->name);
    archive_name(node, "label", &unit->label);
    unit->team = archive_def(node, "team", DEF_TEAM, unit->team, true);
    unit->ai = archive_def(node, "ai", DEF_AI, unit->ai, false);
    unit->presence = (Presence)archive_word(node, "presence", (int)unit->presence, PRESENCE_WORDS);
    unit->facing = (Side)archive_word(node, "facing", (int)unit->facing, SIDE_NAMES);
    snapshot_floor(node, "at", battle, &unit->floor);
    archive_int(node, "hp", &unit->hp, unit->presence == UNIT_ALIVE, MAX_AMOUNT);
    archive_bool(node, "guest", &unit->guest);
    snapshot_unit_index(node, "last_attacker", &unit->last_attacker, unit_count);
    snapshot_table(node, "vars", battle->world, &unit->vars);
    walk_stats(node, battle_rules(battle), unit);
    walk_statuses(node, unit, unit_count);
    walk_items(node, unit);
    walk_arms(node, unit);
    walk_timers(node, unit, unit_count);
    snapshot_roamer(node, battle, unit);
    if (node_failed(node)) {
        return NULL;
    }
    if (node_is_read(node)) {
        fit_to_rules(battle_rules(battle), unit);
    }
    return unit;
}
