#include "cli/cli.h"

#include "soak/soak.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { OPTION_SEEDS, OPTION_LEVEL, OPTION_COMMANDS, OPTION_JOBS };
enum { DEFAULT_COMMANDS = 300, MAX_COMMANDS = 100000, MAX_EXPLAINED = 10 };

static bool read_options(const char *const *options, Soak *soak, Fault *fault)
{
    int64_t commands = DEFAULT_COMMANDS;
    const char *rest = options[OPTION_COMMANDS] ? cli_parse_integer(options[OPTION_COMMANDS], &commands) : "";
    if (!rest || *rest || commands < 1 || commands > MAX_COMMANDS) {
        return fault_set(fault, "--commands takes a number from 1 to %d", MAX_COMMANDS);
    }
    soak->commands = (int)commands;
    return cli_parse_seeds(options[OPTION_SEEDS] ? options[OPTION_SEEDS] : "1..50", &soak->first_seed,
                           &soak->last_seed, fault) &&
           cli_parse_jobs(options[OPTION_JOBS], &soak->jobs, fault);
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

static int report(const Soak *soak, FILE *out)
{
    size_t faults = soak->findings.count;
    for (size_t i = 0; i < faults && i < MAX_EXPLAINED; i++) {
        soak_explain(soak, &soak->findings.items[i], stderr, out);
    }
    fflush(out);
    for (size_t i = MAX_EXPLAINED; i < faults; i++) {
        fprintf(stderr, "%s\n", soak->findings.items[i].message);
    }
    // As comments, so that all of the output is a test file.
    int64_t commands = 0;
    for (size_t i = 0; i < soak->levels.count; i++) {
        const SoakLevel *each = &soak->levels.items[i];
        fprintf(out, "-- %s: %" PRId64 " game%s, %" PRId64 " command%s, %" PRId64 " failed\n",
                each->level->def.name, each->games, plural(each->games), each->commands,
                plural(each->commands), each->failures);
        commands += each->commands;
    }
    fprintf(out, "-- %zu fault%s found\n", faults, plural((int64_t)faults));
    if (!commands && !faults) {
        Fault fault;
        fault_set(&fault, "sortie soak: no unit ever had a turn, so nothing was tested");
        return cli_fail(&fault);
    }
    return faults ? EXIT_FAULT : EXIT_SUCCESS;
}

static int run_soak(const Arguments *arguments)
{
    Soak soak = {.mod = cli_mod_operand(arguments)};
    Fault fault;
    if (!read_options(arguments->options, &soak, &fault)) {
        return cli_wrong_call(arguments->subcommand, "%s", fault.text);
    }
    FILE *out = cli_divert_printing(&fault);
    if (!out) {
        return cli_fail(&fault);
    }
    soak.script = script_load(soak.mod, cli_reporter());
    int status = EXIT_FAULT;
    if (soak.script) {
        bool ran =
            soak_add_levels(&soak, arguments->options[OPTION_LEVEL], &fault) && soak_run(&soak, &fault);
        status = ran ? report(&soak, out) : cli_fail(&fault);
    }
    soak_free(&soak);
    script_free(soak.script);
    if (fclose(out) != 0) {
        fault_set(&fault, "sortie soak: cannot write to standard output: %s", strerror(errno));
        return cli_fail(&fault);
    }
    return status;
}

const Subcommand SOAK_COMMAND = {
    .name = "soak",
    .usage = "[MOD] [--seeds A..B] [--level L] [--commands N] [--jobs N]",
    .summary = "Play random commands, and shrink what goes wrong to a test",
    .details = "It checks the engine's invariants and the mod's, and that undo, reload and replay agree.",
    .most_operands = 1,
    .options = {[OPTION_SEEDS] = {"seeds", 0, "A..B", "One game a seed from each level; by default 1..50"},
                [OPTION_LEVEL] = {"level", 0, "L", "By default every level that needs no party to arrive"},
                [OPTION_COMMANDS] = {"commands", 0, "N", "The length of a game; by default 300"},
                [OPTION_JOBS] = {"jobs", 'j', "N", "How many threads; by default one for each core"}},
    .run = run_soak,
};
