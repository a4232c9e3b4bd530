/** Real time for a session whose party explores. Ticks pass only while the scene has nothing to play. */
#pragma once

#include "screen/session/session.h"

/** Whether a player's party would move now, or a replay's next command is ticks. */
bool ticks_can_pass(const Session *session);

/**
 * Lets those pass that are due after so long, with a direction held on the grid, and keeps the scene up with
 * the game. A replay holds its own directions.
 */
void ticks_pass(Session *session, int milliseconds, Offset held);

/** Milliseconds until the next. */
int ticks_due_in(const Session *session);
