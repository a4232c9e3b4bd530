#include "screen/editor/swatches.h"

#include "art/paint.h"
#include "scene/stage.h"
#include "screen/editor/lister.h"
#include "screen/editor/panels.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

static void add_defined(Lister *lister, const Def *def)
{
    Recipe recipe = {.properties = {{def->kind == DEF_ITEM    ? "item"
                                     : def->kind == DEF_LEVEL ? "to"
                                                              : "type",
                                     def->name}}};
    if (def->kind == DEF_UNIT) {
        recipe.kind = THING_UNIT;
        lister_add(lister, (Swatch){.label = def->name,
                                    .costume = scene_costume((const UnitType *)def, lister->rules->player),
                                    .has_costume = true,
                                    .recipe = recipe});
    } else if (def->kind == DEF_DOOR) {
        recipe.kind = THING_DOOR;
        lister_add_model(lister, def->name,
                         ((const DoorType *)def)->model ? ((const DoorType *)def)->model : "door", recipe);
    } else if (def->kind == DEF_BODY) {
        recipe.kind = THING_BODY;
        lister_add_model(lister, def->name, ((const BodyType *)def)->model, recipe);
    } else if (def->kind == DEF_SCENE) {
        lister_add(lister,
                   (Swatch){.label = def->name,
                            .sign = "❝",
                            .ink = thing_ink(&(Thing){.kind = THING_TRIGGER}),
                            .recipe = {THING_TRIGGER, 0, def->name, {{"team", "player"}, {"once", "true"}}}});
    } else if (def->kind == DEF_LEVEL) {
        recipe.kind = THING_EXIT;
        lister_add(lister, (Swatch){.label = def->name,
                                    .sign = "➜",
                                    .ink = thing_ink(&(Thing){.kind = THING_EXIT}),
                                    .recipe = recipe});
    } else {
        recipe.kind = THING_PICKUP;
        lister_add_model(lister, def->name, pickup_sprite(def), recipe);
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
        lister_add(
            lister,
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
        lister_add(lister,
                   (Swatch){.label = name,
                            .sign = "ƒ",
                            .ink = ink,
                            .recipe = {THING_TRIGGER, 0, name, {{"team", "player"}, {"once", "true"}}}});
    }
    list_defined(lister, DEF_SCENE);
    lister_add(lister,
               (Swatch){.label = tr("New trigger"),
                        .sign = "+",
                        .ink = ink,
                        .recipe = {THING_TRIGGER, 0, "new_trigger", {{"team", "player"}, {"once", "true"}}}});
    lister_add(lister, (Swatch){.label = tr("Platform"),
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
        lister_add(lister, (Swatch){.label = tr("Raise"), .sign = "▲", .ink = INK_GOOD, .number = RAISE_UP});
        lister_add(lister, (Swatch){.label = tr("Lower"), .sign = "▼", .ink = INK_BAD, .number = RAISE_DOWN});
        lister_add(lister,
                   (Swatch){.label = tr("Flatten"), .sign = "▬", .ink = INK_GOLD, .number = RAISE_LEVEL});
        break;
    case TOOL_WALL:
        list_walls(lister);
        break;
    case TOOL_DOOR:
        lister_add_model(lister, tr("Door"), "door", (Recipe){.kind = THING_DOOR});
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
        lister_add(lister, (Swatch){.label = tr("Entry"),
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
        stamps_forget(editor->view->ui.stamps);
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
