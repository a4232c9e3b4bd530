#include "cli/test.h"

#include "cli/cli.h"

#include <string.h>
#include <unistd.h>

enum {
    OPTION_FILTER,
    OPTION_TAGS,
    OPTION_EXCLUDE_TAGS,
    OPTION_JOBS,
    OPTION_LIST,
    OPTION_TAP,
    OPTION_JUNIT,
    OPTION_COVERAGE,
    OPTION_WATCH,
    OPTION_UPDATE,
    OPTION_OUTPUT,
};

/** Each takes two of the 1,024 descriptors that a process is commonly allowed. */
enum { MOST_WORKERS = 256 };

/** Whether a name has `#tag` for one of the tags of a list such as `slow,ai`. */
static bool has_tag(const char *name, const char *tags)
{
    for (const char *mark = name; (mark = strchr(mark, '#'));) {
        size_t length = strcspn(++mark, " \t\n#,");
        for (const char *tag = tags; *(tag += strspn(tag, ",# ")); tag += strcspn(tag, ", ")) {
            if (strcspn(tag, ", ") == length && strncmp(tag, mark, length) == 0) {
                return true;
            }
        }
    }
    return false;
}

bool test_is_selected(const TestRun *run, const TestFile *file, const char *name)
{
    // A word such as "test" is in every path, so only what looks like a file's name is taken for one.
    bool names_file =
        run->filter && file_path_ends_in(run->filter, ".lua") && strstr(file->shown_path, run->filter);
    return (!run->filter || names_file || strstr(name, run->filter)) &&
           (!run->tags || has_tag(name, run->tags)) &&
           !(run->excluded_tags && has_tag(name, run->excluded_tags));
}

static bool list_files(TestRun *run, Fault *fault)
{
    FileList paths = testing_files(run->testing);
    run->files = calloc(paths.count + 1, sizeof *run->files);
    for (int i = 0; run->files && i < paths.count; i++) {
        char *shown = strdup(folder_shown_path(testing_folder(run->testing), paths.paths[i]).text);
        if (!shown) {
            return fault_out_of_memory(fault);
        }
        run->files[run->file_count++] =
            (TestFile){.path = paths.paths[i], .shown_path = shown, .load = {.name = shown, .line = 1}};
    }
    return run->files || fault_out_of_memory(fault);
}

static void free_outcome(Outcome *outcome)
{
    free(outcome->name);
    VEC_FREE(&outcome->message);
    VEC_FREE(&outcome->printed);
}

static void free_run(TestRun *run)
{
    for (int i = 0; i < run->file_count; i++) {
        TestFile *file = &run->files[i];
        for (size_t j = 0; j < file->tests.count; j++) {
            free_outcome(&file->tests.items[j]);
        }
        free_outcome(&file->load);
        VEC_FREE(&file->tests);
    }
    free(run->files);
    VEC_FREE(&run->trouble);
    script_free(run->script);
    coverage_free(run->coverage);
}

static bool check_that_some_ran(const TestRun *run, Fault *fault)
{
    if (run->tally[VERDICT_PASSED] || run->tally[VERDICT_FAILED]) {
        return true;
    }
    return fault_at(fault, folder_path(testing_folder(run->testing)), 0, "%s",
                    !run->file_count ? "there are no tests; they go in tests/**/*_test.lua"
                    : run->tally[VERDICT_PENDING]
                        ? "no test ran, since all are pending"
                        : "no test matches the filter or the tags; --list shows them all");
}

static bool write_file(const TestRun *run, const char *path, void (*write)(FILE *, const TestRun *),
                       Fault *fault)
{
    if (!path) {
        return true;
    }
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out) {
        write(out, run);
    }
    bool written =
        out && fclose(out) == 0 ? file_write_atomically(path, text, size, fault) : fault_out_of_memory(fault);
    free(text);
    return written;
}

static void write_lcov(FILE *out, const TestRun *run)
{
    coverage_write(out, run->coverage);
}

/** Results that are read by a program must show it too, or it would see no failure. */
static void report_trouble(void *context, const char *message, bool is_warning)
{
    Text *trouble = &((TestRun *)context)->trouble;
    fflush(stdout);
    fprintf(stderr, "%s\n", message);
    if (!is_warning && text_append(trouble, message, strlen(message))) {
        text_append(trouble, "\n", 1);
    }
}

/** What the mod prints as it loads goes to standard error, so that it cannot pass for a result. */
static bool load_mod(TestRun *run)
{
    fflush(stdout);
    int results = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    Reporter reporter = {run, report_trouble};
    run->script =
        run->lcov ? coverage_load(run->mod, reporter, &run->coverage) : script_load(run->mod, reporter);
    fflush(stdout);
    dup2(results, STDOUT_FILENO);
    close(results);
    return run->script != NULL;
}

