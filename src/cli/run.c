#include "cli/cli.h"

#include <limits.h>
#include <stdlib.h>

enum { OPTION_MOD };

static int run(const Arguments *arguments)
{
    const char *mod = arguments->options[OPTION_MOD];
    Script *script = mod ? script_load(mod, cli_reporter()) : script_new(cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    Fault fault;
    bool ran = script_run_file(script, arguments->operands[0], arguments->operands + 1,
                               arguments->operand_count - 1, &fault);
    script_free(script);
    return ran ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand RUN_COMMAND = {
    .name = "run",
    .usage = "SCRIPT.lua [--mod MOD] [ARGUMENT...]",
    .summary = "Run a Lua script with the whole API and no window",
    .details = "The script has `io`, `os` and `arg`, and no work budget. Without --mod it plays the shipped\n"
               "campaign, unless it makes definitions of its own.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {[OPTION_MOD] = {"mod", 0, "MOD", "Load this mod first"}},
    .run = run,
};
