/** Declares the sounds of definitions. */
#include "script/define/define.h"
#include "sound/sound.h"

enum { WORK_PER_SEARCH = 2000 };

static bool read_sound(Reader *reader, const Type *type, int index, void *out)
{
    Fault fault;
    SoundFolders folders = {reader->script->asset_folders, reader->script->asset_folder_count};
    sandbox_charge(reader->lua, WORK_PER_SEARCH);
    return TEXT_TYPE.read(reader, type, index, out) &&
           (sound_exists(folders, *(const char **)out, &fault) || reader_fail(reader, "%s", fault.text));
}

const Type SOUND_TYPE = {.read = read_sound, .name = "string", .size = sizeof(char *)};

const Type UNIT_SOUNDS_TYPE = {
    RECORD_TYPE(UnitSounds, "sortie.UnitSounds"),
    .doc = "The [sounds](sound.md) of a type of unit.",
    .fields = FIELDS(FIELD(UnitSounds, step, &SOUND_TYPE, "In place of the ground's."),
                     FIELD(UnitSounds, hurt, &SOUND_TYPE, "Along with that of the blow."),
                     FIELD(UnitSounds, death, &SOUND_TYPE, "In place of `death`.")),
};
