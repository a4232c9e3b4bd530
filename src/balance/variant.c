#include "balance/variant.h"

#include "base/names.h"

#include <inttypes.h>
#include <string.h>

/** `key_length` bytes of the text, through its `=`, say what is being replaced. */
static bool add_tweak(Variant *variant, Tweak tweak, size_t key_length, Fault *fault)
{
    if (!tweak.subject || !tweak.text || !VEC_RESERVE(&variant->tweaks, variant->tweaks.count + 1)) {
        return fault_out_of_memory(fault);
    }
    Tweak *tweaks = variant->tweaks.items;
    size_t position = 0;
    for (size_t i = 0; i < variant->tweaks.count; i++) {
        if (!tweaks[i].ai == !tweak.ai && !tweaks[i].var == !tweak.var &&
            strncmp(tweaks[i].text, tweak.text, key_length) == 0) {
            return fault_set(fault, "%.*s is given twice", (int)key_length - 1, tweak.text);
        }
        position += strcmp(tweaks[i].text, tweak.text) < 0;
    }
    memmove(tweaks + position + 1, tweaks + position, (variant->tweaks.count++ - position) * sizeof tweak);
    tweaks[position] = tweak;
    return true;
}

/** Gives a tweak its subject and its text, and returns what follows the `=`; NULL when out of memory. */
static const char *split_at(Variant *variant, Tweak *tweak, const char *text, size_t length)
{
    tweak->subject = arena_copy_bytes(&variant->text, text, length);
    tweak->text = arena_copy_text(&variant->text, text);
    return tweak->text ? tweak->text + length + 1 : NULL;
}

bool variant_add_var(Variant *variant, const char *text, Fault *fault)
{
    size_t length = strcspn(text, "=");
    if (!length || !text[length]) {
        return fault_set(fault, "--var takes NAME=VALUE, such as difficulty=hard, not \"%s\"", text);
    }
    Tweak tweak = {0};
    tweak.var = split_at(variant, &tweak, text, length);
    return add_tweak(variant, tweak, length + 1, fault);
}

bool variant_add_ai(Variant *variant, const char *text, Fault *fault)
{
    const char *equals = strrchr(text, '=');
    if (!equals || equals == text || !equals[1]) {
        return fault_set(fault, "--ai takes TEAM=AI, such as enemy=guard, not \"%s\"", text);
    }
    size_t length = (size_t)(equals - text);
    Tweak tweak = {0};
    tweak.ai = split_at(variant, &tweak, text, length);
    return add_tweak(variant, tweak, length + 1, fault);
}

bool variant_add_stat(Variant *variant, const char *text, Fault *fault)
{
    const char *equals = strrchr(text, '=');
    char *type = arena_copy_bytes(&variant->text, text, equals ? (size_t)(equals - text) : 0);
    if (!type) {
        return fault_out_of_memory(fault);
    }
    char *dot = strrchr(type, '.');
    char *end = NULL;
    int64_t value = equals ? strtoll(equals + 1, &end, 10) : 0;
    if (!equals || !dot || dot == type || !dot[1] || end == equals + 1 || *end) {
        return fault_set(
            fault, "--set takes TYPE.STAT=N with a whole number, such as knight.hp=40, not \"%s\"", text);
    }
    Fault spelled;
    fault_set(&spelled, "%s=%" PRId64, type, value);
    *dot = '\0';
    Tweak tweak = {type, NULL, dot + 1, NULL, value, arena_copy_text(&variant->text, spelled.text)};
    return add_tweak(variant, tweak, (size_t)(equals - text) + 1, fault);
}

bool variant_finish(Variant *variant, Fault *fault)
{
    Fault name;
    fault_set(&name, "%s", variant->tweaks.count ? "" : BASE_VARIANT);
    for (size_t i = 0; i < variant->tweaks.count; i++) {
        fault_append(&name, "%s%s", i ? " " : "", variant->tweaks.items[i].text);
    }
    variant->name = variant->name ? variant->name : arena_copy_text(&variant->text, name.text);
    return variant->name || fault_out_of_memory(fault);
}

static void *find(const Rules *rules, DefKind kind, const char *name, Fault *fault)
{
    Def *def = catalogue_find(&rules->catalogue, kind, name);
    if (def && def->defined) {
        return def;
    }
    catalogue_explain_missing(&rules->catalogue, kind, name, fault);
    return NULL;
}

static bool apply_ai(const Tweak *tweak, const Rules *rules, Fault *fault)
{
    fault_set(fault, "--ai %s: ", tweak->text);
    Team *team = find(rules, DEF_TEAM, tweak->subject, fault);
    if (team) {
        team->ai = find(rules, DEF_AI, tweak->ai, fault);
    }
    return team && team->ai;
}

