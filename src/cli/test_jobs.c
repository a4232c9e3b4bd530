/** Hands files and tests to worker processes, and reports what comes back in a fixed order. */
#include "cli/test_hearing.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct Jobs {
    TestRun *run;
    Worker *workers;
    struct pollfd *watched; /**< Two for each worker. */
    int files_opened;
    int files_reported;
    size_t outcomes_reported; /**< Of the next file, its loading first. */
    Fault *fault;
} Jobs;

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
        worker_assign(worker, file->load.done ? &worker->reload : &file->load);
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
    bool has_file = worker->file && (!worker->reload.done || worker->reload.verdict == VERDICT_PASSED);
    if (has_file && tests_waiting(jobs->run, worker->file)) {
        worker_assign(worker, &worker->file->tests.items[worker->file->started++]);
        // If it has died, its channel says so next.
        send(worker->channel, &worker->task->number, sizeof worker->task->number, MSG_NOSIGNAL);
        return true;
    }
    worker_dismiss(worker);
    TestFile *file = next_file(jobs);
    return !file || hire(jobs, worker, file);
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
        if ((jobs->watched[2 * i + 1].revents && !worker_hear_printed(&jobs->workers[i])) ||
            (jobs->watched[2 * i].revents && !worker_hear_notes(jobs->run, &jobs->workers[i]))) {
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
        worker_dismiss(&jobs.workers[i]);
    }
    free(jobs.workers);
    free(jobs.watched);
    return going;
}
