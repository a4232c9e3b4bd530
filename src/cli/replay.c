#include "cli/cli.h"

#include "cli/test.h"
#include "screen/screen.h"

#include <stdlib.h>
#include <string.h>

enum { OPTION_WATCH, OPTION_MOD };

static bool verify(Script *script, const Replay *replay, Fault *fault)
{
    Game *game = script_start_replay(script, replay, fault);
    bool same = game != NULL;
    for (int i = 0; same && i < replay_length(replay); i++) {
        same = replay_run(replay, i, game, fault);
    }
    GameHash hash;
    same = same && game_hash(game, &hash, fault);
    if (same) {
        printf("%d commands verified; hash %s\n", replay_length(replay), hash.text);
    }
    script_close_game(script, game);
    return same;
}

static bool play_back(const Arguments *arguments, const FileData *file, const Replay *replay, Fault *fault)
{
    ModStamp recorded = replay_mod(replay);
    const char *path = arguments->options[OPTION_MOD] ? arguments->options[OPTION_MOD] : recorded.path;
    Script *script = script_load(path, cli_reporter());
    bool played = false;
    if (!script || strcmp(script_mod(script).name, recorded.name) != 0) {
        fault_set(fault, "this is a replay of the mod \"%s\" %s; say where that is with --mod", recorded.name,
                  recorded.version);
    } else if (test_define_for_replay(script, file->bytes, file->size, fault)) {
        played = (arguments->options[OPTION_WATCH] ? screen_watch_replay : verify)(script, replay, fault);
    }
    script_free(script);
    return played;
}

static int replay_file(const Arguments *arguments)
{
    Fault fault;
    FileData file;
    if ((arguments->options[OPTION_WATCH] && !screen_take_over(arguments->command_line, &fault)) ||
        !file_read_text(arguments->operands[0], &file, &fault)) {
        return cli_fail(&fault);
    }
    Replay *replay = replay_open(file.bytes, file.size, &fault);
    bool played = replay && play_back(arguments, &file, replay, &fault);
    replay_free(replay);
    file_data_free(&file);
    if (!played) {
        fault_prefix(&fault, "%s: ", arguments->operands[0]);
    }
    return played ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand REPLAY_COMMAND = {
    .name = "replay",
    .usage = "FILE [--watch] [--mod MOD]",
    .summary = "Verify a recording, or show it",
    .details = "It names the first command that ends in another state than was recorded.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {[OPTION_WATCH] = {"watch", 0, NULL, "Show it in a window"},
                [OPTION_MOD] = {"mod", 0, "MOD", "Where the mod is, if not where it was when recorded"}},
    .run = replay_file,
};
