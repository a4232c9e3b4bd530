/** What each tool offers: the map's tiles, and what the mod defines. */
#include "screen/editor/editor.h"

#include "art/paint.h"
#include "scene/stage.h"

#include <string.h>
#include <strings.h>

typedef struct Lister {
    Editor *editor;
    Swatches *swatches;
    const Rules *rules;
    const TiledMap *map;
    bool failed;
} Lister;

void swatches_free(Swatches *swatches)
{
    VEC_FREE(&swatches->list);
    arena_free(&swatches->text);
    tiled_free(swatches->tiles);
}

const Swatch *editor_swatch(const Editor *editor)
{
    const Swatches *swatches = &editor->swatches;
    int count = (int)swatches->list.count;
    return count ? &swatches->list.items[int_min(swatches->picked[editor->tool], count - 1)] : NULL;
}

const Team *editor_team(const Editor *editor)
{
    const Rules *rules = script_rules(editor->workshop.script);
    return rules_def(rules, DEF_TEAM, editor->team % rules_count(rules, DEF_TEAM));
}

/** The document's own text goes with each edit. */
static const char *keep(Lister *lister, const char *text)
{
    const char *copy = arena_copy_text(&lister->swatches->text, text);
    lister->failed |= !copy;
    return copy ? copy : "";
}

static void add(Lister *lister, Swatch swatch)
{
    swatch.label = keep(lister, swatch.label);
    lister->failed |= !VEC_PUSH(&lister->swatches->list, swatch);
}

