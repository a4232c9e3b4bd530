/** Saves and replays as files in the user's data folder, named after the mod. */
#pragma once

#include "screen/session/session.h"

/** What lists tell of a file. It comes first in the file, so that they need not read the rest. */
typedef struct Card {
    int64_t time;        /**< Milliseconds since 1970. */
    int64_t playthrough; /**< Each has autosaves of its own. */
    int64_t origin;      /**< The playthrough that began as a new game, of which this may be a branch. */
    int64_t commands;    /**< How far the game has come. */
    int format;          /**< Of the file; 0 where it has no card. */
    int round;           /**< 0 outside a battle. */
    char level[256];     /**< Its label, untranslated. */
} Card;

typedef enum FileKind { FILE_SAVE, FILE_AUTOSAVE, FILE_REPLAY, FILE_KIND_COUNT } FileKind;

typedef struct SavedFile {
    FilePath path;
    FileKind kind;
    bool is_quick;
    int slot; /**< From 1; 0 for a file that is not a numbered save. */
    Card card;
} SavedFile;

typedef VEC(SavedFile) SavedFiles;

/** A file or folder in the user's data folder, which is made if need be. */
bool saves_user_path(const char *name, FilePath *path, Fault *fault);

bool saves_quick_path(const Script *script, FilePath *path, Fault *fault);

/** Each of these gives a path that no file has yet. */
bool saves_new_slot_path(const Script *script, FilePath *path, Fault *fault);
bool saves_new_replay_path(const Script *script, FilePath *path, Fault *fault);

/** A playthrough has one autosave for the start of its level, and two for turns, of which this is the older.
 */
bool saves_auto_path(const Script *script, int64_t playthrough, bool of_level, FilePath *path, Fault *fault);

/** Where the picture of a save or a replay lies. */
FilePath saves_picture_path(const char *path);

/** Replaces the list by the mod's files, the newest first. */
bool saves_list(const Script *script, SavedFiles *files, Fault *fault);

/** For a file with no card, the time is the file's own and the rest is zeroed. */
Card saves_card(const char *path);

/** Writes a save or a replay in one step, but not over one of a newer format. The card is completed here. */
bool saves_write(const Session *session, FileKind kind, Card card, const char *path, Fault *fault);

/** Gives a session that has just opened a save the end of its log, and the music that a script had asked for.
 */
void saves_recall(const char *path, Session *session);

/** Deletes the autosaves of all but the latest playthroughs, but never the furthest of a game. */
void saves_prune(const Script *script);

/** NULL on a fault, which names the file. */
Replay *saves_read_replay(const char *path, Fault *fault);

/** With its picture. */
bool saves_delete(const char *path, Fault *fault);
