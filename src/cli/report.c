#include "cli/cli.h"

#include "balance/page.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { OPTION_OUTPUT };

static bool read_rows(Digest *digest, const char *path, Fault *fault)
{
    if (strcmp(path, "-") == 0) {
        return digest_read(digest, stdin, "standard input", stderr, fault);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fault_at(fault, path, 0, "cannot read: %s", strerror(errno));
    }
    bool read = digest_read(digest, file, path, stderr, fault);
    fclose(file);
    return read;
}

static bool write_report(const Arguments *arguments, Digest *digest, Fault *fault)
{
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!read_rows(digest, arguments->operands[i], fault)) {
            return false;
        }
    }
    if (digest->battles == 0) {
        return fault_at(fault, arguments->operands[0], 0,
                        "there are no rows%s; `sortie sim --json` prints them",
                        arguments->operand_count > 1 ? " here or in the other files" : "");
    }
    size_t size = 0;
    char *page = page_write(digest, &size, fault);
    bool written = page && file_write_atomically(arguments->options[OPTION_OUTPUT], page, size, fault);
    free(page);
    return written;
}

static int report(const Arguments *arguments)
{
    const char *output = arguments->options[OPTION_OUTPUT];
    if (!output) {
        return cli_wrong_call(arguments->subcommand, "-o must name the page to write");
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        if (cli_is_same_file(output, arguments->operands[i])) {
            return cli_wrong_call(arguments->subcommand, "the page would replace the rows in %s", output);
        }
    }
    Digest digest = {0};
    Fault fault;
    bool written = write_report(arguments, &digest, &fault);
    digest_free(&digest);
    return written ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand REPORT_COMMAND = {
    .name = "report",
    .usage = "FILE... -o OUT.html",
    .summary = "Merge the rows of `sim --json` into one page",
    .details =
        "A FILE of - is standard input. A repeated seed counts once, and variants are shown side by side.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "OUT.html", "The page to write"}},
    .run = report,
};
