/** What the files of `sortie test` share. */
#pragma once

#include "base/text_buffer.h"
#include "script/testing/coverage.h"
#include "script/testing/testing.h"

#include <sys/types.h>

/** A test, or the loading of a file. */
typedef struct Outcome {
    char *name;
    int number; /**< Among all the tests of its file, from 0. */
    int line;
    bool done;
    Verdict verdict;
    double seconds;
    Text message;
    Text printed;
} Outcome;

typedef struct TestFile {
    const char *path; /**< Within the mod. */
    char *shown_path;
    Outcome load;
    VEC(Outcome) tests; /**< Those that were selected. */
    size_t started;     /**< How many of them have been given to a worker. */
} TestFile;

typedef enum TestFormat { FORMAT_PEOPLE, FORMAT_TAP, FORMAT_LIST } TestFormat;

typedef struct TestRun {
    const char *filter, *tags, *excluded_tags; /**< Each may be NULL. */
    const char *mod;                           /**< NULL for the shipped campaign. */
    const char *output;                        /**< The folder where failures leave files. */
    bool output_was_named;
    const char *junit, *lcov; /**< Files to write; each may be NULL. */
    bool updates_pictures;
    int jobs;
    TestFormat format;

    Script *script;
    Testing *testing;
    Coverage *coverage; /**< NULL unless it was asked for. */
    Text trouble;       /**< Why the run as a whole failed, if it did. */
    TestFile *files;
    int file_count;
    int tally[VERDICT_PENDING + 1];
} TestRun;

bool test_is_selected(const TestRun *run, const TestFile *file, const char *name);

/* test_jobs.c */

/** Loads every file and runs the selected tests, reporting them in order. False if workers cannot be had. */
bool test_jobs_run(TestRun *run, Fault *fault);

/* test_worker.c */

/** What a worker says. Each note is a NoteHeader and then its text. */
typedef enum NoteKind {
    NOTE_CASE,    /**< A test of the file: `number` is its line, and the text its name. */
    NOTE_VERDICT, /**< `number` is the Verdict, and the text its message. */
    NOTE_DETAIL,  /**< More of the message. */
    NOTE_DONE,    /**< The worker waits for the number of a test, as an int. */
} NoteKind;

typedef struct NoteHeader {
    NoteKind kind;
    int number;
    size_t size;
} NoteHeader;

/** The life of a forked process: it loads the file, and forks again for each test that it is asked for. */
_Noreturn void test_worker_serve(const TestRun *run, const TestFile *file, int channel);

/** Loads a file and runs one of its tests in this process, for the definitions that they make. */
bool test_repeat(Testing *testing, const char *path, int number, Fault *fault);

/* test_limit.c */

/** Interrupts Lua after so much processor time. If that does not help, SIGPROF soon ends the process. */
void test_limit_start(Testing *testing, double seconds, const char *reason);

/** Returns whether the limit was passed. */
bool test_limit_end(void);

/* test_report.c */

void test_report_begin(const TestRun *run);

/** Prints and counts a test, or the loading of a file, which counts only if it failed. */
void test_report(TestRun *run, const TestFile *file, const Outcome *outcome);

void test_report_end(const TestRun *run);

void test_write_junit(FILE *out, const TestRun *run);

/* test_watch.c */

/** The folders or zips of a mod and of those that it depends on. */
typedef VEC(FilePath) Watched;

/** Takes them from a loaded mod. */
void test_watch_folders(Watched *watched, const Script *script);

/** A hash of their files' names, sizes and times, without those that the run itself writes. */
uint64_t test_watch_stamp(const Watched *watched, const TestRun *run);

/** Returns once the stamp is another, and has settled. */
void test_watch_wait(const Watched *watched, const TestRun *run, uint64_t stamp);

/* test_files.c */

/** The test that is running, for the files that it leaves. */
typedef struct RunningTest {
    const TestRun *run;
    const TestFile *file;
    int number;
} RunningTest;

/** Saves a replay of the test's latest game, and says where, or why not. */
void test_save_replay(const RunningTest *test, Fault *message);

/** If a replay is of a test that made definitions of its own, makes them again. */
bool test_define_for_replay(Script *script, const char *text, size_t size, Fault *fault);

PictureJudge test_picture_judge(RunningTest *test);
