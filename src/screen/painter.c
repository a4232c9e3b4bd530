#include "screen/painter.h"

#include "base/numbers.h"

#include <string.h>
#include <xxhash.h>

enum { FIRST_SLOT_COUNT = 1024 };

/** Past this many pixels in textures, the next frame starts afresh. */
#define MOST_CACHED_PIXELS ((size_t)160 << 20)

/**
 * A picture with its flips and colour worked in, because the software renderer is several times slower at
 * anything but a plain copy. It is hashed and compared as bytes, so it has no padding.
 */
typedef struct Variant {
    const Image *image;
    Rect part;
    Color tint;
    uint32_t flips;
} Variant;

typedef struct Slot {
    Variant variant;
    SDL_Texture *texture; /**< NULL in a free slot. */
} Slot;

struct Painter {
    SDL_Renderer *renderer;
    Slot *slots; /**< Open addressing, at most half full. */
    size_t slot_count;
    size_t used;
    size_t pixels;
};

static bool drawing_fault(Fault *fault)
{
    return fault_set(fault, "cannot draw: %s", SDL_GetError());
}

static Slot *find_slot(const Painter *painter, const Variant *variant)
{
    for (size_t index = XXH3_64bits(variant, sizeof *variant);; index++) {
        Slot *slot = &painter->slots[index & (painter->slot_count - 1)];
        if (!slot->texture || memcmp(&slot->variant, variant, sizeof *variant) == 0) {
            return slot;
        }
    }
}

static bool add_slots(Painter *painter, Fault *fault)
{
    Painter old = *painter;
    size_t count = old.slot_count ? old.slot_count * 2 : FIRST_SLOT_COUNT;
    Slot *slots = calloc(count, sizeof *slots);
    if (!slots) {
        return fault_out_of_memory(fault);
    }
    painter->slots = slots;
    painter->slot_count = count;
    for (size_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i].texture) {
            *find_slot(painter, &old.slots[i].variant) = old.slots[i];
        }
    }
    free(old.slots);
    return true;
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
    for (size_t i = 0; i < painter->slot_count; i++) {
        if (painter->slots[i].texture) {
            SDL_DestroyTexture(painter->slots[i].texture);
            painter->slots[i].texture = NULL;
        }
    }
    painter->used = painter->pixels = 0;
}

void painter_free(Painter *painter)
{
    if (painter) {
        painter_forget(painter);
        free(painter->slots);
        free(painter);
    }
}

static SDL_Texture *bake(Painter *painter, const Variant *variant, Fault *fault)
{
    Rect part = variant->part;
    bool turned = variant->flips & FLIP_DIAGONAL;
    DrawItem item = {
        .image = variant->image,
        .from = part,
        .to = {0, 0, turned ? part.height : part.width, turned ? part.width : part.height},
        .flips = (uint8_t)variant->flips,
    };
    int width = item.to.width;
    int height = item.to.height;
    uint32_t *pixels = malloc(sizeof *pixels * width * height);
    if (!pixels) {
        fault_out_of_memory(fault);
        return NULL;
    }
    Color tint = variant->tint;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Color color = draw_item_sample(&item, x, y);
            pixels[y * width + x] = (uint32_t)color.a << 24 | color.r * tint.r / 255 << 16 |
                                    color.g * tint.g / 255 << 8 | color.b * tint.b / 255;
        }
    }
    SDL_Texture *texture = SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
        painter->pixels += (size_t)width * height;
    } else {
        drawing_fault(fault);
    }
    free(pixels);
    return texture;
}

static SDL_Texture *texture_of(Painter *painter, const Variant *variant, Fault *fault)
{
    if (painter->used * 2 >= painter->slot_count && !add_slots(painter, fault)) {
        return NULL;
    }
    Slot *slot = find_slot(painter, variant);
    if (!slot->texture) {
        *slot = (Slot){*variant, bake(painter, variant, fault)};
        painter->used += slot->texture != NULL;
    }
    return slot->texture;
}

static SDL_Rect sdl_rect(Rect rect)
{
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static bool paint_fill(const Painter *painter, const DrawItem *item, Fault *fault)
{
    SDL_Rect to = sdl_rect(item->to);
    Color tint = item->tint;
    SDL_SetRenderDrawBlendMode(painter->renderer, tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(painter->renderer, tint.r, tint.g, tint.b, tint.a);
    return SDL_RenderFillRect(painter->renderer, &to) == 0 || drawing_fault(fault);
}

static bool paint_image(Painter *painter, const DrawItem *item, Fault *fault)
{
    Variant variant = {item->image, {0, 0, item->image->width, item->image->height}, item->tint, item->flips};
    variant.tint.a = 255;
    SDL_Rect from = sdl_rect(item->from);
    /* A sprite is one texture however it is cut up, but a tile of a large sheet is a texture of its own. */
    if (item->flips || int_max(variant.part.width, variant.part.height) > 256) {
        bool turned = item->flips & FLIP_DIAGONAL;
        variant.part = item->from;
        from = (SDL_Rect){0, 0, turned ? from.h : from.w, turned ? from.w : from.h};
    }
    SDL_Texture *texture = texture_of(painter, &variant, fault);
    if (!texture) {
        return false;
    }
    SDL_SetTextureAlphaMod(texture, item->tint.a);
    SDL_Rect to = sdl_rect(item->to);
    int status = item->degrees == 0 ? SDL_RenderCopy(painter->renderer, texture, &from, &to)
                                    : SDL_RenderCopyEx(painter->renderer, texture, &from, &to, item->degrees,
                                                       NULL, SDL_FLIP_NONE);
    return status == 0 || drawing_fault(fault);
}

bool painter_draw(Painter *painter, const DrawList *list, Fault *fault)
{
    if (painter->pixels > MOST_CACHED_PIXELS) {
        painter_forget(painter);
    }
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (rect_is_empty(item->to) || (item->image && rect_is_empty(item->from))) {
            continue;
        }
        if (!(item->image ? paint_image(painter, item, fault) : paint_fill(painter, item, fault))) {
            return false;
        }
    }
    return true;
}
