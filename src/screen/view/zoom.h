/** How much the world's picture is enlarged. It goes in whole steps, so that every pixel stays square. */
#pragma once

#include "screen/view/view.h"

/** Whether there is a step further in, or for a negative number further out. */
bool zoom_can_step(const View *view, int steps);

/** Steps in or out as far as it can, and keeps what is at a pixel of the window there. NULL means the middle.
 */
bool zoom_step(View *view, int steps, const Pixel *anchor, Fault *fault);

/** Before a frame: keeps a map's own tiles, however large or small, near the size that the player chose. */
bool zoom_fit(View *view, Fault *fault);
