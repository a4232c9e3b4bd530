#include "content/tiled/readers.h"

#include "base/numbers.h"

#include <math.h>

static const Color WHITE = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

static uint8_t scaled(uint8_t value, double share)
{
    return (uint8_t)lround(value * fmin(fmax(share, 0), 1));
}

static void read_look(Loader *loader, const Node *node, TiledLayer *layer)
{
    const TiledLayer *outer =
        layer->group ? layer->group : &(TiledLayer){.parallax = {1, 1}, .tint = WHITE, .visible = true};
    /* Before Tiled 0.15 an image layer was placed by x and y. */
    const Node *old_place = layer->kind == LAYER_IMAGE ? node : NULL;
    layer->offset.x =
        outer->offset.x + read_number(loader, node, "offsetx", read_number(loader, old_place, "x", 0));
    layer->offset.y =
        outer->offset.y + read_number(loader, node, "offsety", read_number(loader, old_place, "y", 0));
    layer->parallax.x = outer->parallax.x * read_number(loader, node, "parallaxx", 1);
    layer->parallax.y = outer->parallax.y * read_number(loader, node, "parallaxy", 1);
    layer->blend = (Blend)read_choice(loader, node, "mode", BLEND_NAMES);
    layer->visible = read_flag(loader, node, "visible", true) && outer->visible;
    Color tint = read_color(loader, node, "tintcolor", WHITE);
    double opacity = read_number(loader, node, "opacity", 1);
    layer->tint =
        (Color){scaled(outer->tint.r, tint.r / 255.0), scaled(outer->tint.g, tint.g / 255.0),
                scaled(outer->tint.b, tint.b / 255.0), scaled(outer->tint.a, tint.a / 255.0 * opacity)};
}

static void read_layer(Loader *loader, const Node *node, TiledLayerKind kind, const TiledLayer *group)
{
    static const char *const ORDERS[] = {"topdown", "index", NULL};
    TiledLayer *layer = LOADER_NEW(loader, TiledLayer, 1);
    if (!layer || !loader_need_memory(loader, VEC_PUSH(&loader->map->layers, layer))) {
        return;
    }
    *layer = (TiledLayer){
        .kind = kind, .place = place_of(node), .name = read_text(loader, node, "name", ""), .group = group};
    layer->properties = read_properties(loader, node, read_class(loader, node, false));
    read_look(loader, node, layer);
    switch (kind) {
    case LAYER_TILES:
        read_cells(loader, node, layer);
        break;
    case LAYER_OBJECTS:
        layer->top_down = read_choice(loader, node, "draworder", ORDERS) == 0;
        layer->objects = read_objects(loader, node, &loader->map->numbering);
        break;
    case LAYER_IMAGE:
        layer->image = read_image(loader, node);
        layer->repeats_x = read_flag(loader, node, "repeatx", false);
        layer->repeats_y = read_flag(loader, node, "repeaty", false);
        break;
    case LAYER_GROUP:
        read_layers(loader, node, layer);
        break;
    }
}

void read_layers(Loader *loader, const Node *owner, const TiledLayer *group)
{
    static const char *const ELEMENTS[] = {[LAYER_TILES] = "layer",
                                           [LAYER_OBJECTS] = "objectgroup",
                                           [LAYER_IMAGE] = "imagelayer",
                                           [LAYER_GROUP] = "group"};
    for (const Node *node = owner->first; node && !loader->failed; node = node->next) {
        for (size_t kind = 0; kind < COUNT_OF(ELEMENTS); kind++) {
            if (node_is(node, ELEMENTS[kind])) {
                read_layer(loader, node, (TiledLayerKind)kind, group);
            }
        }
    }
}
