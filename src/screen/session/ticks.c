#include "screen/session/ticks.h"

#include "battle/party.h"
#include "game/exploring.h"
#include "scene/roaming.h"
#include "screen/session/playback.h"

enum { TICK = 1000 }; /**< Ticker.owed for one. */

static bool scene_has_caught_up(const Session *session)
{
    return session->game->battle->exploring && !game_is_asking(session->game) && !session->broken &&
           !scene_is_busy(session->scene) && !session->scene_drifts;
}

bool ticks_can_pass(const Session *session)
{
    if (!scene_has_caught_up(session) || !game_is_exploring(session->game) || session->trouble ||
        session->paused) {
        return false;
    }
    if (session->driver == DRIVER_REPLAY) {
        return !session->instant && session_has_next(session) &&
               replay_is_ticks(session->replay, session->replayed);
    }
    return session->driver == DRIVER_PLAYER && !session->ticker.halted;
}

int ticks_due_in(const Session *session)
{
    return (TICK - session->ticker.owed + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/** Changes with all that the panels and the marks show of a walk, and once a second for a mod's own. */
static uint64_t outlook_of(const Battle *battle)
{
    const Unit *leader = party_leader(battle);
    uint64_t second = (uint64_t)battle->roaming.tick / TICKS_PER_SECOND;
    return leader ? second << 48 ^ (uint64_t)leader->roamer.route.count << 32 ^ (uint64_t)leader->floor << 2 ^
                        leader->facing
                  : second;
}

static void show_walkers(Session *session)
{
    const Game *game = session->game;
    const History *history = &game->history;
    const Unit *leader = party_leader(game->battle);
    const Command *last = history->done ? &history->moments.items[history->done - 1].command : NULL;
    bool coasts = leader && last && last->kind == COMMAND_ADVANCE && !last->place.x && !last->place.y &&
                  !leader->roamer.errand.open;
    scene_roam(session->scene, game->battle, session->ticker.owed % TICK / TICKS_PER_SECOND, coasts);
    session->ticker.shown = game->version;
    uint64_t outlook = outlook_of(game->battle);
    session->revision += outlook != session->ticker.outlook;
    session->ticker.outlook = outlook;
}

static void run_tick(Session *session, Offset held)
{
    Command tick = game_advance_command(held, 1);
    bool replays = session->driver == DRIVER_REPLAY;
    bool ran = replays ? replay_run_tick(session->replay, &session->replayed, session->game, &session->error)
                       : game_run(session->game, &tick, &session->error);
    if (!ran || session->game->world.events.count) {
        session_conclude(session, ran, replays ? TROUBLE_REPLAY : TROUBLE_COMMAND);
        session->broken |= !scene_advance(session->scene, 0, &session->fault);
    }
    session->ticker.halted = !ran;
}

void ticks_pass(Session *session, int milliseconds, Offset held)
{
    Ticker *ticker = &session->ticker;
    if (scene_has_caught_up(session) &&
        (ticker->shown != session->game->version || !scene_is_roaming(session->scene))) {
        show_walkers(session);
    }
    // A tap that falls between two ticks still takes a step.
    bool is_new = held.dx != ticker->held.dx || held.dy != ticker->held.dy;
    ticker->tapped = is_new && (held.dx || held.dy) ? held : ticker->tapped;
    ticker->held = held;
    ticker->halted &= session->trouble || (!held.dx && !held.dy);
    if (!ticks_can_pass(session)) {
        ticker->tapped = (Offset){0};
        return;
    }
    for (ticker->owed += milliseconds * TICKS_PER_SECOND; ticker->owed >= TICK && ticks_can_pass(session);) {
        ticker->owed -= TICK;
        run_tick(session, held.dx || held.dy ? held : ticker->tapped);
        ticker->tapped = (Offset){0};
        if (scene_has_caught_up(session)) {
            show_walkers(session);
        }
    }
    ticker->owed %= TICK;
    // The camera keeps step with where the leader is now.
    session->broken |= !scene_advance(session->scene, 0, &session->fault);
}