static bool apply_stat(const Tweak *tweak, const Rules *rules, Arena *arena, Fault *fault)
{
    fault_set(fault, "--set %s: ", tweak->text);
    UnitType *type = find(rules, DEF_UNIT, tweak->subject, fault);
    const Stat *stat = type ? find(rules, DEF_STAT, tweak->stat, fault) : NULL;
    if (!stat) {
        return false;
    }
    if (tweak->value < stat->least || tweak->value > stat->most) {
        return fault_append(fault, "%s runs from %d to %d", stat->def.name, stat->least, stat->most);
    }
    StatValueList stats = {ARENA_NEW(arena, StatValue, type->stats.count + 1), 0};
    if (!stats.items) {
        return fault_out_of_memory(fault);
    }
    stats.items[stats.count++] = (StatValue){stat, (int)tweak->value};
    for (int i = 0; i < type->stats.count; i++) {
        if (type->stats.items[i].stat != stat) {
            stats.items[stats.count++] = type->stats.items[i];
        }
    }
    type->stats = stats;
    return true;
}

static Value value_of_text(const char *text)
{
    char *end = NULL;
    int64_t number = strtoll(text, &end, 10);
    if (*text && !*end) {
        return value_integer(number);
    }
    double fraction = strtod(text, &end);
    if (*text && !*end && !text[strspn(text, "0123456789+-.")]) {
        return (Value){.kind = VALUE_FLOAT, .number = fraction};
    }
    if (strcmp(text, "true") == 0 || strcmp(text, "false") == 0) {
        return (Value){.kind = VALUE_BOOLEAN, .integer = *text == 't'};
    }
    return (Value){.kind = VALUE_STRING, .size = (int)strlen(text), .bytes = text};
}

static bool apply_var(const Tweak *tweak, Value *vars, Arena *arena, Fault *fault)
{
    Pair *pairs = ARENA_NEW(arena, Pair, vars->size + 1);
    if (!pairs) {
        return fault_out_of_memory(fault);
    }
    NearestName nearest = nearest_name_to(tweak->subject);
    bool found = false;
    for (int i = 0; i < vars->size; i++) {
        pairs[i] = vars->pairs[i];
        if (pairs[i].key.kind == VALUE_STRING && strcmp(pairs[i].key.bytes, tweak->subject) == 0) {
            pairs[i].value = value_of_text(tweak->var);
            found = true;
        } else if (pairs[i].key.kind == VALUE_STRING) {
            nearest_name_offer(&nearest, pairs[i].key.bytes);
        }
    }
    if (!found) {
        fault_set(fault, "--var %s: the mod's vars have no \"%s\"", tweak->text, tweak->subject);
        return fault_suggest(fault, &nearest);
    }
    vars->pairs = pairs;
    return true;
}

bool variant_apply(const Variant *variant, const Rules *rules, Arena *arena, Fault *fault)
{
    for (size_t i = 0; i < variant->tweaks.count; i++) {
        const Tweak *tweak = &variant->tweaks.items[i];
        bool applied = tweak->var  ? apply_var(tweak, (Value *)&rules->campaign_vars, arena, fault)
                       : tweak->ai ? apply_ai(tweak, rules, fault)
                                   : apply_stat(tweak, rules, arena, fault);
        if (!applied) {
            return false;
        }
    }
    return true;
}

static bool sets_own_stat(const Placement *placement, const char *stat)
{
    for (int i = 0; i < placement->stats.count; i++) {
        if (strcmp(placement->stats.items[i].stat->def.name, stat) == 0) {
            return true;
        }
    }
    return placement->hp != UNSET && strcmp(stat, "hp") == 0;
}

bool tweak_reaches_level(const Tweak *tweak, const Level *level, Fault *doubt)
{
    bool reaches = tweak->var != NULL;
    for (int i = 0; !tweak->var && i < level->units.count; i++) {
        const Placement *unit = &level->units.items[i];
        if (strcmp(tweak->ai ? unit->team->def.name : unit->type->def.name, tweak->subject) != 0) {
            continue;
        }
        if (tweak->stat && sets_own_stat(unit, tweak->stat)) {
            return fault_at(doubt, unit->origin.file, unit->origin.line,
                            "warning: this unit starts with its own %s, whatever --set %s gives its type",
                            tweak->stat, tweak->text);
        }
        reaches = true;
    }
    return reaches || fault_at(doubt, level->def.origin.file, level->def.origin.line,
                               "warning: level \"%s\" starts with no unit that %s would change",
                               level->def.name, tweak->text);
}

void variant_free(Variant *variant)
{
    VEC_FREE(&variant->tweaks);
    arena_free(&variant->text);
}
