/** Small pictures of the world, which lie beside saves and replays. */
#pragma once

#include "screen/display/window.h"

enum { THUMBNAIL_WIDTH = 256, THUMBNAIL_HEIGHT = 144 };

/** Writes the middle of the world as it was last painted. If it cannot, the file is left with no picture. */
void thumbnail_write(const Window *window, const char *file);

/** NULL where the file has no picture that can be read. */
SDL_Texture *thumbnail_read(const Window *window, const char *file);
