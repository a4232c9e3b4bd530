/** Paints a draw list into pixels. On small sprites that is quicker than SDL's renderers with no GPU. */
#pragma once

#include "scene/draw_list.h"

/** Draws over an image whose colours are multiplied by their alpha, and leaves them so. */
void raster_draw(const Image *target, const DrawList *list);
