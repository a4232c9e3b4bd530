/** Each test runs in a copy of the process that loaded its file, so nothing that it does reaches another. */
#include "cli/test.h"

#include <signal.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static void send_note(int channel, NoteKind kind, int number, const char *text)
{
    fflush(stdout);
    NoteHeader header = {kind, number, strlen(text)};
    struct iovec parts[] = {{&header, sizeof header}, {(void *)text, header.size}};
    if (writev(channel, parts, 2) != (ssize_t)(sizeof header + header.size)) {
        _exit(EXIT_FAILURE);
    }
}

/** Sent piece by piece, since the later ones play the game again and may run out of time. */
static void explain_failure(const RunningTest *test, int channel)
{
    Testing *testing = test->run->testing;
    coverage_pause(test->run->coverage, true);
    const char *game = testing_describe_game(testing);
    if (!game) {
        return;
    }
    send_note(channel, NOTE_DETAIL, 0, game);
    Fault replay;
    test_limit_start(testing, DEFAULT_TEST_SECONDS, "the game is too long to play again");
    test_save_replay(test, &replay);
    const char *events = testing_describe_events(testing);
    test_limit_end();
    if (events) {
        send_note(channel, NOTE_DETAIL, 0, events);
    }
    send_note(channel, NOTE_DETAIL, 0, replay.text);
}

static Verdict run_in_time(Testing *testing, const char *path, int number, PictureJudge pictures,
                           Fault *message)
{
    const TestCase *declared = testing_case(testing, number);
    Fault reason;
    fault_set(&reason,
              "the test ran past its limit of %g second%s; if it needs longer, write it(name, { timeout = "
              "seconds }, function() ... end)",
              declared->seconds, declared->seconds == 1 ? "" : "s");
    test_limit_start(testing, declared->seconds, reason.text);
    Verdict verdict = testing_run(testing, number, pictures, message);
    if (test_limit_end() && verdict != VERDICT_FAILED) {
        fault_at(message, folder_shown_path(testing_folder(testing), path).text, declared->line, "%s",
                 reason.text);
        return VERDICT_FAILED;
    }
    return verdict;
}

static bool load_in_time(Testing *testing, const char *path, Fault *fault)
{
    Fault reason;
    fault_set(&reason, "the file took more than %d seconds to load; slow work belongs in a test",
              DEFAULT_TEST_SECONDS);
    test_limit_start(testing, DEFAULT_TEST_SECONDS, reason.text);
    bool loaded = testing_load_file(testing, path, fault);
    if (test_limit_end() && loaded) {
        return fault_at(fault, folder_shown_path(testing_folder(testing), path).text, 1, "%s", reason.text);
    }
    return loaded;
}

bool test_repeat(Testing *testing, const char *path, int number, Fault *fault)
{
    if (!load_in_time(testing, path, fault)) {
        return false;
    }
    if (number < 0 || number >= testing_case_count(testing)) {
        return fault_set(fault, "the test that this is a replay of is no longer in %s", path);
    }
    run_in_time(testing, path, number, (PictureJudge){0}, fault);
    return true;
}

static void run_test(RunningTest *test, int channel)
{
    Fault message;
    Verdict verdict =
        run_in_time(test->run->testing, test->file->path, test->number, test_picture_judge(test), &message);
    send_note(channel, NOTE_VERDICT, (int)verdict, message.text);
    if (verdict == VERDICT_FAILED) {
        explain_failure(test, channel);
    }
}

/** A test that died may have left half a note, so the worker ends the same way and is replaced. */
static void share_fate(pid_t child)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        perror("cannot start a process");
        _exit(EXIT_FAILURE);
    }
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    if (status != 0) {
        _exit(EXIT_FAILURE);
    }
}

static bool load_file(const TestRun *run, const TestFile *file, int channel)
{
    Fault fault;
    // The counts must not depend on how many workers load a file.
    coverage_pause(run->coverage, file->load.done);
    bool loaded = load_in_time(run->testing, file->path, &fault);
    coverage_pause(run->coverage, false);
    for (int i = 0; loaded && !file->load.done && i < testing_case_count(run->testing); i++) {
        const TestCase *declared = testing_case(run->testing, i);
        send_note(channel, NOTE_CASE, declared->line, declared->name);
    }
    send_note(channel, NOTE_VERDICT, loaded ? VERDICT_PASSED : VERDICT_FAILED, loaded ? "" : fault.text);
    send_note(channel, NOTE_DONE, 0, "");
    return loaded;
}

void test_worker_serve(const TestRun *run, const TestFile *file, int channel)
{
    RunningTest test = {run, file, 0};
    bool loaded = load_file(run, file, channel);
    while (loaded && read(channel, &test.number, sizeof test.number) == sizeof test.number) {
        pid_t child = fork();
        if (child == 0) {
            run_test(&test, channel);
            _exit(EXIT_SUCCESS);
        }
        share_fate(child);
        send_note(channel, NOTE_DONE, 0, "");
    }
    _exit(EXIT_SUCCESS);
}
