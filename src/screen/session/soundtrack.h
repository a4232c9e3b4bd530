/** Which sounds go with what the scene shows. It knows nothing of SDL. */
#pragma once

#include "scene/scene.h"
#include "sound/sound.h"

enum { MOST_DUE_SOUNDS = 6, MOST_MUSIC_CHANGES = 32, NO_POSITION = INT32_MIN };

typedef struct DueSound {
    char name[SOUND_NAME_SIZE];
    int volume; /**< In percent. */
    int x;      /**< In the viewport, or NO_POSITION. */
} DueSound;

typedef struct MusicChange {
    char name[SOUND_NAME_SIZE]; /**< Empty for the level's own. */
    int64_t command;
} MusicChange;

/** What scripts have asked for. Changes from `count` up to `kept` have been undone, and may be redone. */
typedef struct MusicChanges {
    MusicChange items[MOST_MUSIC_CHANGES];
    int count, kept;
} MusicChanges;

/** A zeroed one is silent. */
typedef struct Soundtrack {
    DueSound due[MOST_DUE_SOUNDS]; /**< Since the last frame, each name once. */
    int count;
    bool skipping; /**< Events go by unheard, but for a battle's end. */
    MusicChanges music;
    bool music_is_stale;    /**< An event on show has a bearing on it. */
    const Ability *ability; /**< The one on show, and who uses it. */
    int user;
    unsigned steps;
} Soundtrack;

/** A sound from nowhere in particular. Accepts NULL. */
void soundtrack_add(Soundtrack *soundtrack, const char *name);

/** The battle tells whose side the player is on. */
void soundtrack_event(Soundtrack *soundtrack, const Scene *scene, const Battle *battle, const Event *event,
                      int64_t command);

void soundtrack_change_music(Soundtrack *soundtrack, const char *name, int64_t command);

/** Goes back, or on again, to the music that there was after so many commands. */
void soundtrack_rewind(Soundtrack *soundtrack, int64_t command);

/** The piece that is due: empty for none, and NULL while the battle is too far ahead of the scene to tell. */
const char *soundtrack_music(Soundtrack *soundtrack, const Scene *scene, const Battle *battle);
