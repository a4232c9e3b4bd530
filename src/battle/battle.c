#include "battle/battle.h"

#include "battle/fog.h"

TeamSet battle_teams_standing(const Battle *battle)
{
    TeamSet standing = 0;
    for (int team = 0; team < rules_count(battle_rules(battle), DEF_TEAM); team++) {
        standing |= battle->living[team] ? 1U << team : 0;
    }
    return standing;
}

Mover battle_mover(const Battle *battle, const Unit *unit)
{
    return (Mover){
        .mobility = unit->mobility,
        .size = unit->type->size,
        .occupancy = battle->occupancy,
        .self = (uint16_t)(unit->index + 1),
        .enemies = unit->team->enemies,
    };
}

Mover battle_planner(const Battle *battle, const Unit *unit)
{
    Mover mover = battle_mover(battle, unit);
    mover.known = battle->fog ? fog_knowledge(battle, fog_planner(battle, unit))->known : NULL;
    return mover;
}

PathFinder *battle_finder(const Battle *battle)
{
    if (battle->finder) {
        return battle->finder;
    }
    if (!battle->own_grid) {
        return battle->level->board->finder;
    }
    World *world = battle->world;
    if (world->own_finder && world->own_finder_grid != battle->own_grid_generation) {
        path_finder_free(world->own_finder);
        world->own_finder = NULL;
    }
    if (!world->own_finder) {
        world->own_finder = path_finder_new(battle->own_grid);
        world->own_finder_grid = battle->own_grid_generation;
    }
    return world->own_finder;
}

Cost battle_budget(const Battle *battle, const Unit *unit)
{
    return (Cost)battle_stat(battle, unit, STAT_MOVE) * COST_STEP;
}

SearchResult battle_reach(const Battle *battle, const Unit *unit, Reach *reach)
{
    PathFinder *finder = battle_finder(battle);
    Mover mover = battle_planner(battle, unit);
    return finder ? path_reach(finder, &mover, unit->floor, battle_budget(battle, unit), reach)
                  : SEARCH_OUT_OF_MEMORY;
}

static SearchResult find_path(const Battle *battle, Mover mover, FloorId from, FloorId to, Cost budget,
                              Path *path)
{
    PathFinder *finder = battle_finder(battle);
    return finder ? path_find(finder, &mover, from, to, budget, path) : SEARCH_OUT_OF_MEMORY;
}

SearchResult battle_path_within(const Battle *battle, const Unit *unit, FloorId to, Cost budget, Path *path)
{
    return find_path(battle, battle_planner(battle, unit), unit->floor, to, budget, path);
}

SearchResult battle_route(const Battle *battle, const Unit *unit, FloorId to, Cost budget, Path *path)
{
    Mover mover = budget == COST_UNLIMITED ? battle_mover(battle, unit) : battle_planner(battle, unit);
    return find_path(battle, mover, unit->floor, to, budget, path);
}

SearchResult battle_path(const Battle *battle, const Unit *unit, FloorId to, Path *path)
{
    return battle_path_within(battle, unit, to, battle_budget(battle, unit), path);
}

bool battle_explain_footing(const Grid *grid, const Mover *mover, FloorId floor, Fault *fault)
{
    static const char *const REASONS[] = {
        [FOOTING_FIRM] = "nothing is in the way",
        [FOOTING_OFF_MAP] = "part of it would be off the map",
        [FOOTING_SOLID] = "the cell is solid",
        [FOOTING_TERRAIN] = "its mobility's `costs` have no cost for the terrain",
        [FOOTING_TOO_DEEP] = "the water is too deep for it",
        [FOOTING_NO_HEADROOM] = "the floor above is too low for it",
        [FOOTING_STRADDLES] = "it would straddle a wall or a cliff",
        [FOOTING_OCCUPIED] = "another unit is there",
    };
    Footing footing = path_footing(grid, mover, floor);
    bool filled = footing == FOOTING_OCCUPIED && mover->occupancy[floor].unit == OCCUPANT_BODY;
    fault_append(fault, "%s", filled ? "a body fills it" : REASONS[footing]);
    if (footing == FOOTING_TERRAIN && mover->size == 1) {
        fault_append(fault, " \"%s\"", grid->terrain_names[grid->floors[floor].terrain]);
    }
    return false;
}

void battle_emit_cue(const Battle *battle, const Event *cue)
{
    World *world = battle->world;
    const Unit *unit = battle_unit(battle, cue->unit);
    const Unit *other = battle_unit(battle, cue->other);
    uint64_t unjudged = world->unjudged;
    Event *event = battle_emit(battle, EVENT_CUE, unit);
    world->unjudged = unjudged;
    world->cues++;
    event->cue = cue->cue;
    event->def = cue->def;
    event->text = cue->text;
    event->amount = cue->amount;
    event->other = cue->other;
    event->place = unit ? event->place : cue->place;
    event->to = other ? battle_place(battle, other) : cue->to;
}

Event *battle_emit(const Battle *battle, EventKind kind, const Unit *unit)
{
    Event *event = world_emit(battle->world, kind);
    if (unit) {
        event->unit = unit->index;
        event->place = battle_place(battle, unit);
        event->team = unit->team;
        event->hp = unit->hp;
        event->max_hp = unit->max_hp;
        event->facing = unit->facing;
        event->airborne = unit_is_aloft(unit);
    }
    return event;
}
