#include "cli/cli.h"

#include "base/numbers.h"
#include "scene/render.h"
#include "script/define/panels.h"

#include <stdio.h>
#include <stdlib.h>

enum { OPTION_OUTPUT, OPTION_LEVEL, OPTION_SORTED, OPTION_STOREYS, OPTION_DEBUG, OPTION_FOG };

static bool names_a_map(const char *path)
{
    static const char *const SUFFIXES[] = {".tmx", ".tmj", ".xml", ".json"};
    for (size_t i = 0; path && i < COUNT_OF(SUFFIXES); i++) {
        if (file_path_ends_in(path, SUFFIXES[i])) {
            return true;
        }
    }
    return false;
}

static bool draw_in_layers(const Folder *files, const char *path, Image *image, Fault *fault)
{
    TiledMap *map = tiled_load(files, path, fault);
    bool drawn = map && render_tiled(map, image, fault);
    tiled_free(map);
    return drawn;
}

static bool draw_sorted(const Folder *files, const char *path, RenderOptions options, Image *image,
                        Fault *fault)
{
    Map map = {0};
    Folder *assets = folder_open_engine("assets", fault);
    bool drawn = assets && map_load_tiled(&map, files, path, fault);
    for (size_t i = 0; i < map.warnings.count; i++) {
        fprintf(stderr, "%s\n", map.warnings.items[i]);
    }
    options.folders = (const Folder *[]){assets};
    options.folder_count = 1;
    if (drawn && !render_map(&map, &options, image, fault)) {
        // A map with its own tiles names its file itself.
        drawn = !map.picture && fault_prefix(fault, "%s: ", path);
    }
    map_free(&map);
    folder_close(assets);
    return drawn;
}

static bool draw_map(const char *path, bool sorted, RenderOptions options, Image *image, Fault *fault)
{
    Folder *files = folder_open_anywhere(fault);
    bool drawn =
        files && (sorted || options.debug || options.storeys ? draw_sorted(files, path, options, image, fault)
                                                             : draw_in_layers(files, path, image, fault));
    folder_close(files);
    return drawn;
}

typedef VEC(Sign) Signs;

static bool gather_signs(Game *game, Signs *signs, Fault *fault)
{
    const Rules *rules = game->world.rules;
    PanelRows rows = {0};
    bool gathered = true;
    for (int i = 0; gathered && i < rules_count(rules, DEF_PANEL); i++) {
        const Panel *panel = rules_def(rules, DEF_PANEL, i);
        gathered = !panel->marks || panel_ask(panel, game, NULL, &rows, fault);
        for (int j = 0; gathered && panel->marks && j < rows.marks.count; j++) {
            gathered = VEC_PUSH(signs, rows.marks.items[j].sign) || fault_out_of_memory(fault);
        }
    }
    arena_free(&rows.arena);
    return gathered;
}

static bool draw_level(Script *script, const char *name, RenderOptions options, Image *image, Fault *fault)
{
    const Level *level = script_level(script, name, fault);
    Game *game = level ? script_start_game(script, level, 1, fault) : NULL;
    if (!game) {
        return false;
    }
    options.folders = script_asset_folders(script, &options.folder_count);
    const Def *def = &level->def;
    Signs signs = {0};
    bool drawn = gather_signs(game, &signs, fault);
    options.signs = signs.items;
    options.sign_count = signs.count;
    drawn = drawn &&
            (render_battle(game->battle, &options, image, fault) ||
             fault_prefix(fault, "%s:%d: level \"%s\": ", def->origin.file, def->origin.line, def->name));
    VEC_FREE(&signs);
    script_close_game(script, game);
    return drawn;
}

static int render(const Arguments *arguments)
{
    const char *const *options = arguments->options;
    const char *source = cli_mod_operand(arguments);
    bool is_map = names_a_map(source);
    if (!options[OPTION_OUTPUT]) {
        return cli_wrong_call(arguments->subcommand, "-o must name the picture to write");
    }
    if (is_map && options[OPTION_LEVEL]) {
        return cli_wrong_call(arguments->subcommand, "--level is for a mod, and %s is a map", source);
    }
    int64_t storeys = 0;
    const char *rest = options[OPTION_STOREYS] ? cli_parse_integer(options[OPTION_STOREYS], &storeys) : NULL;
    if (options[OPTION_STOREYS] && (!rest || *rest || storeys < 1 || storeys > GRID_MAX_STOREYS)) {
        return cli_wrong_call(arguments->subcommand, "--storeys takes a number from 1 to %d",
                              GRID_MAX_STOREYS);
    }
    RenderOptions shown = {
        .storeys = (int)storeys, .debug = options[OPTION_DEBUG] != NULL, .fog = options[OPTION_FOG] != NULL};
    Script *script = is_map ? NULL : script_load(source, cli_reporter());
    if (!is_map && !script) {
        return EXIT_FAULT;
    }
    Fault fault;
    Image image = {0};
    bool drawn = is_map ? draw_map(source, options[OPTION_SORTED] != NULL, shown, &image, &fault)
                        : draw_level(script, options[OPTION_LEVEL], shown, &image, &fault);
    int status =
        drawn && image_save_png(&image, options[OPTION_OUTPUT], &fault) ? EXIT_SUCCESS : cli_fail(&fault);
    image_free(&image);
    script_free(script);
    return status;
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .usage = "[MAP_OR_MOD] -o OUT.png [--level L] [--sorted] [--storeys N] [--debug] [--fog]",
    .summary = "Draw a level or a Tiled map, with no display",
    .details = "A level is drawn whole, with its units. A .tmx or .tmj map is drawn as Tiled draws it.",
    .most_operands = 1,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "OUT.png", "The picture to write"},
                [OPTION_LEVEL] = {"level", 0, "L", "By default the mod's start level"},
                [OPTION_SORTED] = {"sorted", 0, NULL,
                                   "Draw a map as the game does, instead of layer by layer"},
                [OPTION_STOREYS] = {"storeys", 0, "N", "Show only the lowest N storeys"},
                [OPTION_DEBUG] = {"debug", 0, NULL, "Show walls, heights, islands, boxes, regions and sight"},
                [OPTION_FOG] = {"fog", 0, NULL, "Show a level with fog as the player's team sees it"}},
    .run = render,
};
