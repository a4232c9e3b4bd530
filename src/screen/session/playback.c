#include "screen/session/playback.h"

#include "game/autoplay.h"
#include "screen/session/ticks.h"

#include <string.h>

enum { MOST_RUSHED_COMMANDS = 64 };

static bool pulse_is_due(void *context)
{
    const Pulse *pulse = &((const Session *)context)->patience.pulse;
    return pulse->is_due(pulse->context);
}

static bool beat(void *context)
{
    Session *session = context;
    session->interrupted = !session->patience.pulse.beat(session->patience.pulse.context);
    return !session->interrupted;
}

/** On false nothing has changed, and either `interrupted` or `error` is set. */
static bool run_patiently(Session *session)
{
    if (session->patience.begin) {
        session->patience.begin(session->patience.pulse.context);
        script_set_pulse(session->script, (Pulse){session, pulse_is_due, beat});
    }
    session->thinking = true;
    bool ran = (session->driver == DRIVER_AUTOPLAY ? game_run_unattended : game_run_ai)(session->game,
                                                                                        &session->error);
    session->thinking = false;
    script_set_pulse(session->script, (Pulse){0});
    return ran;
}

bool session_has_next(const Session *session)
{
    if (session->trouble || session->broken || session->interrupted || session->driver == DRIVER_BACKDROP) {
        return false;
    }
    if (session->driver == DRIVER_REPLAY) {
        return session->replayed < replay_length(session->replay);
    }
    return session->driver == DRIVER_AUTOPLAY ? game_autoplay_continues(session->game, session->unattended)
                                              : !session_awaits_player(session);
}

static bool run_ai(Session *session)
{
    Game *game = session->game;
    const Battle *battle = game->battle;
    Reasons reasons = {0};
    game->world.reasons = scene_is_debugging(session->scene) ? &reasons : NULL;
    bool ran = run_patiently(session);
    game->world.reasons = NULL;
    // Another team's reasons tell of its hidden units, by name or by score.
    const Unit *asked = ran && reasons.choice_count ? battle_unit(battle, reasons.unit) : NULL;
    if (asked && (!session->viewer || teams_are_friends(session->viewer, asked->team)) &&
        scene_unit(session->scene, reasons.unit)) {
        reasons_free(&session->reasons);
        session->reasons = reasons;
    } else {
        reasons_free(&reasons);
    }
    return ran;
}

void session_step(Session *session)
{
    if (session->driver == DRIVER_REPLAY) {
        session->scene_drifts |= replay_is_ticks(session->replay, session->replayed);
        session_conclude(session,
                         replay_run(session->replay, session->replayed++, session->game, &session->error),
                         TROUBLE_REPLAY);
    } else {
        session_conclude(session, run_ai(session), TROUBLE_AI);
    }
}

void session_next_line(Session *session)
{
    scene_release(session->scene);
    session->waited = 0;
    session->revision++;
}

/** Whether words that no player dismisses have been up for long enough. */
static bool has_been_read(Session *session, const char *text, int milliseconds)
{
    session->waited += milliseconds;
    return session->instant || session->waited >= 1200 + 35 * (int)strnlen(text, 200);
}

void session_catch_up(Session *session)
{
    session->soundtrack.skipping = true;
    session->broken |= !scene_skip(session->scene, &session->fault);
    while (session->driver != DRIVER_PLAYER && !session->broken && scene_held_line(session->scene)) {
        session_next_line(session);
        session->broken |= !scene_skip(session->scene, &session->fault);
    }
    session->soundtrack.skipping = false;
}

/** Many commands to a frame, because drawing them would take far longer than running them. */
static void rush(Session *session)
{
    session_catch_up(session);
    for (int i = 0; i < MOST_RUSHED_COMMANDS && !session->paused && !scene_is_busy(session->scene) &&
                    session_has_next(session);
         i++) {
        session_step(session);
        session_catch_up(session);
    }
}

void session_play_back(Session *session, int milliseconds)
{
    const Game *game = session->game;
    bool was_busy = scene_is_busy(session->scene);
    if (session->instant) {
        rush(session);
    } else if (session->skipping) {
        session_catch_up(session);
        session->skipping = session_has_next(session);
    }
    session->broken |= !scene_advance(session->scene, milliseconds, &session->fault);
    bool busy = scene_is_busy(session->scene);
    session->revision += busy != was_busy;
    if (session->scene_drifts && !busy && !game_is_asking(game)) {
        session_show_state(session);
    } else if (!busy && !game_is_asking(game) && scene_fog_team(session->scene) != session->viewer) {
        session_sync(session);
    }
}

/** Commands that show nothing take no frames, so that their number says nothing of a hidden turn. */
static void pass_unseen_commands(Session *session)
{
    for (int i = 0; i < MOST_RUSHED_COMMANDS && scene_fog_team(session->scene); i++) {
        session->broken |= !scene_advance(session->scene, 0, &session->fault);
        if (scene_is_busy(session->scene) || !session_has_next(session) || game_is_asking(session->game)) {
            break;
        }
        session_step(session);
    }
}

void session_go_on(Session *session, int milliseconds)
{
    const Game *game = session->game;
    const Event *line = scene_held_line(session->scene);
    if (session->paused) {
        return;
    }
    if (line && session->driver != DRIVER_PLAYER && has_been_read(session, line->text, milliseconds)) {
        session_next_line(session);
    } else if (!scene_is_busy(session->scene) && session_has_next(session) && !ticks_can_pass(session) &&
               (!game_is_asking(game) || has_been_read(session, game->story.question.text, milliseconds))) {
        session_step(session);
        pass_unseen_commands(session);
    }
}

bool session_is_running(const Session *session)
{
    if (scene_held_line(session->scene)) {
        return session->driver != DRIVER_PLAYER && !session->paused;
    }
    return scene_is_busy(session->scene) || (!session->paused && session_has_next(session));
}
