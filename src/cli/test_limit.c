/** Time limits count processor time, so that a busy machine or many jobs fail no test. */
#include "cli/test.h"

#include <signal.h>
#include <sys/time.h>

/** For C that is slow to come back to Lua. */
enum { GRACE_SECONDS = 2 };

/** A signal handler has no argument to be given these by. */
static struct {
    Testing *testing;
    const char *reason;
    volatile sig_atomic_t passed;
} limit; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void interrupt(int number)
{
    (void)number;
    limit.passed = true;
    testing_interrupt(limit.testing, limit.reason);
}

void test_limit_start(Testing *testing, double seconds, const char *reason)
{
    limit.testing = testing;
    limit.reason = reason;
    limit.passed = false;
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = interrupt, .sa_flags = SA_RESTART | SA_RESETHAND},
              NULL);
    long long microseconds = (long long)(seconds * 1e6) + 1;
    struct itimerval timer = {.it_interval = {.tv_sec = GRACE_SECONDS},
                              .it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

bool test_limit_end(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){0}, NULL);
    return limit.passed;
}
