/** Noticing changes by looking, which works on every file system and with every editor's way of saving. */
#include "cli/test.h"

#include "cli/cli.h"
#include "content/watch.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { NANOSECONDS_BETWEEN_LOOKS = 150 * 1000 * 1000 };

void test_watch_folders(Watched *watched, const Script *script)
{
    int count = 0;
    const Folder *const *folders = script_asset_folders(script, &count);
    // The last is the engine's own.
    if (VEC_RESERVE(watched, (size_t)count - 1)) {
        for (watched->count = 0; watched->count < (size_t)count - 1; watched->count++) {
            FilePath *path = &watched->items[watched->count];
            snprintf(path->text, sizeof path->text, "%s", folder_path(folders[watched->count]));
        }
    }
}

static uint64_t stamp_file(const char *path, const TestRun *run, uint64_t stamp)
{
    struct stat status;
    FilePath folder;
    bool is_output = cli_is_same_file(path, run->junit) || cli_is_same_file(path, run->lcov) ||
                     ((file_path_ends_in(path, ".replay") || file_path_ends_in(path, ".png")) &&
                      file_path_beside(&folder, path, ".") &&
                      cli_is_same_file(folder.text[0] ? folder.text : ".", run->output));
    if (is_output || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return stamp;
    }
    int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, (int64_t)status.st_ino};
    return XXH3_64bits_withSeed(path, strlen(path), XXH3_64bits_withSeed(facts, sizeof facts, stamp));
}

uint64_t test_watch_stamp(const Watched *watched, const TestRun *run)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < watched->count; i++) {
        Fault ignored;
        Arena arena = {0};
        FileList files = {0};
        const char *root = watched->items[i].text[0] ? watched->items[i].text : ".";
        Folder *folder = folder_open(root, &ignored);
        bool listed = folder && folder_list(folder, "", "", &arena, &files, &ignored);
        // A zip is one file.
        stamp = stamp_file(root, run, stamp);
        for (int j = 0; listed && j < files.count; j++) {
            // A log that the run's output is sent to may lie in the mod too.
            if (saved_kinds_of(files.paths[j])) {
                stamp = stamp_file(folder_shown_path(folder, files.paths[j]).text, run, stamp);
            }
        }
        folder_close(folder);
        arena_free(&arena);
    }
    return stamp;
}

void test_watch_wait(const Watched *watched, const TestRun *run, uint64_t stamp)
{
    uint64_t before = 0;
    uint64_t now = stamp;
    do {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_LOOKS}, NULL);
        before = now;
        now = test_watch_stamp(watched, run);
    } while (now == stamp || now != before);
}
