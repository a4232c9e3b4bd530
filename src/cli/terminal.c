#include "cli/terminal.h"

#include "script/console/typed_lines.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

// Its History is not the game's.
#define History EditHistory
#include <histedit.h>

bool terminal_take_over(char *const *command_line, Fault *fault)
{
    (void)command_line, (void)fault;
    return true;
}

static Repl *repl_of(EditLine *editor)
{
    void *repl = NULL;
    el_get(editor, EL_CLIENTDATA, &repl);
    return repl;
}

static const char *prompt(EditLine *editor)
{
    return console_prompt(repl_of(editor)->console);
}

static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    const Repl *repl = repl_of(editor);
    const LineInfo *line = el_line(editor);
    char *before = strndup(line->buffer, line->cursor - line->buffer);
    if (!before) {
        return CC_ERROR;
    }
    Completion completion;
    console_complete(repl->console, repl->game, before, &completion);
    free(before);
    if (completion.choices.text[0]) {
        printf("\n%s\n", completion.choices.text);
        return CC_REDISPLAY;
    }
    return el_insertstr(editor, completion.addition.text) == 0 ? CC_REFRESH : CC_ERROR;
}

/** It is there so that Ctrl+C ends the read, and not the program. */
static void ignore(int signal_number)
{
    (void)signal_number;
}

static void set_up(EditLine *editor, History *recent, Repl *repl)
{
    HistEvent event;
    history(recent, &event, H_SETSIZE, MOST_TYPED_LINES);
    el_set(editor, EL_CLIENTDATA, repl);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT, prompt);
    el_set(editor, EL_HIST, history, recent);
    el_set(editor, EL_ADDFN, "complete", "Complete a name", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", NULL);
    el_source(editor, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = ignore}, NULL);
}

static void converse(EditLine *editor, History *recent, Repl *repl, TypedLines *typed)
{
    Fault fault;
    bool is_kept = typed_lines_load(typed, &fault);
    bool has_complained = false;
    for (size_t known = 0; !repl->is_over;) {
        if (!is_kept && !has_complained) {
            has_complained = fprintf(stderr, "%s\n", fault.text) > 0;
        }
        for (HistEvent event; known < typed->count; known++) {
            history(recent, &event, H_ENTER, typed->items[known]);
        }
        int count = 0;
        // At the end of the input it gives -1 too, and leaves errno as an earlier Ctrl+C set it.
        errno = 0;
        const char *line = el_gets(editor, &count);
        if (line) {
            is_kept = typed_lines_add(typed, line, &fault);
            repl_enter(repl, line);
        } else {
            repl->is_over = count == 0 || errno != EINTR;
            console_abandon(repl->console);
            putchar('\n');
        }
    }
}

bool terminal_converse(Repl *repl, Fault *fault)
{
    // Scripts are UTF-8, whatever the user's locale is.
    setlocale(LC_CTYPE, "C.UTF-8");
    EditLine *editor = el_init("sortie", stdin, stdout, stderr);
    History *recent = history_init();
    TypedLines typed = {0};
    bool opened = editor && recent;
    if (opened) {
        set_up(editor, recent, repl);
        converse(editor, recent, repl, &typed);
    }
    typed_lines_free(&typed);
    if (editor) {
        el_end(editor);
    }
    if (recent) {
        history_end(recent);
    }
    return opened || fault_out_of_memory(fault);
}
