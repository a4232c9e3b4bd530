#include "script/bind/sounds.h"

#include "script/bind/cues.h"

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

typedef struct SoundOptions {
    Mark at;
    int volume;
} SoundOptions;

static const Type OPTIONS_TYPE = {
    RECORD_TYPE(SoundOptions, "sortie.SoundOptions"),
    .doc = "See [sound](sound.md).",
    .defaults = &(const SoundOptions){{NO_UNIT, NO_PLACE}, 100},
    .fields =
        FIELDS(FIELD(SoundOptions, at, &MARK_TYPE, "It is heard from there, and only if that is in sight."),
               FIELD(SoundOptions, volume, INTEGER(0, 100), "In percent. By default 100.")),
};

static int play_sound(Call *call)
{
    const SoundOptions *options = (const SoundOptions *)call->args[1].record;
    Event cue = cue_new(CUE_SOUND);
    cue.text = call->args[0].text;
    cue.amount = options->volume;
    cue_place(call, &cue, options->at);
    return cue_send(call, cue);
}

static int play_music(Call *call)
{
    Event cue = cue_new(CUE_MUSIC);
    cue.text = call->args[0].text;
    return cue_send(call, cue);
}

const Function SOUND_FUNCTIONS[] = {
    {"sound",
     play_sound,
     {PARAM("name", &SOUND_TYPE), OPTIONAL("options", &OPTIONS_TYPE)},
     NULL,
     "Plays a [sound](sound.md). It changes nothing in the game.",
     0},
    {"music",
     play_music,
     {OPTIONAL("name", &SOUND_TYPE)},
     NULL,
     "Changes the music until the battle or the level ends. Without a name, goes back to the level's.",
     0},
    {0},
};
