/** The one way from Lua to a cue (battle/cue.h). A binding serves `game` and `cast` alike. */
#pragma once

#include "scene/looks.h"
#include "script/bind/bindings.h"

extern const char *const CUE_NAMES[CUE_KIND_COUNT];

extern const Function CUE_FUNCTIONS[], SOUND_FUNCTIONS[];

/** A cue with all else left out. */
Event cue_new(CueKind kind);

/** Puts it on a unit or a floor, or with an argument that was not given nowhere. */
void cue_place(const Call *call, Event *cue, Mark at);

/** Emits it for a game, and makes it a step of a cast. Its text is copied. Returns 0. */
int cue_send(const Call *call, Event cue);
