#include "art/model_read.h"
#include "base/names.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define MODEL_FOLDER "models"
#define MODEL_SUFFIX ".json"

enum { LONGEST_CHAIN = 16, LONGEST_NAME = 200 };

/** A model's file, and the files that it extends, nearest first. */
typedef struct Chain {
    struct Link {
        const char *name;
        int folder;
        FileData data;
        Field file;
    } links[LONGEST_CHAIN];
    int count;
} Chain;

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool add_names(FileList *names, FileList files, Arena *arena)
{
    const char **all = ARENA_NEW(arena, const char *, names->count + files.count + 1);
    for (int i = 0; all && i < names->count; i++) {
        all[i] = names->paths[i];
    }
    names->paths = all;
    for (int i = 0; all && i < files.count; i++) {
        const char *file = files.paths[i] + strlen(MODEL_FOLDER "/");
        if (!(all[names->count++] = arena_copy_bytes(arena, file, strlen(file) - strlen(MODEL_SUFFIX)))) {
            return false;
        }
    }
    return all != NULL;
}

bool model_list(const ModelShelf *shelf, Arena *arena, FileList *names, Fault *fault)
{
    FileList all = {0};
    for (int i = 0; i < shelf->count; i++) {
        FileList files;
        if (!folder_list(shelf->folders[i], MODEL_FOLDER, MODEL_SUFFIX, arena, &files, fault)) {
            return false;
        }
        if (!add_names(&all, files, arena)) {
            return fault_out_of_memory(fault);
        }
        qsort((void *)all.paths, all.count, sizeof *all.paths, compare_names);
    }
    *names = (FileList){all.paths, 0};
    for (int i = 0; i < all.count; i++) {
        if (i == 0 || strcmp(all.paths[i], all.paths[i - 1]) != 0) {
            names->paths[names->count++] = all.paths[i];
        }
    }
    return true;
}

static bool fail_unknown(Model *model, const ModelShelf *shelf, const char *name, Fault *fault)
{
    FileList names = {0};
    if (!model_list(shelf, &model->arena, &names, fault)) {
        return false;
    }
    NearestName nearest = nearest_name_to(name);
    for (int i = 0; i < names.count; i++) {
        nearest_name_offer(&nearest, names.paths[i]);
    }
    fault_set(fault, "unknown model \"%s\"", name);
    return fault_suggest(fault, &nearest);
}

/** A model that extends its own name means the one that it hides, in a later folder. */
static int first_folder_for(const Chain *chain, const char *name)
{
    for (int i = chain->count - 1; i >= 0; i--) {
        if (strcasecmp(chain->links[i].name, name) == 0) {
            return chain->links[i].folder + 1;
        }
    }
    return 0;
}

static bool add_link(Chain *chain, Model *model, const ModelShelf *shelf, const char *name, Fault *fault)
{
    char path[LONGEST_NAME + sizeof MODEL_FOLDER + sizeof MODEL_SUFFIX];
    (void)snprintf(path, sizeof path, MODEL_FOLDER "/%.*s" MODEL_SUFFIX, LONGEST_NAME, name);
    int first = first_folder_for(chain, name);
    int folder = first;
    while (folder < shelf->count && !folder_has(shelf->folders[folder], path)) {
        folder++;
    }
    if (folder == shelf->count) {
        if (first > 0) {
            fault_set(fault, "model \"%s\" extends itself", name);
        } else {
            fail_unknown(model, shelf, name, fault);
        }
        if (!chain->count) {
            return false;
        }
        Field extends = field_member(&chain->links[chain->count - 1].file, "extends");
        return field_blame(&extends);
    }
    FileData data;
    Field file = field_read_file(shelf->folders[folder], path, &data, fault);
    chain->links[chain->count++] = (struct Link){name, folder, data, file};
    return file.value != NULL;
}

static bool open_chain(Chain *chain, Model *model, const ModelShelf *shelf, const char *name, Fault *fault)
{
    static const char *const KEYS[] = {"extends", "colors", "parts", "poses", "portrait", "outline", NULL};
    while (name) {
        if (chain->count == LONGEST_CHAIN) {
            return field_fail(&chain->links[0].file, "it extends too many models; the limit is %d",
                              LONGEST_CHAIN - 1);
        }
        if (!add_link(chain, model, shelf, name, fault)) {
            return false;
        }
        const Field *file = &chain->links[chain->count - 1].file;
        name = NULL;
        if (!field_is_object(file, KEYS) || !field_text(field_member(file, "extends"), &name)) {
            return false;
        }
    }
    return true;
}

static bool read_file(Model *model, const Field *file)
{
    return read_colors(model, field_member(file, "colors")) &&
           read_parts(model, field_member(file, "parts")) && read_poses(model, field_member(file, "poses")) &&
           read_portrait(model, field_member(file, "portrait")) &&
           field_flag(field_member(file, "outline"), &model->outlined);
}

bool model_load(Model *model, const ModelShelf *shelf, const char *name, Fault *fault)
{
    *model = (Model){.swatch_names[TEAM_SWATCH] = "team", .outlined = true};
    Chain chain = {0};
    bool sound = open_chain(&chain, model, shelf, name, fault);
    for (int i = chain.count - 1; i >= 0; i--) {
        sound = sound && read_file(model, &chain.links[i].file);
    }
    sound = sound && (model->shapes.count > 0 || field_fail(&chain.links[0].file, "the model has no shapes"));
    for (int i = 0; i < chain.count; i++) {
        json_decref(chain.links[i].file.value);
        file_data_free(&chain.links[i].data);
    }
    return sound;
}

void model_free(Model *model)
{
    VEC_FREE(&model->parts);
    VEC_FREE(&model->shapes);
    arena_free(&model->arena);
}
