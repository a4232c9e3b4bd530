#include "content/tiled/marks.h"

#include "base/names.h"
#include "content/tiled/tile_rules.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const MARK_NAMES[MARK_COUNT] = {"terrain", "height", "solid",        "depth",
                                                   "floor",   "model",  "cells_x",      "cells_y",
                                                   "facing",  "cost",   "passes_light", "passes_shots"};

typedef struct Owner {
    char text[128];
} Owner;

static bool parse_whole(const char *text, int least, int most, int *value, Fault *fault)
{
    double number = 0;
    if (!tiled_parse_number(text, &number) || number != floor(number) || number < least || number > most) {
        return fault_set(fault, "must be a whole number from %d to %d, not \"%.40s\"", least, most, text);
    }
    *value = (int)number;
    return true;
}

static bool parse_cost(const char *text, int *cost, Fault *fault)
{
    double factor = 0;
    if (!tiled_parse_number(text, &factor) || factor * GRID_PLAIN_COST < 1 ||
        factor * GRID_PLAIN_COST > GRID_MAX_COST) {
        return fault_set(fault, "must be a number from 0.001 to %d, not \"%.40s\"",
                         GRID_MAX_COST / GRID_PLAIN_COST, text);
    }
    *cost = (int)lround(factor * GRID_PLAIN_COST);
    return true;
}

static bool parse_side(const char *text, Side *side, Fault *fault)
{
    NearestName nearest = nearest_name_to(text);
    for (int i = 0; i < SIDE_COUNT; i++) {
        if (strcasecmp(text, SIDE_NAMES[i]) == 0) {
            *side = (Side)i;
            return true;
        }
        nearest_name_offer(&nearest, SIDE_NAMES[i]);
    }
    fault_set(fault, "must be north, east, south or west, not \"%.40s\"", text);
    return fault_suggest(fault, &nearest);
}

static bool parse_mark(Mark mark, const char *text, TiledMarks *marks, Fault *fault)
{
    marks->stated |= 1U << mark;
    switch (mark) {
    case MARK_HEIGHT:
        return parse_whole(text, -GRID_MAX_Z, GRID_MAX_Z, &marks->height, fault);
    case MARK_SOLID:
        return tiled_parse_flag(text, &marks->solid) ||
               fault_set(fault, "must be true or false, not \"%.40s\"", text);
    case MARK_DEPTH:
        return parse_whole(text, 0, UINT8_MAX, &marks->depth, fault);
    case MARK_FLOOR:
        return parse_whole(text, 0, GRID_MAX_STOREYS - 1, &marks->storey, fault);
    case MARK_CELLS_X:
        return parse_whole(text, 1, MAX_PROP_SIDE, &marks->cells_x, fault);
    case MARK_CELLS_Y:
        return parse_whole(text, 1, MAX_PROP_SIDE, &marks->cells_y, fault);
    case MARK_COST:
        return parse_cost(text, &marks->cost, fault);
    case MARK_PASSES_LIGHT:
        return parse_whole(text, 0, 100, &marks->light, fault);
    case MARK_PASSES_SHOTS:
        return parse_whole(text, 0, 100, &marks->shots, fault);
    case MARK_FACING:
        return parse_side(text, &marks->facing, fault);
    default:
        *(mark == MARK_MODEL ? &marks->model : &marks->terrain) = text;
        return true;
    }
}

Mark marks_find(const char *name)
{
    int mark = 0;
    while (mark < MARK_COUNT && strcasecmp(name, MARK_NAMES[mark]) != 0) {
        mark++;
    }
    return (Mark)mark;
}

/** Any property is allowed, so only a name one slip away from a known one is worth a warning. */
static bool warn_of_slip(TiledMap *map, const TiledProperty *property, const Owner *owner)
{
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        if (strcmp(property->name, MARK_NAMES[mark]) == 0) {
            return true;
        }
    }
    NearestName nearest = nearest_name_to(property->name);
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        nearest_name_offer(&nearest, MARK_NAMES[mark]);
    }
    if (!nearest.best || nearest.distance != 1) {
        return true;
    }
    Fault warning;
    fault_at(&warning, property->place.file, property->place.line,
             "warning: %s: the property \"%s\" has no effect", owner->text, property->name);
    fault_suggest(&warning, &nearest);
    const char *text = arena_copy_text(&map->arena, warning.text);
    return text && VEC_PUSH(&map->warnings, text);
}

