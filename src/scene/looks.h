/** The definitions that only the picture reads. */
#pragma once

#include "art/particles.h"
#include "battle/definition.h"

typedef struct ParticlesDef {
    Def def;
    ParticleKind kind;
} ParticlesDef;
