/** Copies the starter mod, with the campaign's tilesets and files made for this machine. */
#include "cli/cli.h"

#include "base/numbers.h"
#include "content/json.h"

#include <jansson.h>
#include <string.h>

enum { MOD_NAME_SIZE = 256 };

typedef struct NewMod {
    const char *folder;
    char name[MOD_NAME_SIZE];
    Fault fault;
} NewMod;

static const struct {
    const char *source, *path;
} COPIES[] = {
    {"assets/starter", "mod.lua"},
    {"assets/starter", "maps/meadow.tmx"},
    {"assets/starter", "tests/meadow_test.lua"},
    {"data/campaign", "maps/terrain.tsx"},
    {"data/campaign", "maps/terrain.png"},
    {"data/campaign", "maps/props.tsx"},
    {"data/campaign", "maps/props.png"},
};

/** The folder's, in the letters that a dependency's name may have. */
static void choose_name(NewMod *mod)
{
    char *real = realpath(mod->folder, NULL);
    size_t length = 0;
    for (const char *at = real ? strrchr(real, '/') + 1 : ""; *at && length < MOD_NAME_SIZE - 1; at++) {
        if (script_is_name_character(*at)) {
            mod->name[length++] = *at;
        } else if (length && mod->name[length - 1] != '_' && at[1]) {
            mod->name[length++] = '_';
        }
    }
    free(real);
    if (!length) {
        snprintf(mod->name, sizeof mod->name, "my_mod");
    }
}

static bool create(NewMod *mod, const char *name, const char *bytes, size_t size)
{
    FilePath path;
    return cli_join(&path, mod->folder, name, &mod->fault) &&
           file_create(path.text, bytes, size, &mod->fault);
}

static bool create_named(NewMod *mod, const char *name, const char *text)
{
    static const char STAND_IN[] = "starter";
    const char *at = strstr(text, STAND_IN);
    Fault named;
    fault_set(&named, "%.*s%s%s", (int)(at - text), text, mod->name, at + strlen(STAND_IN));
    return create(mod, name, named.text, strlen(named.text));
}

static bool copy(NewMod *mod, const char *source, const char *path)
{
    Folder *folder = folder_open_engine(source, &mod->fault);
    FileData file = {0};
    bool copied = folder && folder_read(folder, path, &file, &mod->fault) &&
                  (strcmp(path, "mod.lua") == 0 ? create_named(mod, path, file.bytes)
                                                : create(mod, path, file.bytes, file.size));
    file_data_free(&file);
    folder_close(folder);
    return copied;
}

/** Tells lua-language-server where the API's types are, and what the sandbox withholds. */
static bool create_editor_settings(NewMod *mod)
{
    Folder *scripts = folder_open_engine("scripts", &mod->fault);
    if (!scripts) {
        return false;
    }
    json_t *settings = json_pack(
        "{ss s[ss] s{ss ss ss ss} s[s] ss}", "runtime.version", "Lua 5.4", "runtime.path", "?.lua",
        "?/init.lua", "runtime.builtin", "coroutine", "disable", "debug", "disable", "io", "disable", "os",
        "disable", "workspace.library", folder_path(scripts), "workspace.checkThirdParty", "Disable");
    char *text = json_to_text(settings, JSON_INDENT(2));
    size_t length = text ? strlen(text) : 0;
    if (text) {
        text[length++] = '\n';
    }
    bool created =
        text ? create(mod, ".luarc.json", text, length)
             : fault_at(&mod->fault, folder_path(scripts), 0, "this path cannot be written as JSON");
    free(text);
    json_decref(settings);
    folder_close(scripts);
    return created;
}

/** A folder that is under version control already may well have these two. They are kept. */
static bool create_extras(NewMod *mod, const Folder *folder)
{
    static const char IGNORED[] = "*.tiled-session\n*.zip\n/test-failures/\n";
    return (folder_has(folder, ".gitignore") || create(mod, ".gitignore", IGNORED, strlen(IGNORED))) &&
           (folder_has(folder, ".luarc.json") || create_editor_settings(mod));
}

static bool fill(NewMod *mod, const Folder *folder)
{
    Fault project;
    fault_set(&project, "%s.tiled-project", mod->name);
    for (size_t i = 0; i <= COUNT_OF(COPIES); i++) {
        const char *path = i < COUNT_OF(COPIES) ? COPIES[i].path : project.text;
        if (folder_has(folder, path)) {
            return fault_at(&mod->fault, folder_shown_path(folder, path).text, 0,
                            "this is there already, so nothing was written");
        }
    }
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        if (!copy(mod, COPIES[i].source, COPIES[i].path)) {
            return false;
        }
    }
    static const char PROJECT[] = "{\"folders\": [\".\"]}";
    FilePath path;
    Script *script = script_load(mod->folder, cli_reporter());
    bool filled = (script || fault_at(&mod->fault, mod->folder, 0, "the new mod does not load")) &&
                  create(mod, project.text, PROJECT, strlen(PROJECT)) &&
                  cli_join(&path, mod->folder, project.text, &mod->fault) &&
                  cli_update_tiled_project(script, path.text, &mod->fault) && create_extras(mod, folder);
    script_free(script);
    return filled;
}

static int start_mod(const Arguments *arguments)
{
    NewMod mod = {.folder = arguments->operands[0]};
    Folder *folder = folder_make(mod.folder, &mod.fault) ? folder_open(mod.folder, &mod.fault) : NULL;
    choose_name(&mod);
    bool made = folder && fill(&mod, folder);
    folder_close(folder);
    if (!made) {
        return cli_fail(&mod.fault);
    }
    printf("Made the mod \"%s\" in \"%s\". From that folder:\n"
           "  sortie play .                 plays it, and shows each change to mod.lua as you save it\n"
           "  sortie edit . --level meadow  edits its map, as Tiled does with %s.tiled-project\n"
           "  sortie test .                 runs its tests\n",
           mod.name, mod.folder, mod.name);
    return EXIT_SUCCESS;
}

const Subcommand NEW_COMMAND = {
    .name = "new",
    .usage = "DIR",
    .summary = "Start a small mod that plays, checks and tests clean",
    .details = "It has a Tiled map and project, tilesets, tests and settings for a Lua editor. No file is "
               "overwritten.",
    .least_operands = 1,
    .most_operands = 1,
    .run = start_mod,
};
