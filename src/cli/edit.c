#include "cli/cli.h"

#include "edit/export.h"
#include "screen/screen.h"

#include <stdlib.h>

enum { OPTION_LEVEL, OPTION_NEW, OPTION_EXPORT, OPTION_OUTPUT };

static bool export(const Arguments *arguments, Fault *advice, Fault *fault)
{
    Workshop workshop = {0};
    bool exported =
        workshop_open(&workshop, cli_mod_operand(arguments), arguments->options[OPTION_LEVEL], fault) &&
        export_level(&workshop, arguments->options[OPTION_OUTPUT], advice, fault);
    workshop_close(&workshop);
    return exported;
}

static int write_map(const Arguments *arguments)
{
    const char *const *given = arguments->options;
    const char *output = given[OPTION_OUTPUT];
    if (output && !file_path_ends_in(output, ".tmx") && !file_path_ends_in(output, ".tmj")) {
        return cli_wrong_call(arguments->subcommand, "the name of a Tiled map ends in .tmx or .tmj");
    }
    if (given[OPTION_NEW] && (given[OPTION_LEVEL] || given[OPTION_EXPORT])) {
        return cli_wrong_call(arguments->subcommand, "--new goes with neither --level nor --export");
    }
    if (given[OPTION_NEW] && !arguments->operand_count) {
        return cli_wrong_call(arguments->subcommand, "name the mod for the new map");
    }
    Fault advice;
    Fault fault;
    bool written = given[OPTION_NEW] ? export_new_map(cli_mod_operand(arguments), given[OPTION_NEW], output,
                                                      &advice, &fault)
                                     : export(arguments, &advice, &fault);
    if (!written) {
        return cli_fail(&fault);
    }
    printf("Wrote the map and its tileset. To use them:\n%s\n", advice.text);
    return EXIT_SUCCESS;
}

static int edit(const Arguments *arguments)
{
    if (arguments->options[OPTION_NEW] || arguments->options[OPTION_EXPORT]) {
        return write_map(arguments);
    }
    if (arguments->options[OPTION_OUTPUT]) {
        return cli_wrong_call(arguments->subcommand, "-o goes with --export or --new");
    }
    Fault fault;
    bool edited = screen_take_over(arguments->command_line, &fault) &&
                  screen_edit(cli_mod_operand(arguments), arguments->options[OPTION_LEVEL], &fault);
    return edited ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand EDIT_COMMAND = {
    .name = "edit",
    .usage = "[MOD] [--level L] [--export | --new L] [-o MAP.tmx]",
    .summary = "Edit a level's Tiled map, as the game draws it",
    .details =
        "Paint ground, heights and walls, place things, and play from any cell. Each button's tip names its "
        "key. A map that is written in Lua is exported first, which needs no window.",
    .most_operands = 1,
    .options = {[OPTION_LEVEL] = {"level", 0, "L", "By default the start level"},
                [OPTION_NEW] = {"new", 0, "L", "Write a blank Tiled map for a new level"},
                [OPTION_EXPORT] = {"export", 0, NULL, "Write a level that is written in Lua as a Tiled map"},
                [OPTION_OUTPUT] = {"output", 'o', "FILE",
                                   "For --export and --new; by default maps/L.tmx in the mod"}},
    .run = edit,
};
