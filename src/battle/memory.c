#include "battle/memory.h"

#include "battle/platforms.h"
#include "battle/venue.h"
#include "grid/decks.h"

typedef struct Witness {
    const Battle *battle;
    const Team *team;
} Witness;

static bool sees_floor(Witness witness, FloorId floor)
{
    return floor != NO_FLOOR && fog_at(witness.battle, witness.team, floor) == SEEN_NOW;
}

static bool sees_from_storey(Witness witness, int x, int y, int storey)
{
    const Grid *grid = witness.battle->grid;
    for (; grid_contains(grid, x, y) && storey < grid->storeys; storey++) {
        if (sees_floor(witness, storey * grid->area + y * grid->width + x)) {
            return true;
        }
    }
    return false;
}

/** A floor that has gone shows from the floors under it, and from the upper ones around it. */
static bool sees_gap(Witness witness, FloorId floor)
{
    Place at = place_of(witness.battle->grid, floor);
    bool seen = sees_from_storey(witness, at.x, at.y, 0);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        seen = seen || sees_from_storey(witness, at.x + side_dx(side), at.y + side_dy(side), 1);
    }
    return seen;
}

bool memory_has_side(const Battle *battle, const Team *team, FloorId floor, Side side, Seen least)
{
    const Grid *grid = battle->grid;
    if (!grid->floors[floor].present) {
        return sees_gap((Witness){battle, team}, floor);
    }
    bool seen = fog_at(battle, team, floor) >= least;
    FloorId across =
        grid_lowest(grid, grid_x(grid, floor) + side_dx(side), grid_y(grid, floor) + side_dy(side));
    for (; !seen && across != NO_FLOOR; across = grid_above(grid, across)) {
        seen = fog_at(battle, team, across) >= least &&
               (grid_facing(grid, floor, side) == across ||
                grid_facing(grid, across, side_opposite(side)) == floor);
    }
    return seen;
}

bool memory_has_door(const Battle *battle, const Team *team, int door, Seen least)
{
    const Door *placed = &battle->level->doors.items[door];
    for (int i = 0; i < placed->edges.count; i++) {
        DoorEdge edge = placed->edges.items[i];
        if (memory_has_side(battle, team, grid_fixed_floor(battle->grid, edge.floor), edge.side, least)) {
            return true;
        }
    }
    return false;
}

static bool berths_meet(const Platform *a, const Platform *b)
{
    for (int i = 0; i < a->stops.count * b->stops.count; i++) {
        Place one = a->stops.items[i / b->stops.count];
        Place other = b->stops.items[i % b->stops.count];
        if (!cells_apart(one.x, a->region.width, other.x, b->region.width) &&
            !cells_apart(one.y, a->region.height, other.y, b->region.height)) {
            return true;
        }
    }
    return false;
}

bool platform_shares_berth(const Level *level, int platform)
{
    for (int i = 0; i < level->platforms.count; i++) {
        if (i != platform && berths_meet(&level->platforms.items[platform], &level->platforms.items[i])) {
            return true;
        }
    }
    return false;
}

/** A berth over a chasm has no floor to see while it is empty, so the cells around it count. */
static bool sees_berth(Witness witness, const Fact *fact)
{
    const Platform *platform = battle_platform(witness.battle, fact->id);
    for (int cell = 0; cell < platform_cell_count(platform); cell++) {
        Place at = platform_cell(platform, platform->stops.items[fact->values[0]], cell);
        bool seen = sees_from_storey(witness, at.x, at.y, 0);
        for (Side side = 0; side < SIDE_COUNT && grid_lowest(witness.battle->grid, at.x, at.y) == NO_FLOOR;
             side++) {
            seen = seen || sees_from_storey(witness, at.x + side_dx(side), at.y + side_dy(side), 0);
        }
        if (seen) {
            return true;
        }
    }
    return false;
}

/** Heights are learnt for a whole cell at once, so that its floors stay in order. */
static bool sees_ground(Witness witness, const Fact *belief, const Fact *truth)
{
    const Grid *grid = witness.battle->grid;
    FloorId floor = grid_fixed_floor(grid, truth->id);
    if (!truth->values[GROUND_PRESENT]) {
        return sees_gap(witness, floor);
    }
    return belief->values[GROUND_Z] == truth->values[GROUND_Z]
               ? sees_floor(witness, floor)
               : sees_from_storey(witness, grid_x(grid, floor), grid_y(grid, floor), 0);
}

static bool sees_dent(Witness witness, Dent dent)
{
    if (dent.kind == PART_DOOR) {
        return memory_has_door(witness.battle, witness.team, dent.id, SEEN_NOW);
    }
    FloorId floor = grid_fixed_floor(witness.battle->grid, dent.id);
    return dent.kind == PART_WALL ? memory_has_side(witness.battle, witness.team, floor, dent.side, SEEN_NOW)
                                  : sees_floor(witness, floor);
}

static bool sees_place(Witness witness, Place at)
{
    return sees_floor(witness, grid_floor_near(witness.battle->grid, at.x, at.y, at.z));
}

static bool sees_body(Witness witness, const Fact *body)
{
    Fix3 at = fact_centre(body);
    FloorId floor = venue_floor_under(witness.battle->grid, at);
    return body->def &&
           (floor == NO_FLOOR
                ? sees_gap(witness, at.y / FIX_CELL * witness.battle->grid->width + at.x / FIX_CELL)
                : sees_floor(witness, floor));
}

