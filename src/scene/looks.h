/** The definitions that only the picture reads. */
#pragma once

#include "art/particles.h"
#include "battle/rules.h"

typedef struct ParticlesDef {
    Def def;
    ParticleKind kind;
} ParticlesDef;

/** For art_consult. The rules must outlive the Art. */
Looks looks_of(const Rules *rules);
