#include "battle/goals.h"

#include "battle/trip.h"

void battle_close_turns(Battle *battle)
{
    World *world = battle->world;
    const Unit *active = battle_unit(battle, battle->active);
    if (active && (active->turn.moved || active->turn.acted || active->turn.waited)) {
        WORLD_SET(world, battle->turns, battle->turns + 1);
    }
    for (int i = 0; i < battle->units.count; i++) {
        if (battle->units.items[i]->turn.open) {
            WORLD_SET(world, battle->units.items[i]->turn, (Turn){0});
        }
    }
    for (Trip *trip = battle->trip; trip; trip = trip->outer) {
        trip->stopped = true;
    }
    WORLD_SET(world, battle->active, NO_UNIT);
}

void battle_finish(Battle *battle, const Team *winner)
{
    World *world = battle->world;
    if (battle->over) {
        return;
    }
    battle_close_turns(battle);
    WORLD_SET(world, battle->over, true);
    WORLD_SET(world, battle->winner, winner);
    world_emit(world, EVENT_BATTLE_END)->team = winner;
}

bool goals_judge(Battle *battle)
{
    World *world = battle->world;
    uint64_t happened = world->unjudged;
    world->unjudged = 0;
    for (int i = 0; happened && !battle->over && i < battle->level->goals.count; i++) {
        const Goal *goal = &battle->level->goals.items[i];
        if ((goal->type && !(goal->type->listens & happened)) ||
            (battle->cleared && (!goal->type || goal->type->winnable))) {
            continue;
        }
        bool decided = false;
        const Team *winner = NULL;
        HookCall call = {.goal = goal, .decided = &decided, .winner = &winner};
        call.hook = goal->type ? goal->type->judge : goal->judge;
        if (world_call(world, ACCESS_READING, &call) && decided) {
            battle_finish(battle, winner);
            return true;
        }
    }
    return false;
}
