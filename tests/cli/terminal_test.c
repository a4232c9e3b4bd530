/** `sortie repl` at a terminal. Each step waits for what it expects to see. */
#include "content/scratch.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

/** The milliseconds after which a hang is told as what was seen. */
enum { PATIENCE = 30000 };

static const char *sortie;

typedef struct Terminal {
    int master;
    pid_t child;
} Terminal;

/** A terminal is sent NULs as padding, which are passed over. */
static void await(Terminal terminal, const char *expected)
{
    char seen[1 << 16] = "";
    for (size_t size = 0; !strstr(seen, expected); size += seen[size] != 0) {
        if (size == sizeof seen - 1 || poll(&(struct pollfd){terminal.master, POLLIN, 0}, 1, PATIENCE) != 1 ||
            read(terminal.master, seen + size, 1) != 1) {
            fail_msg("expected \"%s\" in: %s", expected, seen);
        }
    }
}

/** The prompt is written just before the editor takes the keys from the terminal's own line editing. */
static void type(Terminal terminal, const char *keys, const char *expected)
{
    for (struct termios mode; tcgetattr(terminal.master, &mode) == 0 && (mode.c_lflag & ICANON);) {
        poll(NULL, 0, 1);
    }
    assert_int_equal(write(terminal.master, keys, strlen(keys)), strlen(keys));
    await(terminal, expected);
}

static Terminal start(const Scratch *scratch)
{
    write_text(scratch, "mod.lua",
               "sortie.mod { name = 'm' } sortie.unit 'u' { hp = 17 } sortie.level 'l' { map = { rows = { "
               "'..' } }, units = {"
               "{ name = 'Inés', type = 'u', team = 'player', at = { x = 0, y = 0 } } } }");
    Terminal terminal = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    assert_true(terminal.master >= 0 && grantpt(terminal.master) == 0 && unlockpt(terminal.master) == 0);
    terminal.child = fork();
    if (terminal.child == 0) {
        setsid();
        int slave = open(ptsname(terminal.master), O_RDWR);
        close(terminal.master);
        for (int stream = 0; stream <= STDERR_FILENO; stream++) {
            dup2(slave, stream);
        }
        setenv("XDG_DATA_HOME", scratch->path, true);
        setenv("HOME", scratch->path, true);
        setenv("TERM", "vt100", true);
        execl(sortie, sortie, "repl", scratch->path, NULL);
        _exit(EXIT_FAILURE);
    }
    await(terminal, "\n> ");
    return terminal;
}

static void finish(Terminal terminal)
{
    type(terminal, "\x04", "\n");
    int status = -1;
    assert_int_equal(waitpid(terminal.child, &status, 0), terminal.child);
    assert_int_equal(status, 0);
    close(terminal.master);
}

static void lines_are_edited_completed_and_remembered(void **state)
{
    Terminal terminal = start(*state);
    type(terminal, "game:unit('I\t).max_\t * 2\n", "\n34\r\n> ");
    type(terminal, "game.active.can_\t", "can_act  can_move");
    type(terminal, "\x15(1 +\n", ">> ");
    type(terminal, "3)\033[D\033[D2\n", "\n24\r\n> ");
    finish(terminal);
    terminal = start(*state);
    type(terminal, "\033[A\033[A\033[A + 1\n", "\n35\r\n> ");
    finish(terminal);
}

static void control_c_stops_only_the_line(void **state)
{
    Terminal terminal = start(*state);
    type(terminal, "n = 6 print(n * 7) while true do game:hash() end\n", "\n42\r\n");
    assert_int_equal(write(terminal.master, "\x03", 1), 1);
    await(terminal, "interrupted\r\n> ");
    type(terminal, "n * 8\n", "\n48\r\n> ");
    finish(terminal);
}

int main(int count, char **arguments)
{
    sortie = arguments[count - 1];
    const struct CMUnitTest tests[] = {SCRATCH_TEST(lines_are_edited_completed_and_remembered),
                                       SCRATCH_TEST(control_c_stops_only_the_line)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
