/**
 * Stands for this folder in `sortie` itself. Loading SDL's libraries takes longer than a headless test does,
 * so they are linked only into a second program, which takes over when a window is wanted.
 */
#include "screen/screen.h"

static bool refuse(Fault *fault)
{
    return fault_set(fault, "this sortie was built without SDL, so it cannot open a window; build it with "
                            "-Dwindow=true");
}

bool screen_take_over(char *const *command_line, Fault *fault)
{
    return HAS_WINDOW ? program_become("sortie-window", command_line, fault) : refuse(fault);
}

bool screen_play(Script *script, const PlayOptions *options, PlayResult *result, Fault *fault)
{
    (void)script, (void)options, (void)result;
    return refuse(fault);
}

bool screen_watch_replay(Script *script, const Replay *replay, Fault *fault)
{
    (void)script, (void)replay;
    return refuse(fault);
}

bool screen_edit(const char *mod, const char *level, Fault *fault)
{
    (void)mod, (void)level;
    return refuse(fault);
}
