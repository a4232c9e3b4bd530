#include "scene/looks.h"

static const Def *find_sound(const Catalogue *catalogue, DefKind kind, const char *name)
{
    const Def *def = catalogue_find(catalogue, kind, name);
    return def && def->defined && !def->broken ? def : NULL;
}

static const ParticleKind *find_particles(const void *catalogue, const char *name)
{
    const Def *def = find_sound(catalogue, DEF_PARTICLES, name);
    return def ? &((const ParticlesDef *)def)->kind : NULL;
}

Looks looks_of(const Rules *rules)
{
    return (Looks){&rules->catalogue, find_particles};
}
