#include "battle/facts.h"

#include "battle/ground.h"

#include <stdlib.h>
#include <string.h>

int fact_compare(const Fact *a, const Fact *b)
{
    if (a->kind != b->kind) {
        return (int)a->kind - (int)b->kind;
    }
    if (a->kind == FACT_BODY) {
        return strcmp(a->text, b->text);
    }
    return a->id != b->id ? a->id - b->id : a->part - b->part;
}

static int compare(const void *a, const void *b)
{
    return fact_compare(a, b);
}

bool facts_agree(const Fact *a, const Fact *b)
{
    return memcmp(a->values, b->values, sizeof a->values) == 0 && a->def == b->def &&
           (a->kind != FACT_GROUND || strcmp(a->text, b->text) == 0);
}

static Fact ground_fact(const Grid *grid, FloorId id, Floor floor)
{
    return (Fact){.kind = FACT_GROUND,
                  .id = id,
                  .values = {floor.z, floor.depth, floor.solid, floor.light, floor.shots, floor.present},
                  .text = grid->terrain_names[floor.terrain]};
}

void fact_shape_floor(const Fact *fact, Floor *floor)
{
    if (fact->kind == FACT_WALL) {
        floor->walls[fact->part] = (uint8_t)fact->values[0];
        return;
    }
    floor->z = (int16_t)fact->values[GROUND_Z];
    floor->depth = (uint8_t)fact->values[GROUND_DEPTH];
    floor->solid = fact->values[GROUND_SOLID];
    floor->light = (uint8_t)fact->values[GROUND_LIGHT];
    floor->shots = (uint8_t)fact->values[GROUND_SHOTS];
    floor->present = fact->values[GROUND_PRESENT];
}

Fact fact_by_default(const Level *level, const Fact *about)
{
    const Grid *board = level->board->grid;
    Fact fact = {.kind = about->kind, .id = about->id, .part = about->part, .text = about->text};
    if (fact.kind == FACT_GROUND) {
        return ground_fact(board, fact.id, board->floors[fact.id]);
    }
    if (fact.kind == FACT_WALL) {
        fact.values[0] = board->floors[fact.id].walls[fact.part];
    } else if (fact.kind == FACT_DOOR) {
        fact.values[0] = (int)level->doors.items[fact.id].state;
    }
    return fact;
}

const Fact *facts_find(Facts facts, const Fact *about)
{
    return facts.count ? bsearch(about, facts.items, facts.count, sizeof *about, compare) : NULL;
}

static const Fact *take_first(Facts *facts)
{
    facts->count--;
    return facts->items++;
}

bool fact_pairs_next(FactPairs *pairs)
{
    if (!pairs->left.count && !pairs->right.count) {
        return false;
    }
    int order = pairs->left.count && pairs->right.count ? fact_compare(pairs->left.items, pairs->right.items)
                                                        : pairs->right.count - pairs->left.count;
    pairs->a = order <= 0 ? take_first(&pairs->left) : NULL;
    pairs->b = order >= 0 ? take_first(&pairs->right) : NULL;
    return true;
}

uint64_t facts_signature(const Battle *battle)
{
    uint64_t signature = dice_mix(dice_mix(1, battle->grid->revision), battle->sight_revision);
    for (int i = 0; i < battle->level->doors.count; i++) {
        signature = dice_mix(signature, battle->doors[i]);
    }
    for (int i = 0; i < battle->dents.count; i++) {
        Dent dent = battle->dents.items[i];
        signature = dice_mix(dice_mix(signature, dent.id), dent.damage);
        signature = dice_mix(signature, dent.kind * SIDE_COUNT + dent.side);
    }
    for (int i = 0; i < battle->pickups.count; i++) {
        Pickup pickup = battle->pickups.items[i];
        signature = dice_mix(dice_mix(signature, pickup.floor), (uintptr_t)pickup.kind);
    }
    for (int i = 0; i < battle->bodies.count; i++) {
        const Body *body = &battle->bodies.items[i];
        signature = dice_mix(dice_mix(signature, (uintptr_t)body->tag), body->at.x);
        signature = dice_mix(dice_mix(signature, body->at.y), body->at.z);
    }
    return signature;
}

Facts facts_room(World *world, int most)
{
    Facts room = {ARENA_NEW(&world->scratch, Fact, most + 1), 0};
    world->journal.exhausted |= !room.items;
    return room;
}

