/** Draws a DrawList through an SDL renderer, in a window or in memory. */
#pragma once

#include "scene/draw_list.h"

#include <SDL.h>

typedef struct Painter Painter;

/** The renderer must outlive the painter. */
Painter *painter_new(SDL_Renderer *renderer, Fault *fault);

/** Accepts NULL. */
void painter_free(Painter *painter);

/** Draws over the renderer's target. Each image becomes a texture once, and is then known by its address. */
bool painter_draw(Painter *painter, const DrawList *list, Fault *fault);

/** Drops every texture. Call it when images that were drawn are freed, or the renderer has been reset. */
void painter_forget(Painter *painter);
