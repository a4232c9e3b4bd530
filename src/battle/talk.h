/** Talk that goes on during play: a queue of lines in the state. */
#pragma once

#include "battle/battle.h"

/** Carries out COMMAND_TALK. */
bool talk_say(Battle *battle, const Command *change, Fault *fault);

/** The position of the first line that has replies, or -1. */
int talk_first_open(const World *world);

/** Carries out COMMAND_REPLY. */
bool talk_reply(Battle *battle, int choice, Fault *fault);

/** Drops the lines that need no reply and were said before the round that has just ended. */
void talk_lapse(Battle *battle);

/** Emits EVENT_SAY, EVENT_ASK or EVENT_TALK. `unit` and `speaker` may each be NULL. */
void talk_emit(const Battle *battle, EventKind kind, const Unit *unit, const char *speaker, const char *text);
