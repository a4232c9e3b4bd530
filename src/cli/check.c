#include "cli/cli.h"

#include <stdlib.h>

static int check(const Arguments *arguments)
{
    return script_check(cli_mod_operand(arguments), NULL, cli_reporter()) ? EXIT_SUCCESS : EXIT_FAULT;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .usage = "[MOD]",
    .summary = "Load everything in a mod and report every fault",
    .details = "It prints nothing for a sound mod. Warnings leave the exit status at 0.",
    .most_operands = 1,
    .run = check,
};
