#include "battle/lookout.h"

#include "battle/glance.h"
#include "battle/pages.h"
#include "battle/stirs.h"

#include <string.h>

static void mark_rows(const Lookout *lookout, const PageRow *rows, size_t count)
{
    Page *page = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!page || page->key != rows[i].page) {
            page = page_open(lookout->battle->world, lookout->knowledge, rows[i].page);
        }
        if (page) {
            page->fresh[rows[i].row] |= rows[i].bits;
        }
    }
}

static void mark_floor(const Lookout *lookout, FloorId floor)
{
    const Grid *grid = lookout->battle->grid;
    Place at = place_of(grid, floor);
    mark_rows(lookout,
              &(PageRow){page_key(at.x, at.y, floor / grid->area), at.y % PAGE_SIDE, 1U << at.x % PAGE_SIDE},
              1);
}

static uint64_t signature_of(const Lookout *lookout)
{
    const Battle *battle = lookout->battle;
    uint64_t signature =
        dice_mix(signature_with_all_stirs(glance_setting(battle), battle), (uint64_t)lookout->glimpse);
    for (size_t i = 0; i < lookout->lamps->count; i++) {
        signature = signature_with_lamp(signature, &lookout->lamps->items[i]);
    }
    for (int i = 0; i < battle->units.count; i++) {
        if (lookout_has(lookout, battle->units.items[i])) {
            signature = signature_with_eyes(signature, battle, battle->units.items[i]);
        }
    }
    return signature;
}

static int count_changes(const Knowledge *knowledge)
{
    int count = 0;
    for (int i = 0; i < knowledge->pages.count * PAGE_SIDE; i++) {
        const Page *page = knowledge->pages.items[i / PAGE_SIDE];
        uint32_t changed = page->fresh[i % PAGE_SIDE] ^ page->visible[i % PAGE_SIDE];
        count += changed ? __builtin_popcount(changed) : 0;
    }
    return count;
}

/** Only the rows that differ are journaled. */
static bool adopt_fresh(const Lookout *lookout)
{
    World *world = lookout->battle->world;
    const Knowledge *knowledge = lookout->knowledge;
    int most = count_changes(knowledge);
    FloorId *changed = most ? ARENA_NEW(&world->scratch, FloorId, most) : NULL;
    if (!changed) {
        world->journal.exhausted |= most > 0;
        return false;
    }
    int count = 0;
    for (int i = 0; i < knowledge->pages.count * PAGE_SIDE; i++) {
        Page *page = knowledge->pages.items[i / PAGE_SIDE];
        int row = i % PAGE_SIDE;
        uint32_t fresh = page->fresh[row];
        for (uint32_t left = fresh ^ page->visible[row]; left; left &= left - 1) {
            changed[count] = page_floor(lookout->battle->grid, page, __builtin_ctz(left), row);
            count += changed[count] != NO_FLOOR;
        }
        if (fresh != page->visible[row]) {
            WORLD_SET(world, page->visible[row], fresh);
        }
        if (fresh & ~page->explored[row]) {
            WORLD_SET(world, page->explored[row], page->explored[row] | fresh);
        }
    }
    Event *event = world_emit(world, EVENT_VIEW_CHANGED);
    event->team = lookout->team;
    event->floors.items = changed;
    event->floors.count = count;
    return true;
}

bool lookout_survey(const Lookout *lookout)
{
    const Battle *battle = lookout->battle;
    Knowledge *knowledge = lookout->knowledge;
    uint64_t signature = signature_of(lookout);
    if (signature == knowledge->signature) {
        return false;
    }
    WORLD_SET(battle->world, knowledge->signature, signature);
    for (int i = 0; i < knowledge->pages.count; i++) {
        memset(knowledge->pages.items[i]->fresh, 0, sizeof knowledge->pages.items[i]->fresh);
    }
    uint64_t setting = glance_setting(battle);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        const Glance *glance = lookout_has(lookout, unit) ? glance_of(lookout, unit, setting) : NULL;
        if (glance) {
            mark_rows(lookout, glance->rows.items, glance->rows.count);
        }
    }
    if (lookout->glimpse != NO_FLOOR) {
        mark_floor(lookout, lookout->glimpse);
    }
    return adopt_fresh(lookout);
}