/** Reads the marks in the set `wanted`. Returns the last property that is wrong, or NULL. */
static const TiledProperty *parse_marks(TiledMap *map, const TiledProperties *properties, unsigned wanted,
                                        TiledMarks *marks, Fault *fault)
{
    const TiledProperty *wrong = NULL;
    for (int mark = 0; mark < MARK_COUNT; mark++) {
        const TiledProperty *property =
            wanted >> mark & 1 ? tiled_property(properties, MARK_NAMES[mark]) : NULL;
        if (!property || !property->text[0]) {
            continue;
        }
        const char *text = arena_copy_text(&map->arena, property->text);
        marks->unreadable &= ~(1U << mark);
        if (!(text ? parse_mark((Mark)mark, text, marks, fault) : fault_out_of_memory(fault))) {
            fault_prefix(fault, "%s ", property->name);
            marks->unreadable |= 1U << mark;
            wrong = property;
        }
    }
    return wrong;
}

bool marks_replace(TiledMap *map, const TiledProperties *properties, TiledMarks *marks, Fault *fault)
{
    return !parse_marks(map, properties, ~0U, marks, fault);
}

typedef bool Visit(TiledMap *map, const TiledProperties *properties, const Owner *owner, TiledMarks *marks,
                   Fault *fault);

static bool read_marks(TiledMap *map, const TiledProperties *properties, const Owner *owner,
                       TiledMarks *marks, Fault *fault)
{
    marks_replace(map, properties, marks, fault);
    for (int i = 0; i < properties->count; i++) {
        if (!warn_of_slip(map, &properties->items[i], owner)) {
            return fault_out_of_memory(fault);
        }
    }
    return true;
}

static bool refuse_unreadable(TiledMap *map, const TiledProperties *properties, const Owner *owner,
                              TiledMarks *marks, Fault *fault)
{
    Fault cause;
    const TiledProperty *wrong = parse_marks(map, properties, marks->unreadable, marks, &cause);
    return !wrong || fault_at(fault, wrong->place.file, wrong->place.line, "%s: %s", owner->text, cause.text);
}

static bool visit_all(TiledMap *map, Visit *visit, Fault *fault)
{
    Owner owner;
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const TiledTileset *tileset = map->tilesets.items[i];
        for (int index = 0; tileset->used && index < tileset->tile_count; index++) {
            TiledTile *tile = &tileset->tiles[index];
            snprintf(owner.text, sizeof owner.text, "tile %d", tile->id);
            if (!visit(map, &tile->properties, &owner, &tile->marks, fault)) {
                return false;
            }
        }
    }
    for (size_t i = 0; i < map->layers.count; i++) {
        TiledLayer *layer = map->layers.items[i];
        snprintf(owner.text, sizeof owner.text, "layer \"%.80s\"", layer->name);
        if (!visit(map, &layer->properties, &owner, &layer->marks, fault)) {
            return false;
        }
    }
    return true;
}

bool marks_read(TiledMap *map, const MapOptions *options, Fault *fault)
{
    if (!visit_all(map, read_marks, fault)) {
        return false;
    }
    for (int i = 0; i < options->rule_count; i++) {
        if (!tile_rule_apply(map, &options->rules[i], fault)) {
            return fault_prefix(fault, "tiles[%d]: %s: ", i + 1, map->file);
        }
    }
    if (!visit_all(map, refuse_unreadable, fault)) {
        return false;
    }
    for (size_t i = 0; i < map->layers.count; i++) {
        TiledLayer *layer = map->layers.items[i];
        if (layer->group) {
            layer->marks = marks_within(&layer->marks, &layer->group->marks);
        }
    }
    return true;
}

TiledMarks marks_within(const TiledMarks *inner, const TiledMarks *outer)
{
    return (TiledMarks){
        .stated = inner->stated | outer->stated,
        .terrain = (marks_state(inner, MARK_TERRAIN) ? inner : outer)->terrain,
        .model = (marks_state(inner, MARK_MODEL) ? inner : outer)->model,
        .height = inner->height + outer->height,
        .depth = (marks_state(inner, MARK_DEPTH) ? inner : outer)->depth,
        .storey = (marks_state(inner, MARK_FLOOR) ? inner : outer)->storey,
        .cells_x = (marks_state(inner, MARK_CELLS_X) ? inner : outer)->cells_x,
        .cells_y = (marks_state(inner, MARK_CELLS_Y) ? inner : outer)->cells_y,
        .cost = (marks_state(inner, MARK_COST) ? inner : outer)->cost,
        .solid = (marks_state(inner, MARK_SOLID) ? inner : outer)->solid,
        .light = (marks_state(inner, MARK_PASSES_LIGHT) ? inner : outer)->light,
        .shots = (marks_state(inner, MARK_PASSES_SHOTS) ? inner : outer)->shots,
        .facing = (marks_state(inner, MARK_FACING) ? inner : outer)->facing,
    };
}
