#include "cli/cli.h"

#include "base/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_COMMAND,    &NEW_COMMAND,    &EDIT_COMMAND,  &REPL_COMMAND,   &RUN_COMMAND,
    &TEST_COMMAND,    &CHECK_COMMAND,  &SOAK_COMMAND,  &SIM_COMMAND,    &REPORT_COMMAND,
    &REPLAY_COMMAND,  &RENDER_COMMAND, &MODEL_COMMAND, &SOUND_COMMAND,  &TILED_COMMAND,
    &STRINGS_COMMAND, &PACK_COMMAND,   &API_COMMAND,   &MANUAL_COMMAND, NULL,
};

static void print_usage(FILE *out)
{
    fputs("usage: sortie COMMAND [ARGUMENT...]\n\n", out);
    for (size_t i = 0; SUBCOMMANDS[i]; i++) {
        fprintf(out, "  %-8s %s\n", SUBCOMMANDS[i]->name, SUBCOMMANDS[i]->summary);
    }
    fputs("\n" MOD_EXPLAINED "\n"
          "`sortie COMMAND --help` says more, and `sortie --version` gives the version.\n",
          out);
}

static int dispatch(int count, char **words)
{
    if (count <= 1) {
        print_usage(stderr);
        return EXIT_WRONG_CALL;
    }
    if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0 || strcmp(words[1], "help") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(words[1], "--version") == 0) {
        puts("sortie " SORTIE_VERSION);
        return EXIT_SUCCESS;
    }
    NearestName nearest = nearest_name_to(words[1]);
    for (size_t i = 0; SUBCOMMANDS[i]; i++) {
        if (strcmp(words[1], SUBCOMMANDS[i]->name) == 0) {
            return cli_run(SUBCOMMANDS[i], count, words);
        }
        nearest_name_offer(&nearest, SUBCOMMANDS[i]->name);
    }
    Fault fault;
    fault_set(&fault, "sortie: unknown command \"%s\"", words[1]);
    fault_suggest(&fault, &nearest);
    cli_fail(&fault);
    print_usage(stderr);
    return EXIT_WRONG_CALL;
}

int main(int count, char **words)
{
    int status = dispatch(count, words);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "sortie: cannot write to standard output: %s\n", strerror(errno));
        return EXIT_FAULT;
    }
    return status;
}
