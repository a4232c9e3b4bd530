/** Hands files and tests to worker processes, and reports what comes back in a fixed order. */
#include "cli/test.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PRINTED = 1 << 20, READ_SIZE = 1 << 14 };

typedef struct Worker {
    pid_t process; /**< 0 when there is none. */
    int channel;
    int printed; /**< Its standard output and standard error. */
    TestFile *file;
    Outcome *task;  /**< What it is busy with, or NULL. */
    Outcome reload; /**< The task of loading a file that another worker has reported on. */
    int cases_heard;
    double started;
    Text heard; /**< The start of a note. */
} Worker;

typedef struct Jobs {
    TestRun *run;
    Worker *workers;
    struct pollfd *watched; /**< Two for each worker. */
    int files_opened;
    int files_reported;
    size_t outcomes_reported; /**< Of the next file, its loading first. */
    Fault *fault;
} Jobs;

static double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void assign(Worker *worker, Outcome *task)
{
    worker->task = task;
    worker->started = seconds_now();
}

/** Returns how the process ended. */
static int dismiss(Worker *worker)
{
    int status = 0;
    if (worker->process) {
        close(worker->channel);
        close(worker->printed);
        waitpid(worker->process, &status, 0);
    }
    VEC_FREE(&worker->heard);
    VEC_FREE(&worker->reload.message);
    VEC_FREE(&worker->reload.printed);
    *worker = (Worker){0};
    return status;
}

static _Noreturn void become_worker(const Jobs *jobs, const TestFile *file, const int channel[2],
                                    const int printed[2])
{
    // A worker learns that it is dismissed when the last copy of the other end closes.
    for (int i = 0; i < jobs->run->jobs; i++) {
        if (jobs->workers[i].process) {
            close(jobs->workers[i].channel);
            close(jobs->workers[i].printed);
        }
    }
    close(channel[0]);
    close(printed[0]);
    dup2(printed[1], STDOUT_FILENO);
    dup2(printed[1], STDERR_FILENO);
    test_worker_serve(jobs->run, file, channel[1]);
}

static bool hire(Jobs *jobs, Worker *worker, TestFile *file)
{
    int channel[2] = {-1, -1};
    int printed[2] = {-1, -1};
    fflush(stdout);
    pid_t process = socketpair(AF_UNIX, SOCK_STREAM, 0, channel) == 0 && pipe(printed) == 0 ? fork() : -1;
    if (process == 0) {
        become_worker(jobs, file, channel, printed);
    }
    if (process < 0) {
        fault_set(jobs->fault, "sortie test: cannot start a job: %s", strerror(errno));
        close(channel[0]);
        close(printed[0]);
    } else {
        fcntl(printed[0], F_SETFL, O_NONBLOCK);
        *worker = (Worker){.process = process, .channel = channel[0], .printed = printed[0], .file = file};
        assign(worker, file->load.done ? &worker->reload : &file->load);
    }
    close(channel[1]);
    close(printed[1]);
    return process > 0;
}

static size_t tests_waiting(const TestRun *run, const TestFile *file)
{
    bool runs = run->format != FORMAT_LIST && file->load.done && file->load.verdict == VERDICT_PASSED;
    return runs ? file->tests.count - file->started : 0;
}

/** A file that nobody has opened, or else one with more tests waiting than workers about to take them. */
static TestFile *next_file(Jobs *jobs)
{
    TestRun *run = jobs->run;
    if (jobs->files_opened < run->file_count) {
        return &run->files[jobs->files_opened++];
    }
    for (int i = jobs->files_reported; i < run->file_count; i++) {
        size_t coming = 0;
        for (const Worker *other = jobs->workers; other < jobs->workers + run->jobs; other++) {
            coming += other->file == &run->files[i] && (!other->task || other->task == &other->reload);
        }
        if (tests_waiting(run, &run->files[i]) > coming) {
            return &run->files[i];
        }
    }
    return NULL;
}

static bool employ(Jobs *jobs, Worker *worker)
{
    if (worker->task) {
        return true;
    }
    if (worker->file && tests_waiting(jobs->run, worker->file)) {
        assign(worker, &worker->file->tests.items[worker->file->started++]);
        // If it has died, its channel says so next.
        send(worker->channel, &worker->task->number, sizeof worker->task->number, MSG_NOSIGNAL);
        return true;
    }
    dismiss(worker);
    TestFile *file = next_file(jobs);
    return !file || hire(jobs, worker, file);
}

static bool hear_printed(Worker *worker)
{
    static const char CUT[] = "\n(and more)\n";
    Text *printed = &worker->task->printed;
    char bytes[READ_SIZE];
    bool kept = true;
    for (ssize_t size = 0; kept && (size = read(worker->printed, bytes, sizeof bytes)) > 0;) {
        size_t room = printed->count < MOST_PRINTED ? MOST_PRINTED - printed->count : 0;
        bool fills = room && (size_t)size >= room;
        kept = text_append(printed, bytes, fills || !room ? room : (size_t)size) &&
               (!fills || text_append(printed, CUT, strlen(CUT)));
    }
    return kept;
}

