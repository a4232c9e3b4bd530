/** A window from its opening to its closing. Tests drive it frame by frame. */
#pragma once

#include "screen/frame/play_options.h"
#include "screen/view/view.h"

/** Each gives NULL on a fault. */
View *view_play(Script *script, const PlayOptions *options, Fault *fault);
View *view_watch(Script *script, const Replay *replay, Fault *fault);

/** With no game, for the editor to draw in until stage_show. The script is only lent. */
View *view_open_bare(Script *script, Fault *fault);

/** Accepts NULL. */
void view_close(View *view);

/** Takes input, moves time on, and draws if anything has changed. */
bool view_frame(View *view, int milliseconds, Fault *fault);

/** The last part of a frame. */
bool view_draw(View *view, Fault *fault);

/** Milliseconds until another frame is needed, unless there is input before. */
int view_rest(const View *view);
