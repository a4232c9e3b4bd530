#include "game/exploring.h"

#include "battle/errands.h"
#include "battle/explore.h"

enum { LONGEST_WALK = 60 * 60 * TICKS_PER_SECOND, TICKS_AT_A_TIME = TICKS_PER_SECOND };

const char *const HELD_NAMES[] = {"northwest", "north",     "northeast", "west",      "none",
                                  "east",      "southwest", "south",     "southeast", NULL};

bool game_is_exploring(const Game *game)
{
    return explore_is_running(game->battle) && !game_is_asking(game);
}

Command game_advance_command(Offset held, int ticks)
{
    Command advance = command_new(COMMAND_ADVANCE, NO_UNIT);
    advance.place = (Place){held.dx, held.dy, UNSET};
    advance.amount = ticks;
    return advance;
}

bool game_run_recorded(Game *game, Command command, bool by_ai, Fault *fault)
{
    int left = command.amount;
    for (; command.kind == COMMAND_ADVANCE && left > TICKS_AT_A_TIME; left -= TICKS_AT_A_TIME) {
        command.amount = TICKS_AT_A_TIME;
        if (!game_run_as(game, &command, by_ai, fault)) {
            return false;
        }
    }
    command.amount = left;
    return game_run_as(game, &command, by_ai, fault);
}

bool game_find_at_hand(Game *game, Command *order, bool *found, Fault *fault)
{
    world_open(&game->world);
    *found = game_is_exploring(game) && errand_at_hand(game->battle, order);
    return world_close(&game->world, fault);
}

static WalkEnd interruption(const Game *game, unsigned journeys)
{
    if (game_is_asking(game)) {
        return WALK_QUESTION;
    }
    if (game->journeys != journeys) {
        return WALK_LEFT;
    }
    return game->battle->over ? WALK_OVER : WALK_BATTLE;
}

bool game_walk(Game *game, const Command *go, WalkEnd *end, Fault *fault)
{
    unsigned journeys = game->journeys;
    if (!game_run(game, go, fault)) {
        return false;
    }
    game->battle->leader_arrived = false;
    Command tick = game_advance_command((Offset){0}, 1);
    for (int i = 0; game_is_exploring(game) && game->journeys == journeys; i++) {
        const Unit *unit = battle_unit(game->battle, go->unit);
        if (!unit->roamer.errand.open || i == LONGEST_WALK) {
            *end = game->battle->leader_arrived ? WALK_ARRIVED : WALK_STOPPED;
            return true;
        }
        if (!game_run(game, &tick, fault)) {
            return false;
        }
    }
    *end = interruption(game, journeys);
    return true;
}
