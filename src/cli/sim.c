#include "cli/cli.h"

#include "balance/simulation.h"
#include "cli/sim_progress.h"
#include "cli/sim_totals.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    OPTION_LEVEL,
    OPTION_SEEDS,
    OPTION_JOBS,
    OPTION_JSON,
    OPTION_AI,
    OPTION_SET,
    OPTION_VAR,
    OPTION_VARIANT,
    OPTION_EXPLAIN,
    OPTION_PROFILE
};

/** The signal that asked for a stop, or 0. */
static atomic_int interrupt;

typedef struct Run {
    Simulation simulation;
    Variant variant;
    Arena tweaked;
    FILE *out;
    int write_error;
    Progress progress;
    Totals totals;
    Profile profile;
    int64_t failures;
    Fault last_failure;
} Run;

static void note_interrupt(int signal_number)
{
    interrupt = signal_number;
}

static void handle_interrupts(void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static void tell_failure(Run *run, const Played *played)
{
    const char *text = played->failure ? played->failure : "out of memory";
    progress_clear(&run->progress);
    if (strcmp(text, run->last_failure.text) == 0) {
        fprintf(stderr, "(and in the battle with seed %" PRId64 ")\n", played->result.seed);
    } else {
        fprintf(stderr, "%s\n(in the battle with seed %" PRId64 ")\n", text, played->result.seed);
        fault_set(&run->last_failure, "%s", text);
    }
    run->failures++;
}

static bool flush(Run *run)
{
    if ((fflush(run->out) != 0 || ferror(run->out)) && !run->write_error) {
        run->write_error = errno;
    }
    return !run->write_error;
}

/** Each row is flushed, so that even a kill loses none that was handed over. */
static bool take_battle(void *context, const Played *played)
{
    Run *run = context;
    if (played->commentary) {
        progress_clear(&run->progress);
        // Rows are for programs, so nothing may come between them.
        fputs(played->commentary, run->simulation.wants_rows ? stderr : run->out);
    }
    if (played->failed) {
        tell_failure(run, played);
    } else {
        totals_add(&run->totals, &played->result);
    }
    progress_show(&run->progress, (double)(run->totals.battles + run->failures));
    if (played->row) {
        fprintf(run->out, "%s\n", played->row);
    }
    return flush(run);
}

static bool read_options(const Arguments *arguments, Run *run, Fault *fault)
{
    const char *const *options = arguments->options;
    if (!cli_parse_seeds(options[OPTION_SEEDS], &run->simulation.first_seed, &run->simulation.last_seed,
                         fault) ||
        !cli_parse_jobs(options[OPTION_JOBS], &run->simulation.jobs, fault)) {
        return false;
    }
    run->variant.name = options[OPTION_VARIANT];
    if (run->variant.name && !*run->variant.name) {
        return fault_set(fault, "--variant takes a name");
    }
    for (size_t i = 0; i < arguments->given.count; i++) {
        GivenOption given = arguments->given.items[i];
        if ((given.option == OPTION_AI && !variant_add_ai(&run->variant, given.value, fault)) ||
            (given.option == OPTION_VAR && !variant_add_var(&run->variant, given.value, fault)) ||
            (given.option == OPTION_SET && !variant_add_stat(&run->variant, given.value, fault))) {
            return false;
        }
    }
    return variant_finish(&run->variant, fault);
}

static bool simulate(Run *run, const Level *level, Fault *fault)
{
    Simulation *simulation = &run->simulation;
    for (size_t i = 0; i < run->variant.tweaks.count; i++) {
        if (!tweak_reaches_level(&run->variant.tweaks.items[i], level, fault)) {
            fprintf(stderr, "%s\n", fault->text);
        }
    }
    handle_interrupts(note_interrupt);
    // Rows that scroll past on the terminal are their own progress.
    if (!simulation->wants_rows || !isatty(fileno(run->out))) {
        run->progress =
            progress_start((double)((uint64_t)simulation->last_seed - (uint64_t)simulation->first_seed) + 1);
    }
    simulation->level = level->def.name;
    bool ran = simulation_run(simulation, fault);
    progress_clear(&run->progress);
    if (!simulation->wants_rows && run->totals.battles) {
        totals_print(&run->totals, script_rules(simulation->script), level, &run->variant, run->out);
    }
    if (simulation->profile && flush(run)) {
        profile_write(simulation->profile, writer_to_terminal(true));
    }
    if (!flush(run)) {
        return fault_set(fault, "sortie sim: cannot write to standard output: %s",
                         strerror(run->write_error));
    }
    return ran && (!run->failures || fault_set(fault, "sortie sim: %" PRId64 " of %" PRId64 " battles failed",
                                               run->failures, run->failures + run->totals.battles));
}

static int load_and_simulate(const Arguments *arguments, Run *run)
{
    Fault fault;
    if (!read_options(arguments, run, &fault)) {
        return cli_wrong_call(arguments->subcommand, "%s", fault.text);
    }
    run->out = cli_divert_printing(&fault);
    if (!run->out) {
        return cli_fail(&fault);
    }
    Script *script = run->simulation.script = script_load(run->simulation.mod, cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    if (!variant_apply(&run->variant, script_rules(script), &run->tweaked, &fault)) {
        return cli_fail(&fault);
    }
    const char *name = arguments->options[OPTION_LEVEL];
    const Level *level = name ? script_level(script, name, &fault) : script_first_battle(script, &fault);
    return level && simulate(run, level, &fault) ? EXIT_SUCCESS : cli_fail(&fault);
}

static int sim(const Arguments *arguments)
{
    Run run = {.simulation = {.mod = cli_mod_operand(arguments),
                              .variant = &run.variant,
                              .wants_rows = arguments->options[OPTION_JSON] != NULL,
                              .wants_commentary = arguments->options[OPTION_EXPLAIN] != NULL,
                              .profile = arguments->options[OPTION_PROFILE] ? &run.profile : NULL,
                              .interrupt = &interrupt,
                              .take = take_battle,
                              .context = &run}};
    int status = load_and_simulate(arguments, &run);
    script_free(run.simulation.script);
    profile_free(&run.profile);
    arena_free(&run.tweaked);
    variant_free(&run.variant);
    if (run.out) {
        fclose(run.out);
    }
    if (interrupt) {
        fprintf(stderr, "sortie sim: interrupted after %" PRId64 " battles\n",
                run.totals.battles + run.failures);
        // Dying of the signal is what tells a shell to stop its loop too.
        handle_interrupts(SIG_DFL);
        raise(interrupt);
    }
    return status;
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .usage = "[MOD] [--level L] --seeds A..B [--jobs N] [--json] [--ai TEAM=AI]... [--set TYPE.STAT=N]... "
             "[--var NAME=VALUE]... [--variant NAME] [--explain] [--profile]",
    .summary = "Play AI against AI, one battle a seed",
    .details =
        "The results are the same for any number of jobs. `sortie report` makes a page of --json's rows.",
    .most_operands = 1,
    .options =
        {[OPTION_LEVEL] = {"level", 0, "L",
                           "By default the start level, or the first battle if that has none"},
         [OPTION_SEEDS] = {"seeds", 0, "A..B", "The seeds to play, both ends included"},
         [OPTION_JOBS] = {"jobs", 'j', "N", "How many threads; by default one for each core"},
         [OPTION_JSON] = {"json", 0, NULL, "Print a line for each battle, in seed order, instead of totals"},
         [OPTION_EXPLAIN] = {"explain", 0, NULL,
                             "Print each command with its AI's reasons; with --json, to standard error"},
         [OPTION_PROFILE] = {"profile", 0, NULL, "List the slowest handlers afterwards, on standard error"},
         [OPTION_AI] = {"ai", 0, "TEAM=AI", "Have that AI play all of the team's units"},
         [OPTION_SET] = {"set", 0, "TYPE.STAT=N", "Replace a stat of a unit type"},
         [OPTION_VAR] = {"var", 0, "NAME=VALUE", "Replace one of the vars that the campaign starts with"},
         [OPTION_VARIANT] =
             {"variant", 0, "NAME",
              "What reports call this run; by default its --ai, --set and --var, or \"base\""}},
    .run = sim,
};
