/** What `sortie check` looks for in a mod's sounds. */
#include "script/mods/mods.h"
#include "script/source/tokens.h"
#include "sound/sound.h"

#include <stdio.h>
#include <string.h>

static SoundFolders folders_of(const Script *script)
{
    return (SoundFolders){script->asset_folders, script->asset_folder_count};
}

/** Any other fault is reported with its file. */
static void check_effect_length(Script *script, const char *name)
{
    Fault fault;
    Sound sound = {0};
    if (name && !sound_load(&sound, folders_of(script), name, LONGEST_EFFECT, &fault) &&
        sound.seconds > LONGEST_EFFECT) {
        script_report(script, &fault);
    }
    sound_free(&sound);
}

/** Reads the first argument of a call, if that is one plain string. */
static bool read_literal(Scanner scanner, char name[SOUND_NAME_SIZE])
{
    Token token = token_next(&scanner);
    bool has_brackets = token_is(token, "(");
    token = has_brackets ? token_next(&scanner) : token;
    bool is_plain = (*token.start == '"' || *token.start == '\'') && token.length >= 2 &&
                    token.length - 2 < SOUND_NAME_SIZE && !memchr(token.start, '\\', token.length);
    if (!is_plain || (has_brackets && *scanner.at != ',' && *scanner.at != ')')) {
        return false;
    }
    snprintf(name, SOUND_NAME_SIZE, "%.*s", token.length - 2, token.start + 1);
    return true;
}

/** Most handlers do not run in a check, so their calls are found in the text. */
static void check_calls(Script *script, const FileData *file)
{
    Scanner scanner = scanner_of(file->bytes, false);
    for (Token last = token_next(&scanner); last.length;) {
        int line = scanner.line;
        Token token = token_next(&scanner);
        char name[SOUND_NAME_SIZE];
        Fault missing;
        bool is_effect = token_is(token, "sound");
        if (token_is(last, ":") && (is_effect || token_is(token, "music")) && read_literal(scanner, name)) {
            if (!sound_exists(folders_of(script), name, &missing)) {
                Fault fault;
                fault_at(&fault, file->shown_path, line, "%s", missing.text);
                script_report(script, &fault);
            }
            check_effect_length(script, is_effect ? name : NULL);
        }
        last = token;
    }
}

void inspect_sounds(Script *script)
{
    const Rules *rules = &script->rules;
    sounds_check(script->packages[script->main].folder, script_hear_fault, script);
    for (int i = 0; i < rules_count(rules, DEF_ABILITY); i++) {
        const Ability *ability = rules_def(rules, DEF_ABILITY, i);
        check_effect_length(script, ability->sound);
        check_effect_length(script, ability->hit_sound);
    }
    for (int i = 0; i < rules_count(rules, DEF_UNIT); i++) {
        const UnitType *type = rules_def(rules, DEF_UNIT, i);
        check_effect_length(script, type->sounds.step);
        check_effect_length(script, type->sounds.hurt);
        check_effect_length(script, type->sounds.death);
    }
    for (size_t i = 0; i < script->sources.count; i++) {
        check_calls(script, &script->sources.items[i].file);
    }
}
