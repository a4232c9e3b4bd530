#include "screen/files/mod_list.h"

#include "screen/files/saves.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

bool mod_list_folder(FilePath *path, Fault *fault)
{
    return saves_user_path("mods", path, fault);
}

static bool may_be_mod(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           (S_ISDIR(status.st_mode) || (S_ISREG(status.st_mode) && file_path_ends_in(path, ".zip")));
}

/** A folder that is not there has none. */
static bool add_those_in(ModList *mods, const char *folder, ModSource source, Fault *fault)
{
    struct dirent **names = NULL;
    int count = scandir(folder, &names, NULL, alphasort);
    bool added = true;
    for (int i = 0; i < count; i++) {
        const char *name = names[i]->d_name;
        ModEntry entry = {.source = source, .title = words_of("%s", name)};
        if (name[0] != '.' && file_path_append(&entry.path, folder) && file_path_append(&entry.path, name) &&
            may_be_mod(entry.path.text)) {
            added = added && VEC_PUSH(mods, entry);
        }
        free(names[i]);
    }
    free((void *)names);
    return added || fault_out_of_memory(fault);
}

bool mod_list_find(ModList *mods, Fault *fault)
{
    mods->count = 0;
    if (!VEC_PUSH(mods, (ModEntry){.source = MOD_CAMPAIGN})) {
        return fault_out_of_memory(fault);
    }
    FilePath own;
    if (mod_list_folder(&own, fault)) {
        // Made, so that the player finds where mods go. Without it there are just none.
        folder_make(own.text, fault);
        if (!add_those_in(mods, own.text, MOD_OF_USER, fault)) {
            return false;
        }
    }
    Folder *examples = folder_open_engine("data/examples", fault);
    bool found = examples && add_those_in(mods, folder_path(examples), MOD_EXAMPLE, fault);
    folder_close(examples);
    return found;
}

static void gather(void *context, const char *message, bool is_warning)
{
    Fault *fault = context;
    if (!is_warning) {
        fault_append(fault, "%s%s", fault->text[0] ? "\n" : "", message);
    }
}

static void print(void *context, const char *message, bool is_warning)
{
    (void)context, (void)is_warning;
    fprintf(stderr, "%s\n", message);
}

Script *mod_list_load(const char *path, Fault *fault)
{
    fault->text[0] = '\0';
    Script *script = script_load(path[0] ? path : NULL, (Reporter){fault, gather});
    if (script) {
        script_report_to(script, (Reporter){NULL, print});
    }
    return script;
}

void mod_list_examine(ModEntry *entry)
{
    Fault fault;
    Script *script = mod_list_load(entry->path.text, &fault);
    entry->examined = true;
    entry->broken = !script;
    if (script) {
        entry->title = words_capital(script_blurb(script).title);
        entry->version = words_of("%s", script_mod(script).version);
        entry->description = words_of("%s", script_blurb(script).description);
    } else {
        // The folder is known, and would leave no room for what is wrong.
        size_t known = strlen(entry->path.text);
        const char *text =
            strncmp(fault.text, entry->path.text, known) == 0 ? fault.text + known : fault.text;
        text += strspn(text, "/: ");
        entry->description = words_of("%.*s", (int)strcspn(text, "\n"), text);
    }
    script_free(script);
}
