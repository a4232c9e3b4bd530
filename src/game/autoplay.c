#include "game/autoplay.h"

#include "battle/belief.h"
#include "game/exploring.h"
#include "game/history.h"

/** Equipping and interacting are free, so an AI could otherwise go on for ever. */
enum { MAX_COMMANDS_IN_A_TURN = 200 };

static bool is_dithering(const Game *game)
{
    const History *history = &game->history;
    const Moment *moment = history->done < MAX_COMMANDS_IN_A_TURN
                               ? NULL
                               : &history->moments.items[history->done - MAX_COMMANDS_IN_A_TURN];
    return moment && moment->by_ai && moment->battle == game->battle &&
           moment->turn == game->battle->turns + 1;
}

bool game_run_ai(Game *game, Fault *fault)
{
    World *world = &game->world;
    if (world->reasons) {
        world->reasons->unit = game_is_asking(game) ? NO_UNIT : game->battle->active;
        world->reasons->choice_count = 0;
        world->reasons->places.count = 0;
    }
    if (game_is_asking(game)) {
        Command answer = command_new(COMMAND_ANSWER, NO_UNIT);
        answer.amount = 0;
        if (is_dithering(game)) {
            return fault_set(fault, "a scene goes on asking \"%s\" when it is given the first choice",
                             game->story.question.text);
        }
        return game_run_as(game, &answer, true, fault);
    }
    const Unit *unit = battle_unit(game->battle, game->battle->active);
    if (!unit) {
        return fault_set(fault, "no unit has a turn%s",
                         game->battle->over        ? ": the battle is over"
                         : game->battle->exploring ? ": the party is exploring"
                                                   : "");
    }
    const Routine *ai = unit_ai(world->rules, unit);
    const Origin *origin = &ai->def.origin;
    if (is_dithering(game)) {
        return fault_at(fault, origin->file, origin->line,
                        "ai \"%s\" gave %d commands without ending the turn of \"%s\"", ai->def.name,
                        MAX_COMMANDS_IN_A_TURN, unit->name);
    }
    Command order = command_new(COMMAND_WAIT, unit->index);
    world->ai_dice = dice_seeded((uint64_t)game->seed, (uint64_t)game->command_count + 1);
    world_open(world);
    Battle *truth = game->battle;
    game->battle = battle_as_known(truth, unit->team);
    world_call(world, ACCESS_DECIDING, &(HookCall){.hook = ai->run, .unit = unit, .command = &order});
    game->battle = truth;
    if (!world_close(world, fault)) {
        return false;
    }
    if (game_run_as(game, &order, true, fault)) {
        return true;
    }
    // A handler's fault names its own line. An illegal order needs the AI's.
    Fault refusal;
    return !game_allows(game, &order, &refusal) &&
           fault_prefix(fault, "%s:%d: ai \"%s\" gave an illegal command: ", origin->file, origin->line,
                        ai->def.name);
}

static bool abandon_since(Game *game, size_t done)
{
    if (game->history.done > done) {
        game_go_back(game, done);
        game->history.moments.count = game->history.done;
    }
    return false;
}

bool game_step(Game *game, Fault *fault)
{
    const Battle *battle = game->battle;
    size_t done = game->history.done;
    int turns = battle->turns;
    if (!game_is_idle(game, fault)) {
        return false;
    }
    if (game_is_asking(game)) {
        return fault_set(fault, "a scene is waiting for an answer to \"%s\"", game->story.question.text);
    }
    do {
        if (!game_run_ai(game, fault)) {
            return abandon_since(game, done);
        }
    } while (game->battle == battle && battle->turns == turns && battle->active != NO_UNIT &&
             !game_is_asking(game));
    return true;
}

/** A party that explores is set on every enemy of the level, unless it has only now come out of a battle. */
static bool has_battle_to_start(const Game *game)
{
    const Battle *battle = game->battle;
    return game_is_exploring(game) && !battle->roaming.aftermath && battle->living[battle->home->def.index] &&
           (battle_teams_standing(battle) & battle->home->enemies);
}

bool game_autoplay_continues(const Game *game, const Battle *battle)
{
    return game->battle == battle &&
           (game_is_asking(game) || battle->active != NO_UNIT || has_battle_to_start(game));
}

bool game_run_unattended(Game *game, Fault *fault)
{
    if (has_battle_to_start(game)) {
        Command start = command_new(COMMAND_START_BATTLE, NO_UNIT);
        start.amount = 1;
        return game_run_as(game, &start, true, fault);
    }
    if (game_is_asking(game) || game->battle->turns < game->battle->turn_limit) {
        return game_run_ai(game, fault);
    }
    Command draw = command_new(COMMAND_FINISH, NO_UNIT);
    return game_run_as(game, &draw, true, fault);
}

const Team *game_autoplay_winner(const Game *game, const Battle *battle)
{
    if (game->battle == battle && !battle->over && battle->roaming.aftermath == AFTERMATH_WON) {
        return battle->home;
    }
    return game->battle == battle || battle->over ? battle->winner : battle->home;
}

bool game_autoplay(Game *game, Fault *fault)
{
    const Battle *battle = game->battle;
    size_t done = game->history.done;
    if (!game_is_idle(game, fault)) {
        return false;
    }
    while (game_autoplay_continues(game, battle)) {
        if (!game_run_unattended(game, fault)) {
            // A battle that it started while exploring has sealed the history.
            if (done < game->history.sealed) {
                game_return_to(game, done, &(Fault){0});
            }
            return abandon_since(game, done);
        }
    }
    return true;
}
