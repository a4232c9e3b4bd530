#include "cli/cli.h"

#include "cli/sim_jobs.h"
#include "game/value_json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OPTION_LEVEL, OPTION_SEEDS, OPTION_JOBS, OPTION_JSON };
enum { MAX_JOBS = 1024 };

typedef struct Tally {
    const Rules *rules;
    const char *level;
    FILE *out;
    bool as_json;
    int64_t wins[MAX_TEAMS];
    int64_t battles, draws, failures;
    int64_t turns, actions;
} Tally;

static json_t *text_to_json(const char *text)
{
    return value_to_json(text ? (Value){.kind = VALUE_STRING, .size = (int)strlen(text), .bytes = text}
                              : (Value){0});
}

static bool print_row(const Tally *tally, const BattleResult *result)
{
    json_t *row = json_pack("{sI so so si si ss}", "seed", (json_int_t)result->seed, "level",
                            text_to_json(tally->level), "winner", text_to_json(result->winner), "turns",
                            result->turns, "actions", result->actions, "hash", result->hash.text);
    bool printed = row && json_dumpf(row, tally->out, JSON_COMPACT) == 0 && fputc('\n', tally->out) != EOF;
    json_decref(row);
    return printed;
}

static bool take_result(void *context, const BattleResult *result)
{
    Tally *tally = context;
    if (result->failed) {
        tally->failures++;
        fprintf(stderr, "%s\n(in the battle with seed %" PRId64 ")\n",
                result->failure ? result->failure : "out of memory", result->seed);
        return true;
    }
    tally->battles++;
    tally->turns += result->turns;
    tally->actions += result->actions;
    if (result->winner) {
        tally->wins[catalogue_find(&tally->rules->catalogue, DEF_TEAM, result->winner)->index]++;
    } else {
        tally->draws++;
    }
    return !tally->as_json || print_row(tally, result);
}

static void print_share(const Tally *tally, const char *name, int64_t count)
{
    fprintf(tally->out, "  %-12s %8" PRId64 "  %5.1f%%\n", name, count,
            100.0 * (double)count / (double)tally->battles);
}

static void print_summary(const Tally *tally, const Level *level)
{
    double battles = (double)tally->battles;
    fprintf(tally->out, "%s: %" PRId64 " battle%s, %.1f turns and %.1f actions on average\n", tally->level,
            tally->battles, tally->battles == 1 ? "" : "s", (double)tally->turns / battles,
            (double)tally->actions / battles);
    for (int team = 0; team < rules_count(tally->rules, DEF_TEAM); team++) {
        const Team *each = rules_def(tally->rules, DEF_TEAM, team);
        bool takes_part = tally->wins[team] > 0;
        for (int i = 0; i < level->units.count; i++) {
            takes_part |= level->units.items[i].team == each;
        }
        if (takes_part) {
            print_share(tally, each->def.name, tally->wins[team]);
        }
    }
    print_share(tally, "(drawn)", tally->draws);
}

static bool parse_seeds(const char *text, Simulation *simulation)
{
    const char *rest = cli_parse_integer(text, &simulation->first_seed);
    simulation->last_seed = simulation->first_seed;
    if (rest && strncmp(rest, "..", 2) == 0) {
        rest = cli_parse_integer(rest + 2, &simulation->last_seed);
    }
    return rest && !*rest && simulation->first_seed <= simulation->last_seed;
}

static bool simulate(Simulation *simulation, Tally *tally, Fault *fault)
{
    const Level *level = simulation->level ? script_level(simulation->script, simulation->level, fault)
                                           : script_first_battle(simulation->script, fault);
    if (!level) {
        return false;
    }
    tally->rules = script_rules(simulation->script);
    tally->level = simulation->level = level->def.name;
    if (!simulation_run(simulation, fault)) {
        return false;
    }
    if (!tally->as_json && tally->battles) {
        print_summary(tally, level);
    }
    if (fflush(tally->out) != 0 || ferror(tally->out)) {
        return fault_set(fault, "sortie sim: cannot write to standard output: %s", strerror(errno));
    }
    return !tally->failures || fault_set(fault, "sortie sim: %" PRId64 " of %" PRId64 " battles failed",
                                         tally->failures, tally->failures + tally->battles);
}

static int sim(const Arguments *arguments)
{
    const char *const *options = arguments->options;
    Tally tally = {.as_json = options[OPTION_JSON] != NULL};
    Simulation simulation = {.mod = cli_mod_operand(arguments),
                             .level = options[OPTION_LEVEL],
                             .take = take_result,
                             .context = &tally};
    if (!options[OPTION_SEEDS] || !parse_seeds(options[OPTION_SEEDS], &simulation)) {
        return cli_wrong_call(arguments->subcommand, "--seeds takes a rising range, such as 1..100");
    }
    int64_t jobs = sysconf(_SC_NPROCESSORS_ONLN);
    const char *rest = options[OPTION_JOBS] ? cli_parse_integer(options[OPTION_JOBS], &jobs) : "";
    if (!rest || *rest || jobs < 1 || jobs > MAX_JOBS) {
        return cli_wrong_call(arguments->subcommand, "--jobs takes a number from 1 to %d", MAX_JOBS);
    }
    simulation.jobs = (int)jobs;

    // What a mod prints goes to standard error, so that it cannot get among the rows.
    Fault fault;
    tally.out = fdopen(dup(STDOUT_FILENO), "w");
    if (!tally.out || dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        fault_set(&fault, "sortie sim: cannot write to standard output: %s", strerror(errno));
        return cli_fail(&fault);
    }
    simulation.script = script_load(simulation.mod, cli_reporter());
    int status = simulation.script ? EXIT_SUCCESS : EXIT_FAULT;
    if (simulation.script && !simulate(&simulation, &tally, &fault)) {
        status = cli_fail(&fault);
    }
    script_free(simulation.script);
    fclose(tally.out);
    return status;
}

const Subcommand SIM_COMMAND = {
    .name = "sim",
    .usage = "[MOD] [--level L] --seeds A..B [--jobs N] [--json]",
    .summary = "Play AI against AI, one battle a seed",
    .details = "The results are the same for any number of jobs.",
    .most_operands = 1,
    .options = {[OPTION_LEVEL] = {"level", 0, "L",
                                  "By default the start level, or the first battle if that has none"},
                [OPTION_SEEDS] = {"seeds", 0, "A..B", "The seeds to play, both ends included"},
                [OPTION_JOBS] = {"jobs", 'j', "N", "How many threads; by default one for each core"},
                [OPTION_JSON] = {"json", 0, NULL,
                                 "Print a line for each battle, in seed order, instead of totals"}},
    .run = sim,
};
