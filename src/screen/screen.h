/** The window, as the command line opens it. Each call returns once it has been closed. */
#pragma once

#include "screen/frame/play_options.h"
#include "script/script.h"

typedef struct PlayResult {
    bool finished; /**< Autoplay reached its end, and the rest is set. */
    int64_t seed;
    const Team *winner; /**< NULL for a draw. */
    GameHash hash;
} PlayResult;

/** Comes first. It may start the program afresh with this command line, and then does not return. */
bool screen_take_over(char *const *command_line, Fault *fault);

bool screen_play(Script *script, const PlayOptions *options, PlayResult *result, Fault *fault);

/** False also when a command that was shown differed from the recording. */
bool screen_watch_replay(Script *script, const Replay *replay, Fault *fault);

/** Opens the editor. NULL means the shipped campaign, or the start level. */
bool screen_edit(const char *mod, const char *level, Fault *fault);
