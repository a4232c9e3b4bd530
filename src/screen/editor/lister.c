#include "screen/editor/lister.h"

#include "scene/stage.h"
#include "screen/editor/feedback.h"

#include <string.h>
#include <strings.h>

/** The document's own text goes with each edit. */
static const char *keep(Lister *lister, const char *text)
{
    const char *copy = arena_copy_text(&lister->swatches->text, text);
    lister->failed |= !copy;
    return copy ? copy : "";
}

void lister_add(Lister *lister, Swatch swatch)
{
    swatch.label = keep(lister, swatch.label);
    lister->failed |= !VEC_PUSH(&lister->swatches->list, swatch);
}

void lister_add_model(Lister *lister, const char *label, const char *model, Recipe recipe)
{
    lister_add(lister, (Swatch){.label = label,
                                .costume = prop_costume(&(Prop){.model = keep(lister, model)}),
                                .has_costume = true,
                                .recipe = recipe});
}

static void add_stand_in(Lister *lister, const TiledMarks *marks, uint32_t gid)
{
    Words label = words_capital(tr(marks->terrain));
    int depth = marks->depth ? marks->depth : strcasecmp(marks->terrain, "water") == 0;
    if (depth > 1) {
        words_add(&label, " ", "↓%d", depth);
    }
    if (marks->solid || marks->cost) {
        words_add(&label, " ", marks->solid ? "■" : "×%g", (double)marks->cost / GRID_PLAIN_COST);
    }
    for (size_t i = 0; i < lister->swatches->list.count; i++) {
        if (strcmp(lister->swatches->list.items[i].label, label.text) == 0 && !marks->height) {
            return;
        }
    }
    FloorSample floor = {
        keep(lister, marks->terrain), {.depth = (uint8_t)depth, .solid = marks->solid}, false};
    lister_add(lister, (Swatch){.label = label.text, .floor = floor, .recipe.gid = gid});
}

static bool is_clear(TiledSprite tile)
{
    for (int i = 0; tile.image && i < tile.part.width * tile.part.height; i++) {
        int y = tile.part.y + i / tile.part.width;
        if (tile.image->pixels[y * tile.image->width + tile.part.x + i % tile.part.width].a) {
            return false;
        }
    }
    return true;
}

static void add_pictures(Lister *lister, const TiledNumbered *numbered, uint32_t next_gid)
{
    const TiledTileset *tileset = numbered->tileset;
    for (int i = 0; tileset->sheet.path ? tiled_has_tile(tileset, i) : i < tileset->tile_count; i++) {
        int id = tileset->sheet.path ? i : tileset->tiles[i].id;
        uint32_t gid = numbered->first_gid + (uint32_t)id;
        if (gid < next_gid && tiled_has_tile(tileset, id) && !is_clear(tiled_sprite(tileset, id))) {
            lister_add(lister, (Swatch){.label = words_of("%d · %s", id, tileset->name).text,
                                        .tile = tiled_sprite(tileset, id),
                                        .recipe.gid = gid});
        }
    }
}

static bool is_stand_in(const TiledTileset *tileset)
{
    const TiledProperty *property = tiled_property(&tileset->properties, "stand_in");
    bool flag = false;
    return property && tiled_parse_flag(property->text, &flag) && flag;
}

void list_ground(Lister *lister)
{
    const Document *document = &lister->editor->workshop.document;
    const TiledNumbering *numbering = &lister->map->numbering;
    Swatches *swatches = lister->swatches;
    for (int set = 0; set < numbering->count; set++) {
        const TiledTileset *tileset = numbering->items[set].tileset;
        Fault fault;
        if (!is_stand_in(tileset) && !swatches->tiles &&
            !(swatches->tiles = tiled_load_all_tiles(document->folder, document->path.text, &fault))) {
            editor_notify(lister->editor, fault.text, true);
            break;
        }
        if (!is_stand_in(tileset) && set < swatches->tiles->numbering.count) {
            add_pictures(lister, &swatches->tiles->numbering.items[set],
                         set + 1 < numbering->count ? numbering->items[set + 1].first_gid : GID_NUMBER);
        }
        for (int i = 0; is_stand_in(tileset) && i < tileset->tile_count; i++) {
            if (tileset->tiles[i].marks.terrain && !tileset->tiles[i].marks.model) {
                add_stand_in(lister, &tileset->tiles[i].marks,
                             numbering->items[set].first_gid + (uint32_t)tileset->tiles[i].id);
            }
        }
    }
    lister_add(lister, (Swatch){.label = tr("Hole"), .sign = "∅", .ink = INK_BAD});
}

void list_walls(Lister *lister)
{
    const WallKinds *kinds = &lister->rules->walls;
    static const char *const STOCK_NAMES[] = {"", TEXT("Low wall"), TEXT("Tall wall"), TEXT("Window")};
    for (int i = WALL_LOW; i < kinds->count; i++) {
        int kind = i == WALL_LOW ? WALL_TALL : i == WALL_TALL ? WALL_LOW : i;
        if (wall_is_available(&lister->editor->workshop.document, (WallKind)kind)) {
            lister_add(lister,
                       (Swatch){.label = tr(kind < STOCK_WALL_COUNT ? STOCK_NAMES[kind] : kinds->names[kind]),
                                .number = kind});
        }
    }
    lister_add(lister, (Swatch){.label = tr("No wall"), .sign = "∅", .ink = INK_BAD, .number = WALL_NONE});
}

static bool offers_model(const Lister *lister, const char *model)
{
    for (size_t i = 0; i < lister->swatches->list.count; i++) {
        if (strcmp(lister->swatches->list.items[i].costume.model, model) == 0) {
            return true;
        }
    }
    return false;
}

/** The tilesets' props are painted as tiles. Any other model that does not walk is placed as an object. */
void list_props(Lister *lister)
{
    Art *art = lister->editor->art;
    Fault fault;
    for (int set = 0; set < lister->map->numbering.count; set++) {
        const TiledNumbered *numbered = &lister->map->numbering.items[set];
        for (const TiledTile *tile = numbered->tileset->tiles;
             tile < numbered->tileset->tiles + numbered->tileset->tile_count; tile++) {
            if (tile->marks.model && !offers_model(lister, tile->marks.model) &&
                art_check_model(art, tile->marks.model, &fault)) {
                lister_add_model(
                    lister, tile->marks.model, tile->marks.model,
                    (Recipe){.kind = THING_PROP, .gid = numbered->first_gid + (uint32_t)tile->id});
            }
        }
    }
    FileList names = {0};
    lister->failed |= !art_list_models(art, &lister->swatches->text, &names, &fault);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.paths[i];
        if (!offers_model(lister, name) && art_check_model(art, name, &fault) &&
            !art_model_has_pose(art, name, POSE_WALK) && !art_model_has_pose(art, name, POSE_ATTACK)) {
            lister_add_model(lister, name, name,
                             (Recipe){THING_PROP, 0, NULL, {{"model", name}, {"solid", "true"}}});
        }
    }
}
