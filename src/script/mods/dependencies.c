/** `sortie.mod`, and finding the mods that one depends on. */
#include "script/maps/maps.h"
#include "script/packages/packages.h"

#include "base/numbers.h"
#include "script/mods/mods.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool version_parse(const char *text, int version[3])
{
    memset(version, 0, 3 * sizeof *version);
    for (int i = 0; i < 3 && isdigit((unsigned char)*text); i++) {
        char *end = NULL;
        version[i] = int_clamp(strtol(text, &end, 10), 0, MAX_AMOUNT);
        if (*end != '.' || i == 2) {
            // What follows a hyphen, as in 1.0.0-beta, is for people.
            return !*end || *end == '-' || *end == '+';
        }
        text = end + 1;
    }
    return false;
}

static bool read_version(Reader *reader, const Type *type, int index, void *out)
{
    int version[3];
    return TEXT_TYPE.read(reader, type, index, out) &&
           (version_parse(*(const char **)out, version) ||
            reader_expected(reader, index, "a version such as \"1.2.0\""));
}

static const Type VERSION_TYPE = {.read = read_version, .name = "string"};

static bool version_serves(const char *found, const char *wanted)
{
    int have[3];
    int want[3];
    version_parse(found, have);
    version_parse(wanted, want);
    return have[0] == want[0] && (have[1] != want[1] ? have[1] > want[1] : have[2] >= want[2]);
}

/** Beside the mod that was asked for, as a folder or a zip. */
static Folder *open_dependency(Reader *reader, const char *name, Fault *fault)
{
    const Script *script = reader->script;
    for (int zipped = 0; script->mod_path && zipped < 2; zipped++) {
        FilePath path;
        const char *file = lua_pushfstring(reader->lua, "%s%s", name, zipped ? ".zip" : "");
        if (!file_path_beside(&path, script->mod_path, file) || access(path.text, F_OK) != 0) {
            continue;
        }
        Folder *folder = folder_open(path.text, fault);
        if (!folder || folder_has(folder, "mod.lua")) {
            return folder;
        }
        folder_close(folder);
    }
    fault_set(fault, "that mod is not here; put the folder \"%s\" or \"%s.zip\" beside this mod", name, name);
    return NULL;
}

static int package_named(const Script *script, const char *name)
{
    for (int i = 0; i < script->package_count; i++) {
        if (script->packages[i].name && strcmp(script->packages[i].name, name) == 0) {
            return i;
        }
    }
    return NO_PACKAGE;
}

bool script_is_name_character(char byte)
{
    return isalnum((unsigned char)byte) || (byte & 0x80) || byte == '_' || byte == '-';
}

static void load_dependency(Reader *reader, const char *name, const char *wanted)
{
    Script *script = reader->script;
    const char *end = name;
    while (script_is_name_character(*end)) {
        end++;
    }
    if (!*name || *end) {
        reader_fail(reader, "a dependency's name has only letters, digits, _ and -");
    }
    int number = package_named(script, name);
    if (number == NO_PACKAGE) {
        Fault fault;
        Folder *folder = open_dependency(reader, name, &fault);
        if (!folder) {
            reader_fail(reader, "%s", fault.text);
        }
        number = packages_add(reader->lua, folder, "mod.lua", false);
        packages_run(reader->lua, number);
    }
    const Package *found = &script->packages[number];
    if (!found->name || strcmp(found->name, name) != 0) {
        reader_fail(reader, "%s is not a mod named \"%s\"", folder_path(found->folder), name);
    } else if (found->loading) {
        reader_fail(reader, "the mods depend on each other");
    } else if (!version_serves(found->version, wanted)) {
        reader_fail(reader, "this needs version %s, or a later one with the same first number, but found %s",
                    wanted, found->version);
    }
    script->packages[script->current].dependencies |= found->dependencies | (uint64_t)1 << number;
}

