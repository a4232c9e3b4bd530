/** Sounds and music from a handler or an effect. */
#include "script/bind/cues.h"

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
