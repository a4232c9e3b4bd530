#include "cli/cli.h"

#include <stdlib.h>

enum { OPTION_TYPES };

static int print_api(const Arguments *arguments)
{
    (arguments->options[OPTION_TYPES] ? script_write_types : script_write_reference)(stdout);
    return EXIT_SUCCESS;
}

const Subcommand API_COMMAND = {
    .name = "api",
    .usage = "[--types]",
    .summary = "Print the reference of the Lua API",
    .options = {[OPTION_TYPES] = {"types", 0, NULL,
                                  "As annotations for the Lua language server, not as Markdown"}},
    .run = print_api,
};