static bool sees_truth(Witness witness, const Fact *belief, const Fact *truth)
{
    const Battle *battle = witness.battle;
    switch (truth->kind) {
    case FACT_GROUND:
        return sees_ground(witness, belief, truth);
    case FACT_WALL:
        return memory_has_side(battle, witness.team, grid_fixed_floor(battle->grid, truth->id),
                               (Side)truth->part, SEEN_NOW);
    case FACT_PLATFORM:
        return sees_berth(witness, belief) || sees_berth(witness, truth) ||
               platform_shares_berth(battle->level, truth->id);
    case FACT_DOOR:
        return memory_has_door(battle, witness.team, truth->id, SEEN_NOW);
    case FACT_DENT:
        return sees_dent(witness, fact_dent(truth));
    case FACT_BODY:
        return sees_body(witness, truth);
    default:
        return sees_place(witness, fact_place(battle->grid, truth));
    }
}

/** A body that is missed from its place is not thereby found. */
static Fact after_a_look(Witness witness, const Fact *belief, const Fact *truth)
{
    if (sees_truth(witness, belief, truth)) {
        return *truth;
    }
    bool missed = belief->kind == FACT_BODY && sees_body(witness, belief);
    return missed ? fact_by_default(witness.battle->level, belief) : *belief;
}

Facts memory_note_changes(Battle *battle)
{
    World *world = battle->world;
    uint64_t signature = facts_signature(battle);
    if (signature == battle->facts_signature) {
        return (Facts){0};
    }
    WORLD_SET(world, battle->facts_signature, signature);
    Facts now = facts_gather(battle);
    Facts changes = facts_room(world, battle->facts.count + now.count);
    FactPairs pairs = {.left = FACTS_OF(battle->facts), .right = now};
    while (changes.items && fact_pairs_next(&pairs)) {
        if (!pairs.a || !pairs.b || !facts_agree(pairs.a, pairs.b)) {
            changes.items[changes.count++] = pairs.a ? *pairs.a : fact_by_default(battle->level, pairs.b);
        }
    }
    facts_assign(world, &battle->facts, now);
    return changes;
}

static void announce(const Battle *battle, const Team *team, Facts beliefs)
{
    if (beliefs.count) {
        Event *event = world_emit(battle->world, EVENT_MEMORY_CHECKED);
        event->team = team;
        event->facts.items = beliefs.items;
        event->facts.count = beliefs.count;
    }
}

/** Whether a look at an area surely tells nothing of a thing. What is beside a seen floor may show too. */
static bool is_outside(const Grid *grid, Cells area, const Fact *fact)
{
    if (fact->kind == FACT_BODY) {
        return !fact->def || !cells_hold(cells_grown(area, 1), fact_centre(fact).x / FIX_CELL,
                                         fact_centre(fact).y / FIX_CELL);
    }
    bool has_cell = fact->kind != FACT_PLATFORM && fact->kind != FACT_DOOR && fact->kind != FACT_DENT;
    return has_cell && !cells_hold(cells_grown(area, 1), grid_x(grid, fact->id), grid_y(grid, fact->id));
}

/** Passes over the battle's facts up to a thing's. */
static Fact truth_of(const Battle *battle, Facts *ahead, const Fact *about)
{
    int order = -1;
    for (; order < 0 && ahead->count; ahead->items += order <= 0, ahead->count -= order <= 0) {
        order = fact_compare(ahead->items, about);
    }
    return order == 0 ? ahead->items[-1] : fact_by_default(battle->level, about);
}

void memory_revise(Battle *battle, const Team *team, Facts changes, Cells area)
{
    World *world = battle->world;
    Knowledge *knowledge = fog_knowledge(battle, team);
    WORLD_SET(world, knowledge->revision, ++world->last_generation);
    int most = knowledge->stale.count + changes.count;
    Facts news = facts_room(world, most);
    ArenaMark mark = arena_mark(&world->scratch);
    Facts stale = facts_room(world, most);
    FactPairs pairs = {.left = FACTS_OF(knowledge->stale), .right = changes};
    Facts truths = FACTS_OF(battle->facts);
    while (news.items && stale.items && fact_pairs_next(&pairs)) {
        const Fact *before = pairs.a ? pairs.a : pairs.b;
        bool is_far = pairs.a && !pairs.b && is_outside(battle->grid, area, before);
        Fact truth = is_far && before->kind != FACT_BODY ? *before : truth_of(battle, &truths, before);
        if (is_far && is_outside(battle->grid, area, &truth)) {
            stale.items[stale.count++] = *before;
            continue;
        }
        Fact belief = after_a_look((Witness){battle, team}, before, &truth);
        if (!facts_agree(&belief, &truth)) {
            stale.items[stale.count++] = belief;
        }
        if (pairs.b || !facts_agree(&belief, before)) {
            news.items[news.count++] = belief;
        }
    }
    if (news.count || stale.count != knowledge->stale.count) {
        facts_assign(world, &knowledge->stale, stale);
    }
    arena_rewind(&world->scratch, mark);
    announce(battle, team, news);
}

void memory_begin(Battle *battle, const Team *team, Cells area)
{
    Facts unknown = facts_room(battle->world, battle->facts.count);
    for (; unknown.items && unknown.count < battle->facts.count; unknown.count++) {
        unknown.items[unknown.count] = fact_by_default(battle->level, &battle->facts.items[unknown.count]);
    }
    memory_revise(battle, team, unknown, area);
}

void memory_announce(const Battle *battle)
{
    for (int i = 0; battle->fog && i < rules_count(battle_rules(battle), DEF_TEAM); i++) {
        const FactList *stale = &battle->fog[i].stale;
        Facts copy = facts_room(battle->world, stale->count);
        for (; copy.items && copy.count < stale->count; copy.count++) {
            copy.items[copy.count] = stale->items[copy.count];
        }
        announce(battle, rules_def(battle_rules(battle), DEF_TEAM, i), copy);
    }
}
