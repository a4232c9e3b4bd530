/** The real `sortie test`, from the start of its process to the end, beside Wesnoth's unit tests. */
#include "bench/bench.h"
#include "bench/wesnoth_peer.h"

#include <stdio.h>
#include <string.h>

enum { SUITE_TESTS = 200, PEER_TESTS = 21 };

/** What Wesnoth took where its tests could be run. */
static const double STATED_COLD = 750e6;
static const double STATED_FURTHER = 110e6;

typedef struct Suite {
    const char *options;
    int tests;
    bool failed;
} Suite;

static void run_suite(void *context)
{
    Suite *suite = context;
    char line[4096];
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%d passed, 0 failed\n", suite->tests);
    snprintf(line, sizeof line, "exec '" BENCH_SORTIE "' test '" BENCH_FOLDER "/suite' --jobs 1 %s",
             suite->options);
    FILE *out = popen(line, "r"); // NOLINT(cert-env33-c): the command is fixed.
    bench_require(out, "cannot start a shell");
    bool passed = false;
    while (fgets(line, sizeof line, out)) {
        passed = strcmp(line, wanted) == 0;
    }
    suite->failed |= pclose(out) != 0 || !passed;
}

static bool all_passed(void *context)
{
    return !((const Suite *)context)->failed;
}

void bench_tests(Bench *bench)
{
    BenchRow cold = {.name = "test: one, cold",
                     .target = 30,
                     .operations = 1,
                     .context = &(Suite){"--tags first", 1, false},
                     .ours = run_suite,
                     .agree = all_passed};
    // The start is shared out among ours, and taken off the peer's.
    BenchRow further = {.name = "test: each further one",
                        .target = 100,
                        .operations = SUITE_TESTS,
                        .context = &(Suite){"", SUITE_TESTS, false},
                        .ours = run_suite,
                        .agree = all_passed};
    if (!bench_wants(bench, cold.name) && !bench_wants(bench, further.name)) {
        return;
    }
    // The first run also fills its caches.
    double one = wesnoth_nanoseconds_for_tests(1) > 0 ? wesnoth_nanoseconds_for_tests(1) : 0;
    double many = one > 0 ? wesnoth_nanoseconds_for_tests(PEER_TESTS) : 0;
    bool measured = many > one;
    cold.peer = further.peer = measured ? "Wesnoth 1.16's lightest unit test (another game)"
                                        : "Wesnoth 1.16, a stated figure: its unit tests cannot be run here";
    bench_run_against(bench, &cold, measured ? one : STATED_COLD);
    bench_run_against(bench, &further, measured ? (many - one) / (PEER_TESTS - 1) : STATED_FURTHER);
}
