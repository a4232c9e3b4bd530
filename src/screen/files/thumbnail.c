#include "screen/files/thumbnail.h"

#include "base/numbers.h"
#include "screen/display/textures.h"
#include "screen/files/saves.h"

#include <stdio.h>

enum { SHOT_WIDTH = 2 * THUMBNAIL_WIDTH, SHOT_HEIGHT = 2 * THUMBNAIL_HEIGHT };

static bool shoot(const Image *world, const Image *shot)
{
    int width = int_min(SHOT_WIDTH, int_min(world->width, world->height * SHOT_WIDTH / SHOT_HEIGHT));
    int height = width * SHOT_HEIGHT / SHOT_WIDTH;
    SDL_Rect middle = {(world->width - width) / 2, (world->height - height) / 2, width, height};
    SDL_Surface *from = surface_of(world);
    SDL_Surface *to = surface_of(shot);
    bool taken = from && to && SDL_SoftStretchLinear(from, &middle, to, NULL) == 0;
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
    return taken;
}

void thumbnail_write(const Window *window, const char *file)
{
    FilePath path = saves_picture_path(file);
    Fault ignored;
    Image shot = {0};
    remove(path.text);
    if (image_init(&shot, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, &ignored) && shoot(&window->picture, &shot)) {
        image_save_png(&shot, path.text, &ignored);
    }
    image_free(&shot);
}

SDL_Texture *thumbnail_read(const Window *window, const char *file)
{
    Fault ignored;
    Image image = {0};
    Folder *files = folder_open_anywhere(&ignored);
    bool read = files && image_load(&image, files, saves_picture_path(file).text, &ignored);
    SDL_Texture *texture = read ? texture_from(window->renderer, &image) : NULL;
    if (texture) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    }
    image_free(&image);
    folder_close(files);
    return texture;
}
