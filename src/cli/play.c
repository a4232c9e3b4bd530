#include "cli/cli.h"

#include "screen/screen.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum { OPTION_LEVEL, OPTION_SEED, OPTION_LOAD, OPTION_AUTOPLAY, OPTION_NO_RELOAD };

/** Short enough to type again. */
static int64_t fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (now.tv_sec ^ now.tv_nsec) % 1000000000;
}

static bool open_window(Script *script, const char *level, PlayOptions options, Fault *fault)
{
    if (!options.save && (level || options.autoplay)) {
        options.level = level ? script_level(script, level, fault) : script_first_battle(script, fault);
        if (!options.level) {
            return false;
        }
    }
    PlayResult result;
    if (!screen_play(script, &options, &result, fault)) {
        return false;
    }
    if (result.finished) {
        printf("seed %" PRId64 "; %s%s; hash %s\n", result.seed, result.winner ? "winner " : "drawn",
               result.winner ? result.winner->def.name : "", result.hash.text);
    }
    return true;
}

static int play(const Arguments *arguments)
{
    const char *const *given = arguments->options;
    PlayOptions options = {.seed = fresh_seed(),
                           .seed_is_fixed = given[OPTION_SEED] != NULL,
                           .save = given[OPTION_LOAD],
                           .autoplay = given[OPTION_AUTOPLAY] != NULL,
                           .reloads = !given[OPTION_NO_RELOAD] && !given[OPTION_AUTOPLAY]};
    Fault fault;
    if (!cli_parse_start(given[OPTION_LEVEL], given[OPTION_SEED], options.save, &options.seed, &fault)) {
        return cli_wrong_call(arguments->subcommand, "%s", fault.text);
    }
    if (!screen_take_over(arguments->command_line, &fault)) {
        return cli_fail(&fault);
    }
    Script *script = script_load(cli_mod_operand(arguments), cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    bool played = open_window(script, given[OPTION_LEVEL], options, &fault);
    script_free(script);
    return played ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand PLAY_COMMAND = {
    .name = "play",
    .usage = "[MOD] [--level L] [--seed N] [--load SAVE] [--autoplay] [--no-reload]",
    .summary = "Play in a window",
    .details = "Without --level it opens the title. Click to move and to attack, Space ends a turn, and "
               "Escape opens the menu. F12 opens the console, and F8 the inspector.",
    .most_operands = 1,
    .options = {[OPTION_LEVEL] = {"level", 0, "L", "Go straight into this level"},
                [OPTION_SEED] = {"seed", 0, "N", "For the dice; by default a random one"},
                [OPTION_LOAD] = {"load", 0, "SAVE", "Go on from a saved game"},
                [OPTION_AUTOPLAY] = {"autoplay", 0, NULL,
                                     "Show the battle that `sim` plays, and print its hash"},
                [OPTION_NO_RELOAD] = {"no-reload", 0, NULL,
                                      "Do not take up the mod's files as they are saved"}},
    .run = play,
};
