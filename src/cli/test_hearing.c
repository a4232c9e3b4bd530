#include "cli/test_hearing.h"

#include "base/clock.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_PRINTED = 1 << 20, READ_SIZE = 1 << 14 };

void worker_assign(Worker *worker, Outcome *task)
{
    worker->task = task;
    worker->started = steady_seconds();
}

void worker_dismiss(Worker *worker)
{
    if (worker->process) {
        close(worker->channel);
        close(worker->printed);
        waitpid(worker->process, NULL, 0);
    }
    VEC_FREE(&worker->heard);
    VEC_FREE(&worker->reload.message);
    VEC_FREE(&worker->reload.printed);
    *worker = (Worker){0};
}

bool worker_hear_printed(Worker *worker)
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
    bool kept = worker_hear_printed(worker);
    Outcome *task = worker->task;
    task->done = true;
    task->seconds = steady_seconds() - worker->started;
    worker->task = NULL;
    if (task == &worker->reload && task->verdict == VERDICT_FAILED &&
        worker->file->started < worker->file->tests.count) {
        // The file no longer loads, which is then the failure of a test that was waiting for it.
        Outcome *test = &worker->file->tests.items[worker->file->started++];
        test->done = true;
        kept = kept && text_append(&test->message, text_of(&task->message), task->message.count);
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
    worker_dismiss(worker);
    return kept;
}

bool worker_hear_notes(const TestRun *run, Worker *worker)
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
