/**
 * A mod's tests, run by the Lua in scripts/sortie/testing. Loading a file and running a test both change the
 * script host for good, so the caller isolates them: it forks before each.
 */
#pragma once

#include "script/script.h"

typedef struct Testing Testing;

typedef struct TestCase {
    const char *name; /**< After those of its `describe` blocks. */
    int line;
    double seconds; /**< Its time limit. */
} TestCase;

enum { DEFAULT_TEST_SECONDS = 5 };

typedef enum Verdict { VERDICT_FAILED, VERDICT_PASSED, VERDICT_PENDING } Verdict;

/** Compares a battle with the stored picture of a name. Each channel may be off by `tolerance`. */
typedef struct PictureJudge {
    void *context;
    bool (*judge)(void *context, const Battle *battle, const char *name, int tolerance, Fault *fault);
} PictureJudge;

/** Loads the runner beside a loaded mod, and lists the test files. It is freed with the script host. */
Testing *testing_open(Script *script, Fault *fault);

/** The mod's folder or zip. */
const Folder *testing_folder(const Testing *testing);

/** Paths within that folder, in byte order. */
FileList testing_files(const Testing *testing);

/** Runs the top of a file, which declares its tests. A file with none is a fault. */
bool testing_load_file(Testing *testing, const char *path, Fault *fault);

int testing_case_count(const Testing *testing);
const TestCase *testing_case(const Testing *testing, int number);

/** Runs a test of the loaded file, from 0. `message` takes the failure, or why it is pending. */
Verdict testing_run(Testing *testing, int number, PictureJudge pictures, Fault *message);

/** Makes whatever Lua is running fail. A signal handler may call it. */
void testing_interrupt(Testing *testing, const char *reason);

/* These are about the game that the test used last, and their text lasts until the next of them. */

/** The seed and the board. NULL if the test started no game. */
const char *testing_describe_game(Testing *testing);

const char *testing_describe_events(Testing *testing);

/** NULL on a fault. */
const char *testing_record_game(Testing *testing, Fault *fault);

/** Whether the file or the test made definitions, which a replay then needs too. */
bool testing_has_defined(const Testing *testing);
