/** Going back and forth in a session, by the player's own commands. */
#pragma once

#include "screen/session/session.h"

/** Each of these says in `refusal` why it cannot be done. */
bool rewind_can_undo(const Session *session, Fault *refusal);
bool rewind_undo(Session *session, Fault *refusal);
bool rewind_redo(Session *session, Fault *refusal);
bool rewind_to_turn(Session *session, int turn, Fault *refusal);
bool rewind_restart(Session *session, Fault *refusal);

bool rewind_can_redo(const Session *session);

/** The player's first order in an earlier turn of this level; 0 is the latest. NULL past the earliest. */
const Moment *rewind_turn(const Session *session, int back);
int rewind_turn_count(const Session *session);

/** Shows a replay as it stands after so many of its commands, and pauses it unless that is none. */
void rewind_seek(Session *session, int commands);