static void add_model(Lister *lister, const char *label, const char *model, Recipe recipe)
{
    add(lister, (Swatch){.label = label,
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
    add(lister, (Swatch){.label = label.text, .floor = floor, .recipe.gid = gid});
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
            add(lister, (Swatch){.label = words_of("%d · %s", id, tileset->name).text,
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

static void list_ground(Lister *lister)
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
    add(lister, (Swatch){.label = tr("Hole"), .sign = "∅", .ink = INK_BAD});
}

static void list_walls(Lister *lister)
{
    const WallKinds *kinds = &lister->rules->walls;
    static const char *const STOCK_NAMES[] = {"", TEXT("Low wall"), TEXT("Tall wall"), TEXT("Window")};
    for (int i = WALL_LOW; i < kinds->count; i++) {
        int kind = i == WALL_LOW ? WALL_TALL : i == WALL_TALL ? WALL_LOW : i;
        if (wall_is_available(&lister->editor->workshop.document, (WallKind)kind)) {
            add(lister,
                (Swatch){.label = tr(kind < STOCK_WALL_COUNT ? STOCK_NAMES[kind] : kinds->names[kind]),
                         .number = kind});
        }
    }
    add(lister, (Swatch){.label = tr("No wall"), .sign = "∅", .ink = INK_BAD, .number = WALL_NONE});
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
static void list_props(Lister *lister)
{
    Art *art = lister->editor->art;
    Fault fault;
    for (int set = 0; set < lister->map->numbering.count; set++) {
        const TiledNumbered *numbered = &lister->map->numbering.items[set];
        for (const TiledTile *tile = numbered->tileset->tiles;
             tile < numbered->tileset->tiles + numbered->tileset->tile_count; tile++) {
            if (tile->marks.model && !offers_model(lister, tile->marks.model) &&
                art_check_model(art, tile->marks.model, &fault)) {
                add_model(lister, tile->marks.model, tile->marks.model,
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
            add_model(lister, name, name,
                      (Recipe){THING_PROP, 0, NULL, {{"model", name}, {"solid", "true"}}});
        }
    }
}

static void add_defined(Lister *lister, const Def *def)
{
    Recipe recipe = {.properties = {{def->kind == DEF_ITEM    ? "item"
                                     : def->kind == DEF_LEVEL ? "to"
                                                              : "type",
                                     def->name}}};
    if (def->kind == DEF_UNIT) {
        recipe.kind = THING_UNIT;
        add(lister, (Swatch){.label = def->name,
                             .costume = scene_costume((const UnitType *)def, lister->rules->player),
                             .has_costume = true,
                             .recipe = recipe});
    } else if (def->kind == DEF_DOOR) {
        recipe.kind = THING_DOOR;
        add_model(lister, def->name, ((const DoorType *)def)->model ? ((const DoorType *)def)->model : "door",
                  recipe);
    } else if (def->kind == DEF_BODY) {
        recipe.kind = THING_BODY;
        add_model(lister, def->name, ((const BodyType *)def)->model, recipe);
    } else if (def->kind == DEF_SCENE) {
        add(lister,
            (Swatch){.label = def->name,
                     .sign = "❝",
                     .ink = thing_ink(&(Thing){.kind = THING_TRIGGER}),
                     .recipe = {THING_TRIGGER, 0, def->name, {{"team", "player"}, {"once", "true"}}}});
    } else if (def->kind == DEF_LEVEL) {
        recipe.kind = THING_EXIT;
        add(lister, (Swatch){.label = def->name,
                             .sign = "➜",
                             .ink = thing_ink(&(Thing){.kind = THING_EXIT}),
                             .recipe = recipe});
    } else {
        recipe.kind = THING_PICKUP;
        add_model(lister, def->name, pickup_sprite(def), recipe);
    }
}

static void list_defined(Lister *lister, DefKind kind)
{
    for (int i = 0; i < rules_count(lister->rules, kind); i++) {
        const Def *def = rules_def(lister->rules, kind, i);
        if (def->defined && def->fields && (!def->broken || kind == DEF_LEVEL) &&
            def != &lister->editor->workshop.level->def) {
            add_defined(lister, def);
        }
    }
}

static void list_lights(Lister *lister)
{
    static const struct {
        const char *label, *color, *radius;
    } LIGHTS[] = {{TEXT("Torch"), "#ffb060", "5"},  {TEXT("Candle"), "#ffd090", "2"},
                  {TEXT("Lamp"), "#ffffff", "7"},   {TEXT("Moonlight"), "#90b0ff", "9"},
                  {TEXT("Embers"), "#ff5030", "3"}, {TEXT("Witchlight"), "#70ffa0", "4"}};
    for (size_t i = 0; i < COUNT_OF(LIGHTS); i++) {
        Color ink = RGB(strtoul(LIGHTS[i].color + 1, NULL, 16));
        add(lister,
            (Swatch){.label = tr(LIGHTS[i].label),
                     .sign = "☀",
                     .ink = ink,
                     .recipe = {
                         THING_LIGHT, 0, NULL, {{"color", LIGHTS[i].color}, {"radius", LIGHTS[i].radius}}}});
    }
}

static void list_triggers(Lister *lister)
{
    const json_t *handlers = lister->editor->workshop.handlers;
    Color ink = thing_ink(&(Thing){.kind = THING_TRIGGER});
    for (size_t i = 0; i < json_array_size(handlers); i++) {
        const char *name = json_string_value(json_array_get(handlers, i));
        add(lister, (Swatch){.label = name,
                             .sign = "ƒ",
                             .ink = ink,
                             .recipe = {THING_TRIGGER, 0, name, {{"team", "player"}, {"once", "true"}}}});
    }
    list_defined(lister, DEF_SCENE);
    add(lister,
        (Swatch){.label = tr("New trigger"),
                 .sign = "+",
                 .ink = ink,
                 .recipe = {THING_TRIGGER, 0, "new_trigger", {{"team", "player"}, {"once", "true"}}}});
    add(lister, (Swatch){.label = tr("Platform"),
                         .sign = "⇅",
                         .ink = thing_ink(&(Thing){.kind = THING_PLATFORM}),
                         .recipe = {THING_PLATFORM, 0, "lift", {{"to_z", "6"}}}});
}

static void list_for(Lister *lister, Tool tool)
{
    switch (tool) {
    case TOOL_GROUND:
        list_ground(lister);
        break;
    case TOOL_HEIGHT:
        add(lister, (Swatch){.label = tr("Raise"), .sign = "▲", .ink = INK_GOOD, .number = RAISE_UP});
        add(lister, (Swatch){.label = tr("Lower"), .sign = "▼", .ink = INK_BAD, .number = RAISE_DOWN});
        add(lister, (Swatch){.label = tr("Flatten"), .sign = "▬", .ink = INK_GOLD, .number = RAISE_LEVEL});
        break;
    case TOOL_WALL:
        list_walls(lister);
        break;
    case TOOL_DOOR:
        add_model(lister, tr("Door"), "door", (Recipe){.kind = THING_DOOR});
        list_defined(lister, DEF_DOOR);
        break;
    case TOOL_PROP:
        list_props(lister);
        break;
    case TOOL_UNIT:
        list_defined(lister, DEF_UNIT);
        break;
    case TOOL_PICKUP:
        list_defined(lister, DEF_PICKUP);
        list_defined(lister, DEF_ITEM);
        list_defined(lister, DEF_BODY);
        break;
    case TOOL_LIGHT:
        list_lights(lister);
        break;
    case TOOL_TRIGGER:
        list_triggers(lister);
        break;
    case TOOL_EXIT:
        list_defined(lister, DEF_LEVEL);
        add(lister, (Swatch){.label = tr("Entry"),
                             .sign = "⚑",
                             .ink = thing_ink(&(Thing){.kind = THING_ENTRY}),
                             .recipe = {.kind = THING_ENTRY, .name = "entry"}});
        break;
    default:
        break;
    }
}

bool swatches_catch_up(Editor *editor)
{
    Swatches *swatches = &editor->swatches;
    const TiledMap *map = editor->workshop.document.map.document;
    editor->tool = map ? editor->tool : TOOL_SELECT;
    swatches->is_fresh &= swatches->tileset_count == (map ? map->numbering.count : 0);
    if (swatches->is_fresh && swatches->tool == editor->tool) {
        return true;
    }
    if (!swatches->is_fresh) {
        painter_forget(editor->view->window.painter);
        tiled_free(swatches->tiles);
        swatches->tiles = NULL;
    }
    swatches->list.count = 0;
    arena_free(&swatches->text);
    swatches->is_fresh = true;
    swatches->tool = editor->tool;
    swatches->tileset_count = map ? map->numbering.count : 0;
    Lister lister = {editor, swatches, script_rules(editor->workshop.script), map, false};
    if (map) {
        list_for(&lister, editor->tool);
    }
    return !lister.failed;
}
