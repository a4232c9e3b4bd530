/** Draws the HUD's plain rectangles and pictures through an SDL renderer. */
#pragma once

#include "scene/draw_list.h"

#include <SDL.h>

typedef struct Painter Painter;

/** The renderer must outlive the painter. */
Painter *painter_new(SDL_Renderer *renderer, Fault *fault);

/** Accepts NULL. */
void painter_free(Painter *painter);

bool painter_fill(const Painter *painter, Rect rect, Color color, Fault *fault);

/** Each image becomes a texture once, and is then known by its address. */
bool painter_show(Painter *painter, const Image *image, Rect rect, Fault *fault);
bool painter_show_part(Painter *painter, const Image *image, Rect part, Rect rect, Fault *fault);

/** In the format that the software renderer blends several times faster. NULL on a fault of SDL's. */
SDL_Texture *texture_from(SDL_Renderer *renderer, const Image *image);

/** Drops every texture. Call it when images that were shown are freed, or the renderer has been reset. */
void painter_forget(Painter *painter);
