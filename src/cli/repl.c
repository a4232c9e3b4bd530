#include "cli/cli.h"

#include "base/utf8.h"
#include "cli/terminal.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { OPTION_LEVEL, OPTION_SEED, OPTION_LOAD };

/** A signal handler has no argument to be given this by. */
static Console *evaluating;

static void interrupt(int signal_number)
{
    (void)signal_number;
    console_interrupt(evaluating);
}

static void enter(Repl *repl, const char *line)
{
    char *text = strndup(line, strcspn(line, "\r\n"));
    ConsoleNews news =
        text ? console_enter(repl->console, repl->game, text, true) : (ConsoleNews){.failed = true};
    free(text);
    if (news.started) {
        script_close_game(repl->script, repl->game);
        repl->game = news.started;
    }
    repl->has_failed |= news.failed;
    repl->is_over = news.quits;
}

void repl_enter(Repl *repl, const char *line)
{
    struct sigaction before;
    evaluating = repl->console;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART}, &before);
    enter(repl, line);
    sigaction(SIGINT, &before, NULL);
}

static int read_pipe(Repl *repl)
{
    char *line = NULL;
    size_t room = 0;
    while (!repl->is_over && getline(&line, &room, stdin) >= 0) {
        enter(repl, line + byte_order_mark_length(line));
    }
    free(line);
    if (console_is_continuing(repl->console)) {
        fputs("console: the input ends in the middle of a statement\n", stderr);
        return EXIT_FAULT;
    }
    return repl->has_failed ? EXIT_FAULT : EXIT_SUCCESS;
}

static int converse(Repl *repl, const char *const *given, int64_t seed, bool at_terminal)
{
    Fault fault;
    repl->console = console_new(repl->script, writer_to_terminal(false), &fault);
    if (repl->console && given[OPTION_LOAD]) {
        repl->game = script_restore_file(repl->script, given[OPTION_LOAD], &fault);
    } else if (repl->console) {
        const Level *level = script_level(repl->script, given[OPTION_LEVEL], &fault);
        repl->game = level ? script_start_game(repl->script, level, seed, &fault) : NULL;
    }
    if (!repl->game) {
        return cli_fail(&fault);
    }
    if (!at_terminal) {
        return read_pipe(repl);
    }
    printf("`game` is in the level \"%s\" of %s. Tab completes, :help says more, and Ctrl+D leaves.\n",
           repl->game->battle->level->def.name, script_mod(repl->script).name);
    return terminal_converse(repl, &fault) ? EXIT_SUCCESS : cli_fail(&fault);
}

static int run_repl(const Arguments *arguments)
{
    const char *const *given = arguments->options;
    int64_t seed = 1;
    Fault fault;
    if (!cli_parse_start(given[OPTION_LEVEL], given[OPTION_SEED], given[OPTION_LOAD], &seed, &fault)) {
        return cli_wrong_call(arguments->subcommand, "%s", fault.text);
    }
    bool at_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (at_terminal && !terminal_take_over(arguments->command_line, &fault)) {
        return cli_fail(&fault);
    }
    Repl repl = {.script = script_load(cli_mod_operand(arguments), cli_reporter())};
    if (!repl.script) {
        return EXIT_FAULT;
    }
    int status = converse(&repl, given, seed, at_terminal);
    console_free(repl.console);
    script_close_game(repl.script, repl.game);
    script_free(repl.script);
    return status;
}

const Subcommand REPL_COMMAND = {
    .name = "repl",
    .usage = "[MOD] [--level L] [--seed N] [--load SAVE]",
    .summary = "Try Lua on a game in progress, and inspect it",
    .details =
        "`game` is the game, and :help lists the inspector's commands. From a pipe it shows no prompts, "
        "and the status is 1 if a line failed.",
    .most_operands = 1,
    .options = {[OPTION_LEVEL] = {"level", 0, "L", "By default the start level"},
                [OPTION_SEED] = {"seed", 0, "N", "For the dice; by default 1"},
                [OPTION_LOAD] = {"load", 0, "SAVE", "Go on from a saved game"}},
    .run = run_repl,
};
