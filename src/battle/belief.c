#include "battle/belief.h"

#include "battle/belief_state.h"
#include "battle/bodies.h"
#include "battle/parts.h"

#include <stdlib.h>

#define LEND(list, vec) ((list).items = (vec).items, (list).count = (list).capacity = (int)(vec).count)

static void belief_close(Belief *belief)
{
    arena_free(&belief->arena);
    path_finder_free(belief->finder);
    VEC_FREE(&belief->facts);
    VEC_FREE(&belief->altered);
    VEC_FREE(&belief->redrawn);
    VEC_FREE(&belief->filled);
    VEC_FREE(&belief->pickups);
    VEC_FREE(&belief->bodies);
    VEC_FREE(&belief->tags);
    VEC_FREE(&belief->dents);
    VEC_FREE(&belief->smoke);
    *belief = (Belief){0};
}

void beliefs_free(World *world)
{
    for (int i = 0; i < MAX_TEAMS; i++) {
        if (world->beliefs[i]) {
            belief_close(world->beliefs[i]);
        }
    }
}

static bool belief_open(Belief *belief, const Battle *battle, const Team *team)
{
    belief_close(belief);
    belief->team = team;
    belief->level = battle->level;
    belief->generation = ++battle->world->last_generation;
    belief->finder = path_finder_new(&belief->grid);
    belief->occupancy = ARENA_NEW(&belief->arena, Occupant, grid_floor_count(battle->grid));
    return belief->finder && belief->occupancy && belief_open_map(belief);
}

/** A team that has never had a look knows none of the battle's facts. */
static bool recall_facts(Belief *belief, const Battle *battle, const Knowledge *knowledge)
{
    FactPairs pairs = {.left = FACTS_OF(knowledge->stale), .right = FACTS_OF(battle->facts)};
    belief->facts.count = 0;
    while (knowledge->pages.count && fact_pairs_next(&pairs)) {
        const Fact *fact = pairs.a ? pairs.a : pairs.b;
        Fact usual = fact_by_default(battle->level, fact);
        if (!facts_agree(fact, &usual) && !VEC_PUSH(&belief->facts, *fact)) {
            return false;
        }
    }
    return true;
}

static void add_body(Belief *belief, const Fact *fact)
{
    const BodyType *type = (const BodyType *)fact->def;
    BodyTag *tag = &belief->tags.items[belief->bodies.count];
    *tag = (BodyTag){type, fact->text};
    belief->bodies.items[belief->bodies.count++] =
        (Body){.matter = type->matter, .at = fact_centre(fact), .tag = tag};
}

/** In the battle's order, on which their collisions depend. */
static bool list_bodies(Belief *belief, const Battle *battle)
{
    Facts facts = FACTS_OF(belief->facts);
    belief->bodies.count = 0;
    if (!VEC_RESERVE(&belief->bodies, belief->facts.count + 1) ||
        !VEC_RESERVE(&belief->tags, belief->facts.count + 1)) {
        return false;
    }
    for (int i = 0; i < battle->bodies.count; i++) {
        const Fact *fact =
            facts_find(facts, &(Fact){FACT_BODY, .text = body_tag(&battle->bodies.items[i])->name});
        if (fact && fact->def) {
            add_body(belief, fact);
        }
    }
    const FactList *stale = &fog_knowledge(battle, belief->team)->stale;
    for (int i = 0; i < stale->count; i++) {
        const Fact *fact = &stale->items[i];
        if (fact->kind == FACT_BODY && fact->def && body_named(battle, fact->text) == NOBODY) {
            add_body(belief, fact);
        }
    }
    belief->bodies.count = (size_t)int_min((int)belief->bodies.count, MAX_BODIES);
    return true;
}

static int compare_pickups(const void *a, const void *b)
{
    return ((const Pickup *)a)->floor - ((const Pickup *)b)->floor;
}

static int compare_dents(const void *a, const void *b)
{
    int64_t apart = dent_order(*(const Dent *)a) - dent_order(*(const Dent *)b);
    return (apart > 0) - (apart < 0);
}

