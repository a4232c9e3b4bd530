/** Images as SDL's surfaces and textures. Each function gives NULL on a fault of SDL's. */
#pragma once

#include "content/image.h"

#include <SDL.h>

/** It borrows the pixels. */
SDL_Surface *surface_of(const Image *image);

/** In the format that the software renderer blends several times faster. */
SDL_Texture *texture_from(SDL_Renderer *renderer, const Image *image);
