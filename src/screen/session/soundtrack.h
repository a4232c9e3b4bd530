/** Which sounds go with what the scene shows. It knows nothing of SDL. */
#pragma once

#include "scene/scene.h"
#include "sound/sound.h"

enum { MOST_DUE_SOUNDS = 6, NO_POSITION = INT32_MIN };

typedef struct DueSound {
    char name[SOUND_NAME_SIZE];
    int volume; /**< In percent. */
    int x;      /**< In the viewport, or NO_POSITION. */
} DueSound;

/** A zeroed one is silent. */
typedef struct Soundtrack {
    DueSound due[MOST_DUE_SOUNDS]; /**< Since the last frame, each name once. */
    int count;
    bool skipping;               /**< Events go by unheard, but for a battle's end. */
    char music[SOUND_NAME_SIZE]; /**< What a script has asked for, or empty. */
    bool music_is_stale;         /**< An event on show has a bearing on it. */
    const Ability *ability;      /**< The one on show, and who uses it. */
    int user;
    unsigned steps;
} Soundtrack;

/** A sound from nowhere in particular. Accepts NULL. */
void soundtrack_add(Soundtrack *soundtrack, const char *name);

/** The battle tells whose side the player is on. */
void soundtrack_event(Soundtrack *soundtrack, const Scene *scene, const Battle *battle, const Event *event);

/** The piece that is due: empty for none, and NULL while the battle is too far ahead of the scene to tell. */
const char *soundtrack_music(Soundtrack *soundtrack, const Scene *scene, const Battle *battle);