static bool list_thing(Belief *belief, const Fact *fact)
{
    if (fact->kind == FACT_PICKUP) {
        Place at = fact_place(&belief->grid, fact);
        FloorId floor = grid_floor_at(&belief->grid, at.x, at.y, at.z);
        return floor == NO_FLOOR || VEC_PUSH(&belief->pickups, (Pickup){fact->def, floor});
    }
    if (fact->kind == FACT_DENT) {
        return VEC_PUSH(&belief->dents, fact_dent(fact));
    }
    return fact->kind != FACT_SMOKE || VEC_PUSH(&belief->smoke, fact_smoke(fact));
}

static bool list_things(Belief *belief)
{
    belief->pickups.count = belief->dents.count = belief->smoke.count = 0;
    bool listed = VEC_RESERVE(&belief->pickups, 1) && VEC_RESERVE(&belief->dents, 1);
    for (size_t i = 0; listed && i < belief->facts.count; i++) {
        listed = list_thing(belief, &belief->facts.items[i]);
    }
    if (listed) {
        qsort(belief->pickups.items, belief->pickups.count, sizeof(Pickup), compare_pickups);
        qsort(belief->dents.items, belief->dents.count, sizeof(Dent), compare_dents);
    }
    return listed;
}

static bool fill(Belief *belief, FloorId floor, Occupant occupant)
{
    belief->occupancy[floor] = occupant;
    return VEC_PUSH(&belief->filled, floor);
}

static bool fill_floors(Belief *belief, const Battle *battle)
{
    if (belief->filled_at == battle->world->journal.changes + 1) {
        return true;
    }
    belief->filled_at = battle->world->journal.changes + 1;
    while (belief->filled.count) {
        belief->occupancy[belief->filled.items[--belief->filled.count]] = (Occupant){0};
    }
    bool filled = true;
    for (size_t i = 0; filled && i < belief->bodies.count; i++) {
        const Body *body = &belief->bodies.items[i];
        FloorId floor = body->matter.centres ? body_floor(&belief->battle, body) : NO_FLOOR;
        filled = floor == NO_FLOOR || fill(belief, floor, (Occupant){OCCUPANT_BODY, MAX_TEAMS, false});
    }
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        Footprint under = unit->presence == UNIT_ALIVE && fog_shows(battle, belief->team, unit)
                              ? grid_footprint(battle->grid, unit->floor, unit->type->size)
                              : (Footprint){0};
        for (int j = 0; filled && j < under.count; j++) {
            Occupant occupant = battle->occupancy[under.floors[j]];
            filled = occupant.unit != i + 1 || fill(belief, under.floors[j], occupant);
        }
    }
    return filled;
}

static bool belief_renew(Belief *belief, const Battle *battle)
{
    Battle *known = &belief->battle;
    *known = *battle;
    known->finder = belief->finder;
    known->grid = known->own_grid = &belief->grid;
    known->own_grid_generation = belief->generation;
    known->doors = belief->doors;
    known->platforms = belief->platforms;
    known->occupancy = belief->occupancy;
    const Knowledge *knowledge = fog_knowledge(battle, belief->team);
    if (belief->revision != knowledge->revision &&
        !(recall_facts(belief, battle, knowledge) && belief_draw_map(belief) && list_things(belief) &&
          list_bodies(belief, battle))) {
        return false;
    }
    belief->revision = knowledge->revision;
    LEND(known->pickups, belief->pickups);
    LEND(known->bodies, belief->bodies);
    LEND(known->dents, belief->dents);
    LEND(known->smoke, belief->smoke);
    return fill_floors(belief, battle);
}

Battle *battle_as_known(const Battle *battle, const Team *team)
{
    if (!battle->fog || !team || battle->finder) {
        return (Battle *)battle;
    }
    World *world = battle->world;
    Belief **slot = &world->beliefs[team->def.index];
    *slot = *slot ? *slot : ARENA_NEW(&world->lasting, Belief, 1);
    Belief *belief = *slot;
    if (belief && (belief->level == battle->level || belief_open(belief, battle, team)) &&
        belief_renew(belief, battle)) {
        return &belief->battle;
    }
    if (belief) {
        belief_close(belief);
    }
    world->journal.exhausted = true;
    return (Battle *)battle;
}

Battle *battle_as_planned(const Battle *battle, const Unit *unit)
{
    return battle_as_known(battle, fog_planner(battle, unit));
}
