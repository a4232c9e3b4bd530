/** SDL's window, and the small picture of the world that is enlarged to fill it. */
#pragma once

#include "scene/draw_list.h"

#include <SDL.h>

enum { WORLD_SCALE = 2 };

/** The HUD fits this many logical pixels, and text grows no further than leaves them. */
enum { LEAST_HUD_WIDTH = 640, LEAST_HUD_HEIGHT = 360 };

/**
 * There are four kinds of pixel: the display's, SDL's points in which it reports the mouse, the logical
 * pixels of the HUD, and the world's.
 */
typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *world;
    Image picture;                 /**< The world as it was last painted. */
    int width, height;             /**< In logical pixels. */
    int pixel_width, pixel_height; /**< In the display's. */
    float density;                 /**< Pixels of the display to a point. */
    float enlargement; /**< How much larger than usual a dense display or a large window wants all things. */
    int text_percent;
    float hud_scale; /**< Pixels of the display to a logical one. */
    int scale;       /**< Pixels of the display to one of the world. */
    int zoom;        /**< The steps that the player has added to the scale. */
    float cell_zoom; /**< The scene's zoom when the scale was last fitted to it. */
    int world_width, world_height;
    bool unseen; /**< The video driver shows nothing, so there is no point in animating. */
} Window;

/** Opens a zeroed window. Close it even after a fault. */
bool window_open(Window *window, const char *title, Fault *fault);
void window_close(Window *window);

/** Takes up the window's present size. The world's picture is lost. */
bool window_fit(Window *window, Fault *fault);

/** From 75 to 200. It changes the logical size, and leaves the world alone. */
void window_scale_text(Window *window, int percent);

/** Takes the whole desktop or gives it back. SDL then reports the new size as an event. */
void window_set_full_screen(const Window *window, bool on);

/** The logical pixel at a position that SDL reports, and the way back. */
Pixel window_from_point(const Window *window, int x, int y);
Pixel window_to_point(const Window *window, Pixel logical);

/** The world's pixel under a logical one, and the way back. */
Pixel window_to_world(const Window *window, Pixel logical);
Pixel window_from_world(const Window *window, Pixel world);

/** A logical rectangle on the display. Those that touch still do. */
Rect window_pixels(const Window *window, Rect logical);

bool window_paint_world(Window *window, const DrawList *list, Fault *fault);

/** Starts a frame with the world as it was last painted. */
void window_show_world(const Window *window);
