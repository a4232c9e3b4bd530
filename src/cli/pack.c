#include "cli/cli.h"

#include "base/numbers.h"
#include "content/zip_write.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { OPTION_OUTPUT };

/** What editors, systems and Sortie itself leave in a folder. Hidden files are never listed. */
static bool is_litter(const char *path)
{
    static const char *const ENDINGS[] = {".zip", ".tiled-session", "~", "Thumbs.db", "desktop.ini"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (file_path_ends_in(path, ENDINGS[i])) {
            return true;
        }
    }
    return strncmp(path, "test-failures/", strlen("test-failures/")) == 0;
}

static bool write_files(const Folder *folder, const char *path, Fault *fault)
{
    Arena arena = {0};
    FileList files;
    bool listed = folder_list(folder, "", "", &arena, &files, fault);
    FileList kept = {files.paths, 0};
    for (int i = 0; i < files.count; i++) {
        if (!is_litter(files.paths[i])) {
            kept.paths[kept.count++] = files.paths[i];
        }
    }
    bool written = listed && zip_write(folder, kept, path, fault);
    arena_free(&arena);
    return written;
}

/** The mod's warnings have been given once. */
static void print_fault(void *context, const char *message, bool is_warning)
{
    (void)context;
    if (!is_warning) {
        fprintf(stderr, "%s\n", message);
    }
}

/** The zip is checked too, in case the mod needs a file that was left out. */
static bool write_checked(const Script *script, const char *mod, const char *path, Fault *fault)
{
    Fault draft;
    fault_set(&draft, "%s.%ld.zip", path, (long)getpid());
    bool done =
        write_files(script_mod_folder(script), draft.text, fault) &&
        (script_check(draft.text, mod, (Reporter){NULL, print_fault}) ||
         fault_at(fault, path, 0,
                  "not written: the mod needs a hidden file or a backup, which are not packed")) &&
        (rename(draft.text, path) == 0 || fault_at(fault, path, 0, "cannot write: %s", strerror(errno)));
    if (!done) {
        unlink(draft.text);
    }
    return done;
}

static int pack(const Arguments *arguments)
{
    const char *mod = cli_mod_operand(arguments);
    const char *output = arguments->options[OPTION_OUTPUT];
    if (output && !file_path_ends_in(output, ".zip")) {
        return cli_wrong_call(arguments->subcommand, "the name of a packed mod ends in .zip");
    }
    Script *script = script_load_checked(mod, NULL, cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    FilePath named = cli_name_after_mod(script, ".zip");
    Fault fault;
    bool done = write_checked(script, mod, output ? output : named.text, &fault);
    script_free(script);
    if (!done) {
        return cli_fail(&fault);
    }
    puts(output ? output : named.text);
    return EXIT_SUCCESS;
}

const Subcommand PACK_COMMAND = {
    .name = "pack",
    .usage = "MOD [-o FILE.zip]",
    .summary = "Check a mod and write it as a zip to share",
    .details = "The same files always give the same zip. Hidden files, backups and other zips are left out.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "FILE",
                                   "By default the mod's name, in the working folder"}},
    .run = pack,
};