/** `watched` may be NULL. Otherwise this returns only when a file has changed. */
static bool run_once(TestRun run, Watched *watched)
{
    Fault fault;
    test_report_begin(&run);
    bool sound = load_mod(&run);
    if (watched && sound) {
        test_watch_folders(watched, run.script);
    }
    uint64_t stamp = watched ? test_watch_stamp(watched, &run) : 0;
    if (sound) {
        run.testing = testing_open(run.script, &fault);
        sound = run.testing && list_files(&run, &fault) && test_jobs_run(&run, &fault) &&
                write_file(&run, run.lcov, write_lcov, &fault) && check_that_some_ran(&run, &fault);
        if (!sound) {
            report_trouble(&run, fault.text, false);
        }
    }
    if (!write_file(&run, run.junit, test_write_junit, &fault)) {
        sound = false;
        report_trouble(&run, fault.text, false);
    }
    test_report_end(&run);
    free_run(&run);
    if (watched) {
        fflush(stdout);
        fputs("Watching for changes; Ctrl+C stops.\n\n", stderr);
        test_watch_wait(watched, &run, stamp);
    }
    return sound && !run.tally[VERDICT_FAILED];
}

static int watch(TestRun run)
{
    Watched watched = {0};
    FilePath mod = {0};
    // Until the mod loads, its own folder is all that is known of.
    if (run.mod && (!file_path_append(&mod, run.mod) || !VEC_PUSH(&watched, mod))) {
        return cli_fail(&(Fault){"sortie test: cannot watch that path"});
    }
    while (!ferror(stdout)) {
        run_once(run, &watched);
    }
    VEC_FREE(&watched);
    return EXIT_FAULT;
}

static int test(const Arguments *arguments)
{
    const char *const *options = arguments->options;
    if (options[OPTION_LIST] && (options[OPTION_TAP] || options[OPTION_JUNIT] || options[OPTION_COVERAGE])) {
        return cli_wrong_call(arguments->subcommand, "--list runs no test, so it has no results to write");
    }
    TestRun run = {
        .filter = options[OPTION_FILTER],
        .tags = options[OPTION_TAGS],
        .excluded_tags = options[OPTION_EXCLUDE_TAGS],
        .mod = cli_mod_operand(arguments),
        .output = options[OPTION_OUTPUT] ? options[OPTION_OUTPUT] : "test-failures",
        .output_was_named = options[OPTION_OUTPUT] != NULL,
        .junit = options[OPTION_JUNIT],
        .lcov = options[OPTION_COVERAGE],
        .updates_pictures = options[OPTION_UPDATE] != NULL,
        .format = options[OPTION_LIST]  ? FORMAT_LIST
                  : options[OPTION_TAP] ? FORMAT_TAP
                                        : FORMAT_PEOPLE,
    };
    Fault fault;
    if (!cli_parse_jobs(options[OPTION_JOBS], &run.jobs, &fault)) {
        return cli_wrong_call(arguments->subcommand, "%s", fault.text);
    }
    run.jobs = run.jobs < MOST_WORKERS ? run.jobs : MOST_WORKERS;
    if (options[OPTION_WATCH]) {
        return watch(run);
    }
    return run_once(run, NULL) ? EXIT_SUCCESS : EXIT_FAULT;
}

const Subcommand TEST_COMMAND = {
    .name = "test",
    .usage = "[MOD] [--filter TEXT] [--jobs N] [--junit FILE] [--tap] [OPTION...]",
    .summary = "Run a mod's tests, which are in tests/**/*_test.lua",
    .details = "The results, and their order, are the same for any number of jobs.",
    .most_operands = 1,
    .options =
        {
            [OPTION_FILTER] = {"filter", 'f', "TEXT",
                               "Only tests with this in their name, or those of a file: NAME.lua"},
            [OPTION_TAGS] = {"tags", 't', "A,B", "Only tests with #A or #B in their name"},
            [OPTION_EXCLUDE_TAGS] = {"exclude-tags", 0, "A,B", "Leave such tests out"},
            [OPTION_JOBS] = {"jobs", 'j', "N", "How many tests at once; by default one for each core"},
            [OPTION_LIST] = {"list", 'l', NULL, "Name the tests, and run none"},
            [OPTION_TAP] = {"tap", 0, NULL, "Print the results as TAP"},
            [OPTION_JUNIT] = {"junit", 0, "FILE", "Write the results as JUnit XML too"},
            [OPTION_COVERAGE] = {"coverage", 0, "FILE", "Write which lines of the mod's Lua ran, as lcov"},
            [OPTION_WATCH] = {"watch", 'w', NULL, "Run again whenever one of the mod's files changes"},
            [OPTION_UPDATE] = {"update", 0, NULL, "Store the pictures that tests draw as the right ones"},
            [OPTION_OUTPUT] = {"output", 'o', "DIR",
                               "For the replays and pictures of failures; by default test-failures"},
        },
    .run = test,
};
