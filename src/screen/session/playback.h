/** Time in a session: the scene plays its events, and the AIs or the replay give the next command. */
#pragma once

#include "screen/session/session.h"

/** Whether an AI or the replay has another command to give. */
bool session_has_next(const Session *session);

/** Has it give that command. */
void session_step(Session *session);

void session_play_back(Session *session, int milliseconds);

/** Lets the AIs or the replay go on, if the scene has caught up. */
void session_go_on(Session *session, int milliseconds);

/** Plays at once what the scene has queued, up to a line that the player must read. */
void session_catch_up(Session *session);

void session_next_line(Session *session);

/** Whether anything happens without the player. */
bool session_is_running(const Session *session);
