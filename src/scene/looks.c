#include "scene/looks.h"

static const Def *find_usable(const Catalogue *catalogue, DefKind kind, const char *name)
{
    const Def *def = catalogue_find(catalogue, kind, name);
    return def && def->defined && !def->broken ? def : NULL;
}

static const ParticleKind *find_particles(const void *catalogue, const char *name)
{
    const Def *def = find_usable(catalogue, DEF_PARTICLES, name);
    return def ? &((const ParticlesDef *)def)->kind : NULL;
}

static const Sheet *find_sheet(const void *catalogue, const char *name)
{
    const Def *def = find_usable(catalogue, DEF_SHEET, name);
    return def ? &((const SheetDef *)def)->sheet : NULL;
}

Looks looks_of(const Rules *rules)
{
    return (Looks){&rules->catalogue, find_particles, rules_count(rules, DEF_SHEET) ? find_sheet : NULL};
}

uint64_t looks_gear(const Sheet *sheet, const Unit *unit)
{
    uint64_t gear = 0;
    for (int i = 0; sheet && i < unit->items.count; i++) {
        const Holding *holding = &unit->items.items[i];
        gear |= holding->equipped ? sheet_gear_bit(sheet, holding->item->def.name) : 0;
    }
    return gear;
}
