/** Choosing the level that a game starts in. */
#include "script/host/host.h"
#include "script/mods/drafts.h"

/** The levels come in the order that they were first named, which need not be that of their definitions. */
static const Level *first_level(const Script *script, bool of_battles)
{
    const Level *first = NULL;
    for (int i = 0; i < rules_count(&script->rules, DEF_LEVEL); i++) {
        const Level *level = rules_def(&script->rules, DEF_LEVEL, i);
        if (!level->def.defined || level->def.broken || (of_battles && !level_is_battle(level))) {
            continue;
        }
        bool is_own = level->def.package == script->main;
        bool first_is_own = first && first->def.package == script->main;
        if (!first || is_own > first_is_own || (is_own == first_is_own && level->order < first->order)) {
            first = level;
        }
    }
    return first;
}

const Level *script_start_level(const Script *script)
{
    return script->start ? script->start : first_level(script, false);
}

const Level *script_level(const Script *script, const char *name, Fault *fault)
{
    const Def *def = name ? catalogue_find(&script->rules.catalogue, DEF_LEVEL, name) : NULL;
    const Level *level = name ? (const Level *)def : script_start_level(script);
    if (level && level->def.defined && !level->def.broken) {
        return level;
    }
    fault->text[0] = '\0';
    if (level && level->def.broken) {
        fault_set(fault, "level \"%s\" cannot be started, because it has a fault", level->def.name);
    } else if (name || level) {
        catalogue_explain_missing(&script->rules.catalogue, DEF_LEVEL, name ? name : level->def.name, fault);
    } else {
        fault_set(fault, "the mod \"%s\" has no levels", script_mod(script).name);
    }
    return NULL;
}

const Level *script_first_battle(const Script *script, Fault *fault)
{
    const Level *start = script_level(script, NULL, fault);
    const Level *battle = start && !level_is_battle(start) ? first_level(script, true) : start;
    // Its enemies may yet be spawned by a trigger.
    return battle ? battle : start;
}

const Level *script_draft_level(const Script *script, const char *name, Fault *fault)
{
    const Def *def = name ? catalogue_find(&script->rules.catalogue, DEF_LEVEL, name) : NULL;
    const Level *level = name ? (const Level *)def : script_start_level(script);
    level = level ? level : script_level(script, name, fault);
    if (level && !level->board) {
        fault_set(fault, "the map of level \"%s\" does not load", level->def.name);
        return NULL;
    }
    return level;
}
