/** What a View keeps for its menus, its files and an AI that is thinking. */
#pragma once

#include "screen/files/mod_list.h"
#include "screen/files/saves.h"
#include "screen/ui/action.h"
#include "text/languages.h"

#include <SDL.h>

typedef enum Menu {
    MENU_NONE,
    MENU_PAUSE,
    MENU_REWIND,
    MENU_TITLE,
    MENU_MODS,
    MENU_SAVE,
    MENU_LOAD,
    MENU_REPLAYS,
    MENU_SETTINGS,
    MENU_BINDINGS,
    MENU_PROMPT,
} Menu;

enum { MOST_OPEN_MENUS = 6, NEW_SLOT = -1 };

/** A message, or with an action a question. */
typedef struct Prompt {
    Words title, text;
    Fault details;
    Words agreement; /**< The label of the button that gives the action. */
    Action action;
} Prompt;

typedef struct OpenMenu {
    Menu menu;
    int page;
} OpenMenu;

typedef struct Thumbnail {
    bool sought;
    SDL_Texture *texture;
} Thumbnail;

typedef struct Menus {
    OpenMenu under[MOST_OPEN_MENUS]; /**< What the present menu was opened from, the latest last. */
    int depth;
    Prompt prompt;
    bool agreed;    /**< The action in hand is one that the player has just been asked about. */
    bool has_title; /**< False in a window that was opened only to watch something. */
    int64_t seed;   /**< For the next new game. */
    bool seed_is_fixed;

    Languages languages;
    ModList mods;
    SavedFiles files;          /**< The mod's, as of when a menu was last opened. */
    VEC(Thumbnail) thumbnails; /**< One for each file. */
    FileKind shown_kind;
    FilePath dropped;
    Replay *replay; /**< One that was opened from a menu. */
} Menus;

/** How far the game on show has been saved. */
typedef struct Progress {
    int64_t playthrough, origin; /**< As on a Card. */
    int64_t latest_time; /**< Of a card; each is later than the one before, whatever the clock does. */
    bool is_saved;
    uint64_t saved_version;
    const Battle *battle; /**< With `stretch`, where an autosave was last due. */
    int64_t stretch;
    int64_t pruned_in; /**< The playthrough in which old autosaves were last deleted. */
    bool failing;      /**< The player has been told that autosaves fail. */
} Progress;

typedef struct Thinking {
    Patience patience; /**< For each session that is put on show. */
    int slice;         /**< The milliseconds for which an AI runs between frames. */
    Uint64 began, last_frame, resumed;
    SDL_Texture *hud; /**< The panels as they were when it began. */
    bool hud_is_fresh;
    Action deferred; /**< It needs the game, so the AI is being stopped for it. */
} Thinking;

/** Drops the texture. */
void thinking_forget(Thinking *thinking);
