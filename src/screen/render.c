#include "screen/render.h"

#include "base/numbers.h"
#include "screen/painter.h"

/** Blending over a transparent target leaves colour multiplied by alpha. */
static void straighten_alpha(Image *image)
{
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        Color *color = &image->pixels[i];
        if (color->a > 0 && color->a < 255) {
            color->r = (uint8_t)int_min(255, (color->r * 255 + color->a / 2) / color->a);
            color->g = (uint8_t)int_min(255, (color->g * 255 + color->a / 2) / color->a);
            color->b = (uint8_t)int_min(255, (color->b * 255 + color->a / 2) / color->a);
        }
    }
}

bool render_list(const DrawList *list, Image *image, Fault *fault)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                           image->width * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    if (!renderer) {
        SDL_FreeSurface(surface);
        return fault_set(fault, "cannot draw in memory: %s", SDL_GetError());
    }
    Painter *painter = painter_new(renderer, fault);
    bool drawn = painter && painter_draw(painter, list, fault);
    SDL_RenderFlush(renderer);
    painter_free(painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    straighten_alpha(image);
    return drawn;
}
