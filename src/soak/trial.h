/** A game under test: it takes plays, makes their checks, and keeps them as a case. */
#pragma once

#include "script/script.h"
#include "soak/play.h"

enum { TWIN_COUNT = 2, SIGNATURE_SIZE = 512 };

typedef struct Trial {
    Script *script;
    Game *game;
    Game *twins[TWIN_COUNT]; /**< From the latest CHECK_SAVE and CHECK_SNAPSHOT, or NULL. */
    Case record;
    int advances; /**< The game does not count these among its commands. */
} Trial;

static inline int64_t trial_command_count(const Trial *trial)
{
    return trial->game ? trial->game->command_count + trial->advances : 0;
}

/** False, like trial_take, once something has failed. Close the trial either way. */
bool trial_open(Trial *trial, Script *script, const Level *level, int64_t seed, CheckSet checks);
bool trial_take(Trial *trial, Play play);
void trial_close(Trial *trial);

/** A play of the command, which names units by their index in the trial's game. */
Play trial_play(const Trial *trial, PlayKind kind, Command command);

/** The play's command for the game as it is now. False if a unit that it names is not there. */
bool trial_command(const Trial *trial, const Play *play, Command *command);

typedef enum Verdict { VERDICT_LEGAL, VERDICT_ILLEGAL, VERDICT_RAISES } Verdict;

/** Asks the rulebook about an order, an answer, a reply, proceeding or a walk. */
Verdict trial_judge(const Trial *trial, const Command *command);

/** What two failures share when they are the same fault: the check, and where the message points. */
typedef struct Signature {
    char text[SIGNATURE_SIZE];
} Signature;

Signature case_signature(const Case *failed);
