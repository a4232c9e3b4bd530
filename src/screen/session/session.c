#include "screen/session/session.h"

#include "base/numbers.h"
#include "game/autoplay.h"
#include "scene/roaming.h"

#include <stdio.h>
#include <string.h>

static bool event_changes_ground(EventKind kind)
{
    return kind == EVENT_LEVEL_START || kind == EVENT_MAP_CHANGED || kind == EVENT_VIEW_CHANGED ||
           kind == EVENT_MEMORY_CHECKED || event_is_of_door(kind) || event_is_of_platform(kind);
}

static void note_event(void *context, const Event *event)
{
    Session *session = context;
    session->revision++;
    if (event->kind == EVENT_ROUND_START || event->kind == EVENT_LEVEL_START) {
        session->round = event->kind == EVENT_ROUND_START ? event->amount : 1;
    }
    if (event->kind == EVENT_LEVEL_START) {
        session->reasons.choice_count = 0;
    }
    if (event->kind == EVENT_BATTLE_START) {
        session->ticker.news = TEXT("A battle begins");
    } else if (event->kind == EVENT_BATTLE_END && event->roaming) {
        session->ticker.news = event->team ? TEXT("The battle is won") : TEXT("The battle is called off");
    }
    session->talk_to_come -= event->kind == EVENT_TALK;
    session->asker = event->kind == EVENT_ASK ? event->unit : session->asker;
    session->ground_revision += event_changes_ground(event->kind);
    soundtrack_event(&session->soundtrack, session->scene, session->game->battle, event,
                     session->game->command_count);
    log_event(&session->log, session->scene, event, session->game->command_count);
}

bool session_open(Session *session, Script *script, Fault *fault)
{
    session->script = script;
    session->replay_speed = USUAL_REPLAY_SPEED;
    session->art = script_new_art(script, fault);
    session->scene = session->art ? scene_new(session->art, fault) : NULL;
    if (session->scene) {
        scene_listen(session->scene, (SceneListener){session, note_event});
    }
    return session->scene != NULL;
}

void session_close(Session *session)
{
    reasons_free(&session->reasons);
    scene_free(session->scene);
    if (session->art) {
        art_free(session->art);
    }
    if (session->game) {
        script_close_game(session->script, session->game);
    }
}

void session_replace(Session *session, const Session *next)
{
    unsigned revision = session->revision;
    session_close(session);
    *session = *next;
    session->revision += revision + 1;
    scene_listen(session->scene, (SceneListener){session, note_event});
}

static void note_change(Session *session)
{
    session->revision++;
    session->waited = 0;
    session->trouble = TROUBLE_NONE;
}

/** Where several people play, each sees through their own team's eyes until another's turn comes. */
static const Team *due_viewer(const Session *session)
{
    const Battle *battle = session->game->battle;
    const Unit *active = battle_unit(battle, battle->active);
    if (session->driver == DRIVER_AUTOPLAY || session->driver == DRIVER_REPLAY || !battle->fog) {
        return NULL;
    }
    if (active && battle_is_human(battle, active)) {
        return active->team;
    }
    bool stays = session->viewer && session->viewer->human && scene_level(session->scene) == battle->level;
    return stays ? session->viewer : battle->home;
}

static void choose_viewer(Session *session)
{
    session->viewer = due_viewer(session);
    scene_look_as(session->scene, session->viewer);
}

void session_show_state(Session *session)
{
    choose_viewer(session);
    session->broken |= !scene_sync(session->scene, session->game->battle, &session->fault);
    session->scene_drifts = game_is_asking(session->game);
    session->round = session->game->battle->round;
    session->talk_to_come = 0;
    session->asker = NO_UNIT;
    session->ground_revision++;
    session->revision++;
}

void session_sync(Session *session)
{
    note_change(session);
    session_show_state(session);
    soundtrack_rewind(&session->soundtrack, session->game->command_count);
    log_rewind(&session->log, session->scene, session->game->command_count);
    session->reasons.choice_count = 0;
    session->skipping = false;
    const Unit *active = battle_unit(session->game->battle, session->game->battle->active);
    if (active && !session->broken && scene_unit(session->scene, active->index)) {
        scene_reveal(session->scene, active->floor);
    }
}

void session_show_actor(Session *session, const Unit *actor)
{
    if (actor && actor->index != scene_active_unit(session->scene)) {
        scene_set_active_unit(session->scene, actor->index);
        session->revision++;
    }
}

static void show_events(Session *session)
{
    const World *world = &session->game->world;
    note_change(session);
    session->log.kept = session->log.count;
    // No event tells of the steps that others took in the tick in which a battle began.
    session->scene_drifts |= scene_is_roaming(session->scene) && !session->game->battle->exploring &&
                             scene_level(session->scene) == session->game->battle->level;
    for (size_t i = 0; i < world->events.count; i++) {
        session->talk_to_come += world->events.items[i].kind == EVENT_TALK;
    }
    choose_viewer(session);
    session->broken |=
        !scene_queue(session->scene, world->events.items, world->events.count, &session->fault) ||
        !scene_look_ahead(session->scene, session->game->battle, &session->fault);
}

void session_adopt(Session *session, Game *game, bool from_start)
{
    Game *old = session->game;
    session->game = game;
    session->unattended = game->battle;
    session->log.count = session->log.kept = 0;
    session->soundtrack.music.count = session->soundtrack.music.kept = 0;
    if (from_start) {
        show_events(session);
    } else {
        session_sync(session);
    }
    if (old) {
        script_close_game(session->script, old);
    }
}

void session_complain(Session *session, Trouble trouble)
{
    session->trouble = trouble;
    session->revision++;
    // With no player, the trouble is the run's result, which the caller reports.
    if (session->driver == DRIVER_PLAYER) {
        fprintf(stderr, "%s\n", session->error.text);
    }
}

bool session_conclude(Session *session, bool succeeded, Trouble otherwise)
{
    if (succeeded) {
        show_events(session);
    } else if (!session->interrupted) {
        session_complain(session, otherwise);
    }
    return succeeded;
}

bool session_run(Session *session, const Command *command)
{
    return session_conclude(session, game_run(session->game, command, &session->error), TROUBLE_COMMAND);
}

void session_skip_turn(Session *session)
{
    Command wait = command_new(COMMAND_WAIT, session->game->battle->active);
    session_conclude(session, game_run_as(session->game, &wait, true, &session->error), TROUBLE_AI);
}

bool session_awaits_player(const Session *session)
{
    const Battle *battle = session->game->battle;
    const Unit *active = battle_unit(battle, battle->active);
    return session->driver == DRIVER_PLAYER && !session->thinking &&
           (game_is_asking(session->game) || !active || battle_is_human(battle, active));
}

bool session_is_lost(const Session *session)
{
    const Battle *battle = session->game->battle;
    return battle->over &&
           (!battle->winner || (teams_at_war(battle->home, battle->winner) && !battle->winner->human));
}

const Unit *session_unit(const Session *session, int unit)
{
    if (session->thinking) {
        return NULL;
    }
    const Battle *battle = session->game->battle;
    const ShownUnit *shown = scene_unit(session->scene, unit);
    const Unit *real = battle_unit(battle, unit);
    return shown && real && scene_level(session->scene) == battle->level && shown->type == real->type ? real
                                                                                                      : NULL;
}
