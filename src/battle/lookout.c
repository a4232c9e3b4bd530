#include "battle/lookout.h"

#include "battle/lines.h"
#include "battle/pages.h"
#include "battle/targeting.h"

#include <string.h>

enum { NEXT_TO = 2 }; /**< Squared, so corner to corner too. */

/** Haze and gloom both shorten sight. What is next to a unit it finds even in the dark. */
static bool is_within_sight(int sight, Share share, int brightness, int64_t apart)
{
    int64_t hundredths = (int64_t)sight * share * brightness / SHARE_WHOLE;
    return share && (apart <= NEXT_TO || apart * 100 * 100 <= hundredths * hundredths);
}

static bool makes_out(const Lookout *lookout, int sight, Line line)
{
    int64_t apart = eyes_apart_squared(line.from, line.to);
    Space space = battle_space(lookout->battle);
    return is_within_sight(sight, line.share, glow_brightness(lookout->ambient), apart) ||
           (lookout->lamps->count && is_within_sight(sight, line.share, 100, apart) &&
            is_within_sight(sight, line.share,
                            glow_brightness(light_at(&space, lookout->lamps, lookout->ambient, line.to)),
                            apart));
}

static void mark(const Lookout *lookout, int x, int y, int storey)
{
    Page *page = page_open(lookout->battle->world, lookout->knowledge, page_key(x, y, storey));
    if (page) {
        page->fresh[y % PAGE_SIDE] |= 1U << x % PAGE_SIDE;
    }
}

/** A solid cell shows from any floor beside it, though no line may reach its centre. */
static void mark_bordering_solids(const Lookout *lookout, Eye seen)
{
    const Grid *grid = lookout->battle->grid;
    const Floor *ground = &grid->floors[seen.floor];
    for (Side side = 0; !ground->solid && side < SIDE_COUNT; side++) {
        int x = seen.x + side_dx(side);
        int y = seen.y + side_dy(side);
        FloorId beside =
            grid->storeys == 1 ? grid_lowest(grid, x, y) : grid_floor_near(grid, x, y, ground->z);
        if (beside != NO_FLOOR && grid->floors[beside].solid &&
            grid->wall_kinds->traits[grid_wall(grid, seen.floor, side)].light) {
            mark(lookout, x, y, beside / grid->area);
        }
    }
}

static void look_from(const Lookout *lookout, Eye from, int sight)
{
    const Battle *battle = lookout->battle;
    Space space = battle_space(battle);
    const Vista *view = battle_view(battle, from, int_max(sight, NEXT_TO), SIGHT_EYE);
    battle->world->journal.exhausted |= !view;
    for (size_t i = 0; view && i < view->count; i++) {
        const Strip *strip = &view->items[i];
        for (uint32_t left = strip->bits; left; left &= left - 1) {
            Eye to = sight_eye(space.grid, strip_floor(space.grid, strip, __builtin_ctz(left)), SIGHT_EYE);
            if (makes_out(lookout, sight, (Line){from, to, strip->share})) {
                mark(lookout, to.x, to.y, strip->storey);
                mark_bordering_solids(lookout, to);
            }
        }
    }
}

static uint64_t signature_of(const Lookout *lookout)
{
    const Battle *battle = lookout->battle;
    uint64_t signature = dice_mix(dice_mix(1, battle->grid->revision), battle->sight_revision);
    for (size_t i = 0; i < lookout->lamps->count; i++) {
        const Lamp *lamp = &lookout->lamps->items[i];
        signature = dice_mix(dice_mix(dice_mix(signature, lamp->at.floor), lamp->at.height), lamp->radius);
        signature = dice_mix(dice_mix(signature, lamp->color), lamp->intensity);
    }
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if (lookout_has(lookout, unit)) {
            signature =
                dice_mix(dice_mix(dice_mix(signature, unit->floor), unit_eye_lift(unit)), unit->type->size);
            signature = dice_mix(signature, battle_stat(battle, unit, STAT_SIGHT));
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
    uint64_t signature = signature_of(lookout) + (uint64_t)lookout->glimpse;
    if (signature == knowledge->signature) {
        return false;
    }
    WORLD_SET(battle->world, knowledge->signature, signature);
    for (int i = 0; i < knowledge->pages.count; i++) {
        memset(knowledge->pages.items[i]->fresh, 0, sizeof knowledge->pages.items[i]->fresh);
    }
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        Footprint eyes = lookout_has(lookout, unit)
                             ? grid_footprint(battle->grid, unit->floor, unit->type->size)
                             : (Footprint){0};
        for (int j = 0; j < eyes.count; j++) {
            look_from(lookout, sight_eye(battle->grid, eyes.floors[j], unit_eye_lift(unit)),
                      battle_stat(battle, unit, STAT_SIGHT));
        }
    }
    if (lookout->glimpse != NO_FLOOR) {
        Place at = place_of(battle->grid, lookout->glimpse);
        mark(lookout, at.x, at.y, lookout->glimpse / battle->grid->area);
    }
    return adopt_fresh(lookout);
}

/** One that hovers may show above a ridge that hides its floor. */
static bool sees_aloft(const Lookout *lookout, const Unit *unit)
{
    const Battle *battle = lookout->battle;
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *watcher = battle->units.items[i];
        int sight = lookout_has(lookout, watcher) ? battle_stat(battle, watcher, STAT_SIGHT) : -1;
        if (sight >= 0 && battle_distance(battle, watcher, unit) <= 2 * sight + NEXT_TO &&
            makes_out(lookout, sight,
                      battle_line(battle, watcher, watcher->floor, unit, unit->floor, MEDIUM_LIGHT))) {
            return true;
        }
    }
    return false;
}

bool lookout_sees(const Lookout *lookout, const Unit *unit)
{
    Footprint under = grid_footprint(lookout->battle->grid, unit->floor, unit->type->size);
    for (int i = 0; i < under.count; i++) {
        if (fog_at(lookout->battle, lookout->team, under.floors[i]) == SEEN_NOW) {
            return true;
        }
    }
    return unit_is_aloft(unit) && sees_aloft(lookout, unit);
}
