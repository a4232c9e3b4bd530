/** Text, rounded boxes and pictures, each rendered once and kept while it is in use. Sizes are in logical
 * pixels. */
#pragma once

#include "content/image.h"
#include "scene/draw_list.h"
#include "screen/display/fonts.h"

typedef struct Style {
    Font font;
    Color color;
    int width; /**< The most that the text may take; 0 for any. */
    int lines; /**< With more than 1 it wraps, and is cut after so many. Otherwise it ends in an ellipsis. */
} Style;

typedef struct BoxLook {
    Color fill, edge;
    int radius;
} BoxLook;

typedef struct Stamp {
    SDL_Texture *texture; /**< NULL for nothing to draw. Good until the next stamp is asked for. */
    int width, height;
    int pixel_width, pixel_height; /**< The texture's. */
} Stamp;

typedef struct Stamps Stamps;

/** Opens the system's DejaVu Sans. The renderer must outlive the result. */
Stamps *stamps_new(SDL_Renderer *renderer, Fault *fault);

/** Accepts NULL. */
void stamps_free(Stamps *stamps);

/** Drops every texture. Call it when images that were stamped are freed, or the renderer has been reset. */
void stamps_forget(Stamps *stamps);

/** Renders from now on with so many pixels of the display to a logical one. */
void stamps_scale(Stamps *stamps, float scale);

/** As fonts_use. */
bool stamps_use_fonts(Stamps *stamps, FontFile regular, FontFile bold);

/** Measures one line without rendering it. */
int stamps_text_width(const Stamps *stamps, Font font, const char *text);

bool stamp_text(Stamps *stamps, Style style, const char *text, Stamp *stamp, Fault *fault);

/** This size is in pixels of the display, so that the box fills its rectangle exactly. */
bool stamp_box(Stamps *stamps, BoxLook look, int width, int height, Stamp *stamp, Fault *fault);

/** A part of an image, which is known by its address, scaled to so many pixels of the display. */
bool stamp_image(Stamps *stamps, const Image *image, Rect part, int width, int height, Stamp *stamp,
                 Fault *fault);
