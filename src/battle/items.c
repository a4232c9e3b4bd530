#include "battle/items.h"

#include "base/numbers.h"
#include "battle/roster.h"

/** Returns whether it went straight into its slot. */
static bool add_to_inventory(World *world, Unit *unit, const Item *item, int count)
{
    Holding *holding = unit_holding(unit, item);
    if (holding) {
        WORLD_SET(world, holding->count, int_clamp((int64_t)holding->count + count, 1, MAX_AMOUNT));
        return false;
    }
    bool equipped = item->slot && !unit_equipped(unit, item->slot);
    holding = JOURNAL_APPEND(&world->journal, &unit->items);
    if (holding) {
        *holding = (Holding){item, count, equipped};
    }
    return equipped;
}

void items_outfit(World *world, Unit *unit, ItemList items)
{
    for (int i = 0; i < items.count; i++) {
        add_to_inventory(world, unit, items.items[i], 1);
    }
}

static void announce(const Battle *battle, EventKind kind, const Unit *unit, const Item *item, int amount)
{
    Event *event = battle_emit(battle, kind, unit);
    event->def = &item->def;
    event->amount = amount;
}

void item_give(Battle *battle, Unit *unit, const Item *item, int count)
{
    if (count == 0) {
        return;
    }
    announce(battle, EVENT_ITEM_GAINED, unit, item, count);
    if (add_to_inventory(battle->world, unit, item, count)) {
        announce(battle, EVENT_EQUIP, unit, item, 0);
    }
    unit_refresh(battle, unit);
}

static void set_equipped(Battle *battle, const Unit *unit, Holding *holding, bool equipped)
{
    if (holding && holding->equipped != equipped) {
        WORLD_SET(battle->world, holding->equipped, equipped);
        announce(battle, equipped ? EVENT_EQUIP : EVENT_UNEQUIP, unit, holding->item, 0);
    }
}

void item_take(Battle *battle, Unit *unit, const Item *item, int count)
{
    Holding *holding = unit_holding(unit, item);
    if (!holding || count == 0) {
        return;
    }
    if (count < holding->count) {
        WORLD_SET(battle->world, holding->count, holding->count - count);
    } else {
        count = holding->count;
        set_equipped(battle, unit, holding, false);
        JOURNAL_REMOVE(&battle->world->journal, &unit->items, (int)(holding - unit->items.items));
    }
    announce(battle, EVENT_ITEM_LOST, unit, item, count);
    unit_refresh(battle, unit);
}

void item_wear(Battle *battle, Unit *unit, const Item *item, bool worn)
{
    Holding *holding = unit_holding(unit, item);
    if (worn && !holding->equipped) {
        set_equipped(battle, unit, unit_equipped(unit, item->slot), false);
    }
    set_equipped(battle, unit, holding, worn);
    unit_refresh(battle, unit);
}
