#include "cli/cli.h"

#include "content/json.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { OPTION_OUTPUT };

static const char SUFFIX[] = ".tiled-project";

/** The project at the top of the mod, or else a new one that is named after the mod. */
static bool find_project(const Script *script, const char *mod, FilePath *path, Fault *fault)
{
    Folder *folder = folder_open(mod, fault);
    FilePath own;
    bool found = false;
    bool looked =
        folder && (folder_find_above(folder, "mod.lua", SUFFIX, &own, &found) || fault_out_of_memory(fault));
    folder_close(folder);
    return looked && cli_join(path, mod, found ? own.text : cli_name_after_mod(script, SUFFIX).text, fault);
}

static json_t *read_project(const char *path, Fault *fault)
{
    if (stat(path, &(struct stat){0}) != 0) {
        fault_out_of_memory(fault);
        return json_object();
    }
    FileData file;
    if (!file_read_text(path, &file, fault)) {
        return NULL;
    }
    json_t *project = json_read_text(file.bytes, file.size, path, fault);
    file_data_free(&file);
    return project;
}

bool cli_update_tiled_project(const Script *script, const char *path, Fault *fault)
{
    json_t *project = read_project(path, fault);
    if (!project) {
        return false;
    }
    bool done = script_export_tiled_types(script, project, fault) || fault_prefix(fault, "%s: ", path);
    char *text =
        done ? json_to_text(project, JSON_INDENT(4) | JSON_SORT_KEYS | JSON_REAL_PRECISION(15)) : NULL;
    json_decref(project);
    if (!text) {
        return done && fault_out_of_memory(fault);
    }
    size_t length = strlen(text);
    text[length] = '\n';
    done = file_write_atomically(path, text, length + 1, fault);
    free(text);
    return done;
}

static int export_types(const Arguments *arguments)
{
    const char *mod = cli_mod_operand(arguments);
    const char *output = arguments->options[OPTION_OUTPUT];
    struct stat status;
    if (!output && (!mod || (stat(mod, &status) == 0 && !S_ISDIR(status.st_mode)))) {
        return cli_wrong_call(arguments->subcommand,
                              "-o must name the project to write, unless MOD is a folder");
    }
    if (output && !file_path_ends_in(output, SUFFIX)) {
        return cli_wrong_call(arguments->subcommand, "the name of a Tiled project ends in %s", SUFFIX);
    }
    Script *script = script_load(mod, cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    Fault fault;
    FilePath path = {0};
    bool done = (output || find_project(script, mod, &path, &fault)) &&
                cli_update_tiled_project(script, output ? output : path.text, &fault);
    script_free(script);
    if (!done) {
        return cli_fail(&fault);
    }
    puts(output ? output : path.text);
    return EXIT_SUCCESS;
}

const Subcommand TILED_COMMAND = {
    .name = "tiled",
    .usage = "[MOD] [-o FILE.tiled-project]",
    .summary = "Write a mod's types into a Tiled project",
    .details = "Designers then choose unit types, teams, items and levels from lists. All else in the "
               "project is kept.",
    .most_operands = 1,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "FILE", "By default the project at the top of the mod"}},
    .run = export_types,
};
