#include "screen/files/thumbnail.h"

#include "base/numbers.h"
#include "screen/files/saves.h"

#include <stdio.h>

enum { SHOT_WIDTH = 2 * THUMBNAIL_WIDTH, SHOT_HEIGHT = 2 * THUMBNAIL_HEIGHT };

static bool shoot(const Window *window, Image *shot)
{
    SDL_Renderer *renderer = window->renderer;
    int width =
        int_min(SHOT_WIDTH, int_min(window->world_width, window->world_height * SHOT_WIDTH / SHOT_HEIGHT));
    int height = width * SHOT_HEIGHT / SHOT_WIDTH;
    SDL_Rect middle = {(window->world_width - width) / 2, (window->world_height - height) / 2, width, height};
    SDL_Texture *target = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                            SHOT_WIDTH, SHOT_HEIGHT);
    if (!target) {
        return false;
    }
    bool taken = SDL_SetRenderTarget(renderer, target) == 0 &&
                 SDL_RenderCopy(renderer, window->world, &middle, NULL) == 0 &&
                 SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, shot->pixels,
                                      SHOT_WIDTH * sizeof(Color)) == 0;
    SDL_SetRenderTarget(renderer, NULL);
    SDL_DestroyTexture(target);
    return taken;
}

static void halve(Image *shot)
{
    for (int y = 0; y < THUMBNAIL_HEIGHT; y++) {
        for (int x = 0; x < THUMBNAIL_WIDTH; x++) {
            const Color *upper = &shot->pixels[2 * y * SHOT_WIDTH + 2 * x];
            const Color *lower = upper + SHOT_WIDTH;
            shot->pixels[y * THUMBNAIL_WIDTH + x] =
                (Color){(upper[0].r + upper[1].r + lower[0].r + lower[1].r) / 4,
                        (upper[0].g + upper[1].g + lower[0].g + lower[1].g) / 4,
                        (upper[0].b + upper[1].b + lower[0].b + lower[1].b) / 4, 255};
        }
    }
    shot->width = THUMBNAIL_WIDTH;
    shot->height = THUMBNAIL_HEIGHT;
}

void thumbnail_write(const Window *window, const char *file)
{
    FilePath path = saves_picture_path(file);
    Fault ignored;
    Image shot = {0};
    remove(path.text);
    if (image_init(&shot, SHOT_WIDTH, SHOT_HEIGHT, &ignored) && shoot(window, &shot)) {
        halve(&shot);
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
    SDL_Texture *texture = read ? SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGBA32,
                                                    SDL_TEXTUREACCESS_STATIC, image.width, image.height)
                                : NULL;
    if (texture) {
        SDL_UpdateTexture(texture, NULL, image.pixels, image.width * (int)sizeof(Color));
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    }
    image_free(&image);
    folder_close(files);
    return texture;
}