/** A mod cannot load without these, so each fault here raises. */
static bool read_dependencies(Reader *reader, const Type *type, int index, void *out)
{
    (void)type, (void)out;
    NamedValues named;
    if (!reader_open_named(reader, index, "mods with their versions, such as { base = \"1.0\" }", &named)) {
        return false;
    }
    for (int i = 0; i < named.count; i++) {
        Trail step;
        const Trail *outer = trail_enter(reader, &step, reader_push_named(reader, named, i), 0);
        const char *wanted = NULL;
        read_version(reader, &VERSION_TYPE, lua_gettop(reader->lua), (void *)&wanted);
        load_dependency(reader, step.key, wanted);
        reader->trail = outer;
    }
    return true;
}

typedef struct ModFields {
    const char *name;
    const char *version;
    const char *title, *description;
    const Level *start;
    Value vars;
    Viewpoint projection;
} ModFields;

static const Type MOD_FIELDS = {
    RECORD_TYPE(ModFields, "sortie.ModFields"),
    .doc = "What a mod says of itself.",
    .defaults = &(const ModFields){.version = "0.0.0"},
    .fields = FIELDS(
        REQUIRED(ModFields, name, &TEXT_TYPE, "Saves and other mods know it by this."),
        FIELD(ModFields, version, &VERSION_TYPE, "Such as `\"1.2.0\"`."),
        FIELD(ModFields, title, &TEXT_TYPE,
              "On the title screen and in the list of mods. By default its name."),
        FIELD(ModFields, description, &TEXT_TYPE, "A sentence or two, shown under the title."),
        FIELD(ModFields, start, NAME_OF(DEF_LEVEL), "The first level. Without it, the first one defined."),
        LUA_FIELD("depends", (&(const Type){.read = read_any_table, .name = "table<string, string>"}),
                  "Mods to load first, each with the least version that will do. They lie beside this one."),
        FIELD(ModFields, projection, &VIEWPOINT_TYPE, "For the maps and levels that set none."),
        FIELD(ModFields, vars, &VARS_TYPE, "What `game.campaign` starts as.")),
};

/** Pairs are set in order, so a later one wins. */
static Value values_merged(Script *script, Value first, Value second)
{
    Pair *pairs = script_alloc(script, first.size + second.size, sizeof *pairs);
    for (int i = 0; i < first.size + second.size; i++) {
        pairs[i] = i < first.size ? first.pairs[i] : second.pairs[i - first.size];
    }
    return (Value){.kind = VALUE_LITERAL, .size = first.size + second.size, .pairs = pairs};
}

static int declare_mod(Call *call)
{
    lua_State *lua = call->lua;
    Script *script = call->script;
    packages_require_loading(lua, "mod");
    Package *package = &script->packages[script->current];
    if (package->name) {
        script_raise(lua, "sortie.mod has been called already");
    }
    ModFields fields;
    call->reader->lasting = true;
    read_record(call->reader, &MOD_FIELDS, 1, &fields);
    call->reader->lasting = false;
    if (fields.name && package_named(script, fields.name) != NO_PACKAGE) {
        script_raise(lua, "another mod is named \"%s\"", fields.name);
    }
    package->name = fields.name ? fields.name : "";
    package->version = fields.version;
    package->blurb = (ModBlurb){fields.title, fields.description};
    script->driver_has_defined |= package->is_driver;
    if (lua_istable(lua, 1) && reader_push_field(call->reader, 1, "depends") == LUA_TTABLE) {
        reader_read_at(call->reader, "depends", 0, &(const Type){.read = read_dependencies}, -1, NULL);
    }
    // Dependencies have set theirs by now, and these win.
    script->start = fields.start ? fields.start : script->start;
    script->viewpoint = fields.projection.chosen ? fields.projection : script->viewpoint;
    script->rules.campaign_vars = values_merged(script, script->rules.campaign_vars, fields.vars);
    return 0;
}

const Function PACKAGE_FUNCTIONS[] = {
    {"mod",
     declare_mod,
     {PARAM("fields", READ_LATER("sortie.ModFields", &MOD_FIELDS))},
     NULL,
     "Names the mod. It comes first in `mod.lua`.",
     0},
    {0},
};