static bool finish_task(Worker *worker)
{
    bool kept = hear_printed(worker);
    Outcome *task = worker->task;
    task->done = true;
    task->seconds = seconds_now() - worker->started;
    worker->task = NULL;
    if (task == &worker->reload && task->verdict == VERDICT_FAILED &&
        worker->file->started < worker->file->tests.count) {
        // The file no longer loads, which is then the failure of a test that was waiting for it.
        Outcome *test = &worker->file->tests.items[worker->file->started++];
        test->done = true;
        kept = kept && text_append(&test->message, text_of(&task->message), task->message.count);
        dismiss(worker);
    }
    return kept;
}

static bool take_note(const TestRun *run, Worker *worker, NoteHeader header, const char *text)
{
    Outcome *task = worker->task;
    if (header.kind == NOTE_CASE) {
        Outcome test = {
            .name = strndup(text, header.size), .number = worker->cases_heard++, .line = header.number};
        bool selected = test.name && test_is_selected(run, worker->file, test.name);
        if (selected && VEC_PUSH(&worker->file->tests, test)) {
            return true;
        }
        bool kept = test.name && !selected;
        free(test.name);
        return kept;
    }
    if (header.kind == NOTE_VERDICT) {
        task->verdict = (Verdict)header.number;
    }
    return (header.kind == NOTE_VERDICT || text_append(&task->message, "\n", 1)) &&
           text_append(&task->message, text, header.size);
}

static bool mourn(Worker *worker)
{
    Outcome *task = worker->task;
    int status = 0;
    waitpid(worker->process, &status, 0);
    Fault fault;
    fault_at(&fault, worker->file->shown_path, task->line, "%s",
             WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF
                 ? "this ran past its time limit, and was stopped"
             : WIFSIGNALED(status) ? strsignal(WTERMSIG(status))
                                   : "its process ended too soon");
    task->verdict = VERDICT_FAILED;
    bool kept = (!task->message.count || text_append(&task->message, "\n", 1)) &&
                text_append(&task->message, fault.text, strlen(fault.text)) && finish_task(worker);
    dismiss(worker);
    return kept;
}

static bool hear_notes(const TestRun *run, Worker *worker)
{
    Text *heard = &worker->heard;
    char bytes[READ_SIZE];
    ssize_t size = read(worker->channel, bytes, sizeof bytes);
    if (size <= 0) {
        return mourn(worker);
    }
    bool kept = text_append(heard, bytes, (size_t)size);
    for (NoteHeader header; kept && heard->count >= sizeof header;) {
        memcpy(&header, heard->items, sizeof header);
        if (heard->count - sizeof header < header.size) {
            break;
        }
        heard->count -= sizeof header + header.size;
        if (header.kind == NOTE_DONE) {
            return finish_task(worker);
        }
        kept = take_note(run, worker, header, heard->items + sizeof header);
        memmove(heard->items, heard->items + sizeof header + header.size, heard->count);
    }
    return kept;
}

static void report_in_order(Jobs *jobs)
{
    TestRun *run = jobs->run;
    while (jobs->files_reported < run->file_count) {
        const TestFile *file = &run->files[jobs->files_reported];
        size_t next = jobs->outcomes_reported;
        if (next && (next > file->tests.count || file->load.verdict == VERDICT_FAILED)) {
            jobs->files_reported++;
            jobs->outcomes_reported = 0;
            continue;
        }
        const Outcome *outcome = next ? &file->tests.items[next - 1] : &file->load;
        if (!outcome->done && !(next && run->format == FORMAT_LIST)) {
            return;
        }
        test_report(run, file, outcome);
        jobs->outcomes_reported++;
    }
}

static bool take_turn(Jobs *jobs)
{
    size_t count = jobs->run->jobs;
    for (size_t i = 0; i < count; i++) {
        Worker *worker = &jobs->workers[i];
        if (!employ(jobs, worker)) {
            return false;
        }
        jobs->watched[2 * i] = (struct pollfd){worker->task ? worker->channel : -1, POLLIN, 0};
        jobs->watched[2 * i + 1] = (struct pollfd){worker->task ? worker->printed : -1, POLLIN, 0};
    }
    if (poll(jobs->watched, 2 * count, -1) < 0 && errno != EINTR) {
        return fault_set(jobs->fault, "sortie test: cannot wait for the jobs: %s", strerror(errno));
    }
    for (size_t i = 0; i < count; i++) {
        if ((jobs->watched[2 * i + 1].revents && !hear_printed(&jobs->workers[i])) ||
            (jobs->watched[2 * i].revents && !hear_notes(jobs->run, &jobs->workers[i]))) {
            return fault_out_of_memory(jobs->fault);
        }
    }
    report_in_order(jobs);
    return true;
}

bool test_jobs_run(TestRun *run, Fault *fault)
{
    Jobs jobs = {.run = run,
                 .workers = calloc(run->jobs, sizeof(Worker)),
                 .watched = calloc(run->jobs, 2 * sizeof(struct pollfd)),
                 .fault = fault};
    bool going = jobs.workers && jobs.watched;
    if (!going) {
        fault_out_of_memory(fault);
    }
    // A parent that ignores this would have the ends of children go unreported.
    signal(SIGCHLD, SIG_DFL);
    while (going && jobs.files_reported < run->file_count) {
        going = take_turn(&jobs);
    }
    for (int i = 0; jobs.workers && i < run->jobs; i++) {
        dismiss(&jobs.workers[i]);
    }
    free(jobs.workers);
    free(jobs.watched);
    return going;
}
