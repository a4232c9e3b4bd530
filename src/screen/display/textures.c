#include "screen/display/textures.h"

SDL_Surface *surface_of(const Image *image)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 32,
                                              image->width * (int)sizeof(Color), SDL_PIXELFORMAT_RGBA32);
}

SDL_Texture *texture_from(SDL_Renderer *renderer, const Image *image)
{
    SDL_Surface *given = surface_of(image);
    SDL_Surface *converted = given ? SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_Texture *texture = converted ? SDL_CreateTextureFromSurface(renderer, converted) : NULL;
    SDL_FreeSurface(converted);
    SDL_FreeSurface(given);
    return texture;
}
