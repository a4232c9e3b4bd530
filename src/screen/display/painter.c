#include "screen/display/painter.h"

typedef struct KnownImage {
    const Image *image;
    SDL_Texture *texture;
} KnownImage;

struct Painter {
    SDL_Renderer *renderer;
    VEC(KnownImage) known;
};

static bool drawing_fault(Fault *fault)
{
    return fault_set(fault, "cannot draw: %s", SDL_GetError());
}

Painter *painter_new(SDL_Renderer *renderer, Fault *fault)
{
    Painter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        fault_out_of_memory(fault);
        return NULL;
    }
    painter->renderer = renderer;
    return painter;
}

void painter_forget(Painter *painter)
{
    while (painter->known.count > 0) {
        SDL_DestroyTexture(painter->known.items[--painter->known.count].texture);
    }
}

void painter_free(Painter *painter)
{
    if (painter) {
        painter_forget(painter);
        VEC_FREE(&painter->known);
        free(painter);
    }
}

bool painter_fill(const Painter *painter, Rect rect, Color color, Fault *fault)
{
    SDL_SetRenderDrawBlendMode(painter->renderer, color.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, color.r, color.g, color.b, color.a);
    return rect_is_empty(rect) ||
           SDL_RenderFillRect(painter->renderer, &(SDL_Rect){rect.x, rect.y, rect.width, rect.height}) == 0 ||
           drawing_fault(fault);
}

SDL_Texture *texture_from(SDL_Renderer *renderer, const Image *image)
{
    SDL_Surface *given =
        SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                           image->width * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *converted = given ? SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_Texture *texture = converted ? SDL_CreateTextureFromSurface(renderer, converted) : NULL;
    SDL_FreeSurface(converted);
    SDL_FreeSurface(given);
    return texture;
}

bool painter_show_part(Painter *painter, const Image *image, Rect part, Rect rect, Fault *fault)
{
    size_t index = 0;
    while (index < painter->known.count && painter->known.items[index].image != image) {
        index++;
    }
    if (index == painter->known.count) {
        if (!VEC_RESERVE(&painter->known, index + 1)) {
            return fault_out_of_memory(fault);
        }
        SDL_Texture *texture = texture_from(painter->renderer, image);
        if (!texture) {
            return drawing_fault(fault);
        }
        painter->known.items[painter->known.count++] = (KnownImage){image, texture};
    }
    return SDL_RenderCopy(painter->renderer, painter->known.items[index].texture,
                          &(SDL_Rect){part.x, part.y, part.width, part.height},
                          &(SDL_Rect){rect.x, rect.y, rect.width, rect.height}) == 0 ||
           drawing_fault(fault);
}

bool painter_show(Painter *painter, const Image *image, Rect rect, Fault *fault)
{
    return painter_show_part(painter, image, (Rect){0, 0, image->width, image->height}, rect, fault);
}
