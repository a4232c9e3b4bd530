#include "bench/wesnoth_peer.h"

#include "base/numbers.h"
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/** Its battles differ from run to run, and some are short. */
enum { BATTLES = 3, NOT_FOUND = 127 };

/** It keeps its settings and caches in a scratch home. Debian puts it in /usr/games. */
#define WESNOTH                                                                                              \
    "unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME; HOME='" BENCH_SCRATCH                               \
    "' PATH=\"$PATH:/usr/games\" wesnoth-1.16 --nogui "

static const char COMMAND[] =
    WESNOTH "--multiplayer --scenario multiplayer_Den_of_Onis --controller 1:ai --controller 2:ai "
            "--ignore-map-settings --exit-at-end --nodelay --log-info=ai/actions %s 2>&1";

typedef struct Match {
    bool installed;
    double nanoseconds;
    int actions;
} Match;

static bool logs_an_action(const char *line)
{
    static const char START[] = "start of execution of: ";
    static const char *const ACTIONS[] = {"full move", "partial move", "attack", "recruitment"};
    const char *start = strstr(line, START);
    for (size_t i = 0; start && i < COUNT_OF(ACTIONS); i++) {
        if (strncmp(start + strlen(START), ACTIONS[i], strlen(ACTIONS[i])) == 0) {
            return true;
        }
    }
    return false;
}

static Match play(const char *options)
{
    char line[4096];
    snprintf(line, sizeof line, COMMAND, options);
    Match match = {.nanoseconds = -bench_children_nanoseconds()};
    FILE *log = popen(line, "r"); // NOLINT(cert-env33-c): the command is fixed.
    bench_require(log, "cannot start a shell");
    while (fgets(line, sizeof line, log)) {
        match.actions += logs_an_action(line);
    }
    int status = pclose(log);
    match.installed = !WIFEXITED(status) || WEXITSTATUS(status) != NOT_FOUND;
    match.nanoseconds += bench_children_nanoseconds();
    bench_require(!match.installed || (status == 0 && match.actions > 0),
                  "Wesnoth is there, but did not play");
    return match;
}

double wesnoth_nanoseconds_an_action(void)
{
    // The first run also fills its caches.
    if (!play("--turns 1").installed) {
        return 0;
    }
    Match sum = {0};
    for (int i = 0; i < BATTLES; i++) {
        Match opening = play("--turns 1");
        Match whole = play("");
        sum.nanoseconds += whole.nanoseconds - opening.nanoseconds;
        sum.actions += whole.actions;
    }
    bench_require(sum.nanoseconds > 0, "Wesnoth's battles were no longer than their first turns");
    return sum.nanoseconds / sum.actions;
}

double wesnoth_nanoseconds_for_tests(int count)
{
    char line[4096];
    snprintf(line, sizeof line,
             "set --; while [ $# -lt %d ]; do set -- \"$@\" -u test_return; done; %s \"$@\" 2>&1", 2 * count,
             WESNOTH);
    double start = bench_children_nanoseconds();
    FILE *log = popen(line, "r"); // NOLINT(cert-env33-c): the command is fixed.
    bench_require(log, "cannot start a shell");
    int passed = 0;
    while (fgets(line, sizeof line, log)) {
        passed += strstr(line, "PASS TEST") != NULL;
    }
    return pclose(log) == 0 && passed == count ? bench_children_nanoseconds() - start : 0;
}
