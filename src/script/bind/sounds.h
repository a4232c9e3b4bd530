/** Sounds in definitions and in handlers. */
#pragma once

#include "script/api/schema.h"
#include "sound/sound.h"

extern const Type SOUND_TYPE;       /**< const char * */
extern const Type UNIT_SOUNDS_TYPE; /**< UnitSounds */

extern const Function SOUND_FUNCTIONS[];

/** Reports each sound of the main mod that cannot be played, and each that a handler names in vain. */
void inspect_sounds(Script *script);
