#include "battle/stats.h"

#include "base/numbers.h"

/** Final values already worked out, so that a stat which many depend on is derived once. */
typedef struct Derivation {
    const Rules *rules;
    const Unit *unit;
    uint64_t known;
    int values[MAX_STATS];
} Derivation;

typedef struct Sum {
    int stat;
    int64_t flat;
    int64_t percent;
    StatPartVisitor *visit;
    void *context;
} Sum;

static int derive(Derivation *derivation, Sum sum);

static int percent_of(int value, int percent)
{
    int64_t product = (int64_t)value * percent;
    return int_clamp(product / 100 - (product % 100 < 0), -MAX_AMOUNT, MAX_AMOUNT);
}

static int final_value(Derivation *derivation, int stat)
{
    if (!(derivation->known >> stat & 1)) {
        derivation->values[stat] = derive(derivation, (Sum){.stat = stat});
        derivation->known |= (uint64_t)1 << stat;
    }
    return derivation->values[stat];
}

static void add_modifiers(Derivation *derivation, Sum *sum, const Def *source, ModifierList modifiers,
                          int stacks)
{
    for (int i = 0; i < modifiers.count; i++) {
        const Modifier *modifier = &modifiers.items[i];
        if (modifier->stat->def.index != sum->stat) {
            continue;
        }
        StatPart part = {.source = source, .of = modifier->of};
        part.percent = int_clamp((int64_t)modifier->percent * stacks, -MAX_AMOUNT, MAX_AMOUNT);
        int64_t add = (int64_t)modifier->add * stacks;
        if (modifier->of) {
            add += percent_of(final_value(derivation, modifier->of->def.index), part.percent);
        } else {
            sum->percent += part.percent;
        }
        part.add = int_clamp(add, -MAX_AMOUNT, MAX_AMOUNT);
        sum->flat += part.add;
        if (sum->visit) {
            sum->visit(sum->context, &part);
        }
    }
}

static int derive(Derivation *derivation, Sum sum)
{
    const Unit *unit = derivation->unit;
    const Stat *stat = rules_def(derivation->rules, DEF_STAT, sum.stat);
    sum.flat = unit_base_stat(derivation->rules, unit, sum.stat);
    if (sum.visit) {
        sum.visit(sum.context,
                  &(StatPart){.source = &unit->type->def, .is_base = true, .add = (int)sum.flat});
    }
    if (!stat->def.broken) {
        add_modifiers(derivation, &sum, &stat->def, stat->modifiers, 1);
    }
    for (int i = 0; i < unit_source_count(unit); i++) {
        TraitSource source = unit_source(unit, i);
        if (source.stacks) {
            add_modifiers(derivation, &sum, source.def, source.traits->modifiers, source.stacks);
        }
    }
    int value = int_clamp(sum.flat, -MAX_AMOUNT, MAX_AMOUNT);
    value = sum.percent ? percent_of(value, int_clamp(100 + sum.percent, 0, MAX_AMOUNT)) : value;
    return int_clamp(value, stat->least, stat->most);
}

int unit_explain_stat(const Rules *rules, const Unit *unit, int stat, StatPartVisitor *visit, void *context)
{
    Derivation derivation;
    derivation.rules = rules;
    derivation.unit = unit;
    derivation.known = 0;
    return derive(&derivation, (Sum){.stat = stat, .visit = visit, .context = context});
}

int unit_stat(const Rules *rules, const Unit *unit, int stat)
{
    return unit_explain_stat(rules, unit, stat, NULL, NULL);
}

int unit_type_stat(const Rules *rules, const UnitType *type, int stat)
{
    for (int i = 0; i < type->stats.count; i++) {
        if (type->stats.items[i].stat->def.index == stat) {
            return type->stats.items[i].value;
        }
    }
    return ((const Stat *)rules_def(rules, DEF_STAT, stat))->initial;
}

int unit_base_stat(const Rules *rules, const Unit *unit, int stat)
{
    return unit->base_stats[stat] != UNSET ? unit->base_stats[stat] : unit_type_stat(rules, unit->type, stat);
}

/** For each stat, the stats that it may take a share of. */
typedef struct Dependencies {
    uint64_t direct[MAX_STATS];
    uint64_t all[MAX_STATS];
} Dependencies;

static bool explain_cycle(const Rules *rules, const Dependencies *on, const Def *source,
                          const Modifier *closing, Fault *fault)
{
    int first = closing->stat->def.index;
    fault_at(fault, source->origin.file, source->origin.line, "%s \"%s\" makes a stat depend on itself: %s",
             DEF_KIND_NAMES[source->kind], source->name, closing->stat->def.name);
    for (int stat = closing->of->def.index;;) {
        fault_append(fault, " <- %s", ((const Def *)rules_def(rules, DEF_STAT, stat))->name);
        if (stat == first) {
            return false;
        }
        int next = 0;
        while (!(on->direct[stat] >> next & 1) || (next != first && !(on->all[next] >> first & 1))) {
            next++;
        }
        stat = next;
    }
}

static bool add_dependencies(const Rules *rules, Dependencies *on, const Def *source, ModifierList modifiers,
                             Fault *fault)
{
    for (int i = 0; i < modifiers.count; i++) {
        const Modifier *modifier = &modifiers.items[i];
        if (!modifier->of) {
            continue;
        }
        int stat = modifier->stat->def.index;
        int of = modifier->of->def.index;
        uint64_t gained = on->all[of] | (uint64_t)1 << of;
        if (gained >> stat & 1) {
            return explain_cycle(rules, on, source, modifier, fault);
        }
        on->direct[stat] |= (uint64_t)1 << of;
        for (int other = 0; other < MAX_STATS; other++) {
            on->all[other] |= other == stat || (on->all[other] >> stat & 1) ? gained : 0;
        }
    }
    return true;
}

const Def *stats_find_cycle(const Rules *rules, Fault *fault)
{
    static const DefKind SOURCES[] = {DEF_STAT, DEF_UNIT, DEF_ITEM, DEF_STATUS};
    Dependencies on = {0};
    for (size_t kind = 0; kind < COUNT_OF(SOURCES); kind++) {
        for (int i = 0; i < rules_count(rules, SOURCES[kind]); i++) {
            const Def *def = rules_def(rules, SOURCES[kind], i);
            ModifierList modifiers =
                def->kind == DEF_STAT ? ((const Stat *)def)->modifiers : def_traits(def)->modifiers;
            if (!def->broken && !add_dependencies(rules, &on, def, modifiers, fault)) {
                return def;
            }
        }
    }
    return NULL;
}
