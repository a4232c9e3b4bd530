/** Pictures made with no display. */
#pragma once

#include "scene/draw_list.h"

/** Draws a list on an image that is still transparent. */
bool render_list(const DrawList *list, Image *image, Fault *fault);
