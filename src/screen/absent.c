/** All of this folder in a build with -Dwindow=false: what the command line asks of it is refused. */
#include "screen/render.h"
#include "screen/screen.h"

static bool refuse(Fault *fault, const char *what)
{
    return fault_set(fault, "this sortie was built without SDL, so it cannot %s; build it with -Dwindow=true",
                     what);
}

bool screen_play(Script *script, const PlayOptions *options, PlayResult *result, Fault *fault)
{
    (void)script, (void)options, (void)result;
    return refuse(fault, "open a window");
}

bool screen_watch_replay(Script *script, const Replay *replay, Fault *fault)
{
    (void)script, (void)replay;
    return refuse(fault, "show a replay");
}

bool render_tiled(const TiledMap *map, Image *image, Fault *fault)
{
    (void)map, (void)image;
    return refuse(fault, "draw");
}

bool render_map(const Map *map, const RenderOptions *options, Image *image, Fault *fault)
{
    (void)map, (void)options, (void)image;
    return refuse(fault, "draw");
}

bool render_battle(const Battle *battle, const RenderOptions *options, Image *image, Fault *fault)
{
    (void)battle, (void)options, (void)image;
    return refuse(fault, "draw");
}