static void add(const Battle *battle, Facts *facts, Fact fact)
{
    Fact usual = fact_by_default(battle->level, &fact);
    if (!facts_agree(&fact, &usual)) {
        facts->items[facts->count++] = fact;
    }
}

static void gather_map(const Battle *battle, Facts *facts)
{
    for (int i = 0; i < battle->changed_floors.count; i++) {
        FloorId id = battle->changed_floors.items[i];
        Floor floor = ground_fixed(battle, id);
        add(battle, facts, ground_fact(battle->grid, id, floor));
        for (int side = 0; side < SIDE_COUNT; side++) {
            add(battle, facts, (Fact){FACT_WALL, id, side, .values = {floor.walls[side]}});
        }
    }
    for (int i = 0; i < battle->level->platforms.count; i++) {
        add(battle, facts, (Fact){FACT_PLATFORM, i, .values = {battle->platforms[i].stop}});
    }
    for (int i = 0; i < battle->level->doors.count; i++) {
        add(battle, facts, (Fact){FACT_DOOR, i, .values = {(int)battle->doors[i]}});
    }
    for (int i = 0; i < battle->dents.count; i++) {
        Dent dent = battle->dents.items[i];
        add(battle, facts,
            (Fact){FACT_DENT, dent.id, (int)(dent.kind * SIDE_COUNT + dent.side), .values = {dent.damage}});
    }
}

static void gather_things(const Battle *battle, Facts *facts)
{
    const Grid *grid = battle->grid;
    for (int i = 0; i < battle->pickups.count; i++) {
        Pickup pickup = battle->pickups.items[i];
        add(battle, facts,
            (Fact){FACT_PICKUP, pickup.floor % grid->area, grid->floors[pickup.floor].z, .def = pickup.kind});
    }
    for (int i = 0; i < battle->smoke.count; i++) {
        Smoke smoke = battle->smoke.items[i];
        add(battle, facts,
            (Fact){FACT_SMOKE, smoke.cell, smoke.z,
                   .values = {smoke.density, smoke.light, smoke.shots, smoke.fade}});
    }
    for (int i = 0; i < battle->bodies.count; i++) {
        const Body *body = &battle->bodies.items[i];
        add(battle, facts,
            (Fact){FACT_BODY, .values = {body->at.x, body->at.y, body->at.z},
                   .def = &body_tag(body)->type->def, .text = body_tag(body)->name});
    }
}

Facts facts_gather(const Battle *battle)
{
    const Level *level = battle->level;
    Facts facts =
        facts_room(battle->world, battle->changed_floors.count * (1 + SIDE_COUNT) + level->platforms.count +
                                      level->doors.count + battle->dents.count + battle->pickups.count +
                                      battle->smoke.count + battle->bodies.count);
    if (facts.items) {
        gather_map(battle, &facts);
        gather_things(battle, &facts);
        qsort(facts.items, facts.count, sizeof *facts.items, compare);
    }
    return facts;
}

/** So that one thing more or less does not have all that follow it journaled. Many would be slow to make room
 * for. */
static void line_up(World *world, FactList *list, Facts facts)
{
    enum { MOST_SLIDES = 16 };
    for (int i = 0, slides = 0;
         i < list->count && i < facts.count && slides < MOST_SLIDES && !world_failed(world);) {
        int order = fact_compare(&list->items[i], &facts.items[i]);
        Fact *added = order > 0 ? JOURNAL_INSERT(&world->journal, list, i) : NULL;
        if (added) {
            *added = facts.items[i];
        } else if (order < 0) {
            JOURNAL_REMOVE(&world->journal, list, i);
        }
        slides += order != 0;
        i += order >= 0;
    }
}

void facts_assign(World *world, FactList *list, Facts facts)
{
    line_up(world, list, facts);
    while (list->count < facts.count && !world_failed(world)) {
        JOURNAL_APPEND(&world->journal, list);
    }
    for (int i = 0; i < facts.count && !world_failed(world); i++) {
        Fact *old = &list->items[i];
        const Fact *fact = &facts.items[i];
        if (old->text != fact->text || fact_compare(old, fact) || !facts_agree(old, fact)) {
            WORLD_SET(world, *old, *fact);
        }
    }
    if (list->count > facts.count) {
        WORLD_SET(world, list->count, facts.count);
    }
}
