/** The definitions that only the picture reads. */
#pragma once

#include "art/particles.h"
#include "art/sheet.h"
#include "battle/unit.h"

typedef struct ParticlesDef {
    Def def;
    ParticleKind kind;
} ParticlesDef;

typedef struct SheetDef {
    Def def;
    Sheet sheet;
} SheetDef;

/** For art_consult. The rules must outlive the Art. */
Looks looks_of(const Rules *rules);

/** Costume.gear for a unit and its sheet, which may be NULL. */
uint64_t looks_gear(const Sheet *sheet, const Unit *unit);
