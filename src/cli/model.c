#include "cli/cli.h"

#include "art/contact_sheet.h"
#include "base/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <strings.h>

enum { OPTION_OUTPUT, OPTION_MOD, OPTION_FACING, OPTION_BRIEF, OPTION_LARGE, OPTION_ZOOM };
enum { USUAL_ZOOM = 2, MOST_ZOOM = 8 };

static bool parse_facing(const char *text, Heading *heading)
{
    static const char *const POINTS[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    *heading = ALL_HEADINGS;
    for (Heading i = 0; text && i < (Heading)COUNT_OF(POINTS); i++) {
        *heading = strcasecmp(text, POINTS[i]) == 0 ? i : *heading;
    }
    return !text || *heading != ALL_HEADINGS;
}

static bool write_sheet(const Script *script, ContactSheet sheet, const char *path, Fault *fault)
{
    Arena arena = {0};
    Image image = {0};
    Art *art = script_new_art(script, fault);
    bool written = art && (sheet.models.count || art_list_models(art, &arena, &sheet.models, fault)) &&
                   contact_sheet_draw(art, &sheet, &image, fault) && image_save_png(&image, path, fault);
    image_free(&image);
    art_free(art);
    arena_free(&arena);
    return written;
}

static int show_models(const Arguments *arguments)
{
    const char *const *options = arguments->options;
    if (!options[OPTION_OUTPUT]) {
        return cli_wrong_call(arguments->subcommand, "-o must name the picture to write");
    }
    int64_t zoom = USUAL_ZOOM;
    const char *rest = options[OPTION_ZOOM] ? cli_parse_integer(options[OPTION_ZOOM], &zoom) : "";
    if (!rest || *rest || zoom < 1 || zoom > MOST_ZOOM) {
        return cli_wrong_call(arguments->subcommand, "--zoom takes a number from 1 to %d", MOST_ZOOM);
    }
    ContactSheet sheet = {.models = {(const char **)arguments->operands, arguments->operand_count},
                          .brief = options[OPTION_BRIEF] || !arguments->operand_count,
                          .scale = options[OPTION_LARGE] ? 2 : 1,
                          .zoom = (int)zoom};
    if (!parse_facing(options[OPTION_FACING], &sheet.heading)) {
        return cli_wrong_call(arguments->subcommand, "--facing takes n, ne, e, se, s, sw, w or nw");
    }
    Script *script = script_load(options[OPTION_MOD], cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    Fault fault;
    int status = write_sheet(script, sheet, options[OPTION_OUTPUT], &fault) ? EXIT_SUCCESS : cli_fail(&fault);
    script_free(script);
    return status;
}

const Subcommand MODEL_COMMAND = {
    .name = "model",
    .usage = "[NAME...] -o OUT.png [--mod MOD] [--facing F] [--brief] [--large] [--zoom N]",
    .summary = "Draw a contact sheet of a model's poses and facings",
    .details = "Each pose has a column for each frame, and a row for each facing from north, clockwise.\n"
               "Without a name, every model is shown in brief.",
    .most_operands = INT_MAX,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "OUT.png", "The picture to write"},
                [OPTION_MOD] = {"mod", 0, "MOD", "The mod whose models come before the shipped ones"},
                [OPTION_FACING] = {"facing", 0, "F", "Only one facing: n, ne, e, se, s, sw, w or nw"},
                [OPTION_BRIEF] = {"brief", 0, NULL, "Only the portrait, the front and the back"},
                [OPTION_LARGE] = {"large", 0, NULL, "At the size of a 2x2 unit"},
                [OPTION_ZOOM] = {"zoom", 0, "N", "Enlarge N times; by default 2"}},
    .run = show_models,
};
