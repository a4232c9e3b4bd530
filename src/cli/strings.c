#include "cli/cli.h"

#include <stdlib.h>

enum { OPTION_OUTPUT, OPTION_STOCK };

static int extract(const Arguments *arguments)
{
    Fault fault;
    FILE *out = cli_divert_printing(&fault);
    if (!out) {
        return cli_fail(&fault);
    }
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    bool sound = !memory || script_write_template(cli_mod_operand(arguments),
                                                  arguments->options[OPTION_STOCK], cli_reporter(), memory);
    bool done = (memory && fclose(memory) == 0) || fault_out_of_memory(&fault);
    const char *path = arguments->options[OPTION_OUTPUT];
    if (sound && done) {
        done = path ? file_write_atomically(path, text, size, &fault)
                    : (fwrite(text, 1, size, out) == size && fflush(out) == 0) ||
                          fault_set(&fault, "sortie: cannot write to standard output");
    }
    fclose(out);
    free(text);
    return !sound ? EXIT_FAULT : done ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand STRINGS_COMMAND = {
    .name = "strings",
    .usage = "[MOD] [-o FILE.pot]",
    .summary = "Extract a mod's text into a template for translators",
    .details = "Translate it with any gettext editor, and save it in the mod as locale/CODE.po.",
    .most_operands = 1,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "FILE", "By default standard output"},
                [OPTION_STOCK] = {"stock", 0, NULL,
                                  "The text of the stock Lua library, in place of a mod's"}},
    .run = extract,
};
