/** Sounds in definitions and in handlers. */
#pragma once

#include "script/schema.h"
#include "sound/sound.h"

extern const Type SOUND_TYPE;       /**< const char * */
extern const Type UNIT_SOUNDS_TYPE; /**< UnitSounds */

extern const Function SOUND_FUNCTIONS[];
