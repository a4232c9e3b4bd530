#include "content/mishaps.h"

#include "content/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void disk_fill(size_t room)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = room < limit.rlim_max ? room : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

void disk_free(void)
{
    disk_fill(SIZE_MAX);
}

static void die_at_once(int signal_number)
{
    (void)signal_number;
    raise(SIGKILL);
}

bool fork_to_be_killed(size_t room)
{
    pid_t writer = fork();
    if (writer == 0) {
        disk_fill(room);
        signal(SIGXFSZ, die_at_once);
        return true;
    }
    int status = 0;
    assert_true(waitpid(writer, &status, 0) == writer && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    return false;
}

void folder_lock(const char *path)
{
    enum { UNPRIVILEGED = 65534 };
    assert_int_equal(chmod(path, 0555), 0);
    if (getuid() == 0 && seteuid(UNPRIVILEGED) != 0) {
        skip();
    }
}

void folder_unlock(const char *path)
{
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(path, 0755), 0);
}
