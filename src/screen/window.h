/** SDL's window, and the small picture of the world that is enlarged to fill it. */
#pragma once

#include "screen/painter.h"

enum { WORLD_SCALE = 2 };

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Painter *painter;
    SDL_Texture *world;
    int width, height;
    int scale; /**< Pixels of the window to one of the world. */
    int world_width, world_height;
    bool unseen; /**< The video driver shows nothing, so there is no point in animating. */
} Window;

/** Opens a zeroed window. Close it even after a fault. */
bool window_open(Window *window, const char *title, Fault *fault);
void window_close(Window *window);

/** Takes up the window's present size. The world's picture is lost. */
bool window_fit(Window *window, Fault *fault);

bool window_paint_world(Window *window, const DrawList *list, Fault *fault);

/** Starts a frame with the world as it was last painted. */
void window_show_world(const Window *window);
