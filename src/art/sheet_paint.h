/** Makes sprites of a sheet's frames. Each function fills a sprite, which after a fault owns nothing.
 */
#pragma once

#include "art/sheet.h"

/** A frame with all that decides its look. */
typedef struct Collage {
    const Sheet *sheet;
    const Clip *clip;
    const SheetFrame *frame;
    Color team;
    const Image *images[MOST_SHEET_LAYERS]; /**< NULL for a layer that does not show. */
} Collage;

/** It is cut down to what shows. */
bool sheet_paint_frame(Sprite *sprite, const Collage *collage, Fault *fault);

/** `tilt` is how much shorter the ground looks away from the viewer. */
bool sheet_paint_shadow(Sprite *sprite, const Sprite *figure, float tilt, Fault *fault);

/** With `head`, only the top of a picture that is tall enough to be of a figure. */
bool sheet_paint_portrait(Sprite *sprite, const Image *picture, bool head, int size, Fault *fault);
