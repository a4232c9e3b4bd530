/** Results for people, as TAP and as JUnit XML. A test's words are text in each, whatever they hold. */
#include "cli/test.h"

#include <string.h>
#include <unistd.h>
#include <utf8proc.h>

typedef enum Quoting { QUOTE_NONE, QUOTE_TAP, QUOTE_XML } Quoting;

/** The length of the character at `text`, or 0 if it is a control character or not UTF-8. */
static size_t printable_length(const unsigned char *text)
{
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate(text, -1, &code);
    // XML has no way to write the last two.
    bool refused =
        length < 0 || utf8proc_category(code) == UTF8PROC_CATEGORY_CC || code == 0xFFFE || code == 0xFFFF;
    return refused ? 0 : (size_t)length;
}

/** `text` has a NUL or a newline at `end`. */
static void write_span(FILE *out, const char *text, const char *end, Quoting quoting)
{
    while (text < end) {
        size_t length = printable_length((const unsigned char *)text);
        if (*text == '\t') {
            fputs("  ", out);
        } else if (!length) {
            fprintf(out, "\\%s%03d", quoting == QUOTE_TAP ? "\\" : "", (unsigned char)*text);
        } else if (quoting == QUOTE_XML && strchr("<>&\"", *text)) {
            fprintf(out, "&#%d;", *text);
        } else if (quoting == QUOTE_TAP && strchr("#\\", *text)) {
            fprintf(out, "\\%c", *text);
        } else {
            fwrite(text, 1, length, out);
        }
        text += length ? length : 1;
    }
}

static void write_word(FILE *out, const char *text, Quoting quoting)
{
    write_span(out, text, text + strlen(text), quoting);
}

static void write_lines(FILE *out, const char *margin, const Text *text, Quoting quoting)
{
    for (size_t at = 0; at < text->count;) {
        const char *line = text->items + at;
        const char *end = memchr(line, '\n', text->count - at);
        end = end ? end : text->items + text->count;
        fputs(margin, out);
        write_span(out, line, end, quoting);
        fputc('\n', out);
        at += end - line + 1;
    }
}

static int total(const TestRun *run)
{
    return run->tally[VERDICT_PASSED] + run->tally[VERDICT_FAILED] + run->tally[VERDICT_PENDING];
}

static void print_for_people(const TestFile *file, const Outcome *outcome)
{
    static const char *const WORDS[] = {"FAIL", "ok  ", "todo"};
    static const int COLORS[] = {31, 32, 33};
    const char *plain = getenv("NO_COLOR");
    if (isatty(STDOUT_FILENO) && !(plain && *plain)) {
        printf("  \033[%dm%s\033[0m ", COLORS[outcome->verdict], WORDS[outcome->verdict]);
    } else {
        printf("  %s ", WORDS[outcome->verdict]);
    }
    write_word(stdout, outcome == &file->load ? "the file does not load" : outcome->name, QUOTE_NONE);
    putchar('\n');
}

static void print_as_tap(const TestRun *run, const Outcome *outcome)
{
    printf("%s %d - ", outcome->verdict == VERDICT_FAILED ? "not ok" : "ok", total(run));
    write_word(stdout, outcome->name, QUOTE_TAP);
    puts(outcome->verdict == VERDICT_PENDING ? " # SKIP pending" : "");
}

void test_report_begin(const TestRun *run)
{
    if (run->format == FORMAT_TAP) {
        puts("TAP version 13");
    }
}

void test_report(TestRun *run, const TestFile *file, const Outcome *outcome)
{
    bool is_load = outcome == &file->load;
    bool counts = !is_load || outcome->verdict == VERDICT_FAILED;
    if (run->format == FORMAT_LIST) {
        run->tally[is_load ? VERDICT_FAILED : VERDICT_PASSED] += counts;
        write_lines(stderr, "", &outcome->message, QUOTE_NONE);
        if (!is_load) {
            write_word(stdout, file->shown_path, QUOTE_NONE);
            printf(":%d: ", outcome->line);
            write_word(stdout, outcome->name, QUOTE_NONE);
            putchar('\n');
        }
        return;
    }
    if (is_load && !counts && !file->tests.count) {
        return;
    }
    run->tally[outcome->verdict] += counts;
    bool is_tap = run->format == FORMAT_TAP;
    if (is_load) {
        fputs(is_tap ? "# " : "", stdout);
        write_word(stdout, file->shown_path, QUOTE_NONE);
        putchar('\n');
    }
    if (counts && is_tap) {
        print_as_tap(run, outcome);
    } else if (counts) {
        print_for_people(file, outcome);
    }
    write_lines(stdout, is_tap ? "# " : "       ", &outcome->message, QUOTE_NONE);
    write_lines(stdout, is_tap ? "# | " : "       | ", &outcome->printed, QUOTE_NONE);
}

void test_report_end(const TestRun *run)
{
    if (run->format == FORMAT_LIST) {
        return;
    }
    const char *margin = run->format == FORMAT_TAP ? "# " : "";
    if (run->format == FORMAT_TAP && run->trouble.count) {
        const char *message = run->trouble.items;
        fputs("Bail out! ", stdout);
        write_span(stdout, message, message + strcspn(message, "\n"), QUOTE_NONE);
        putchar('\n');
    } else if (run->format == FORMAT_TAP) {
        printf("1..%d\n", total(run));
    } else if (total(run)) {
        putchar('\n');
    }
    if (run->tally[VERDICT_PENDING]) {
        printf("%s%d pending\n", margin, run->tally[VERDICT_PENDING]);
    }
    printf("%s%d passed, %d failed\n", margin, run->tally[VERDICT_PASSED], run->tally[VERDICT_FAILED]);
}

static void write_attribute(FILE *out, const char *name, const char *value)
{
    fprintf(out, " %s=\"", name);
    write_word(out, value, QUOTE_XML);
    fputc('"', out);
}

static void write_case(FILE *out, const TestFile *file, const Outcome *outcome)
{
    fputs("    <testcase", out);
    write_attribute(out, "name", outcome->name);
    write_attribute(out, "classname", file->path);
    write_attribute(out, "file", file->shown_path);
    fprintf(out, " line=\"%d\" time=\"%.4f\">\n", outcome->line, outcome->seconds);
    if (outcome->verdict != VERDICT_PASSED) {
        const char *element = outcome->verdict == VERDICT_FAILED ? "failure" : "skipped";
        const char *message = text_of(&outcome->message);
        fprintf(out, "      <%s message=\"", element);
        write_span(out, message, message + strcspn(message, "\n"), QUOTE_XML);
        fputs("\">", out);
        write_lines(out, "", &outcome->message, QUOTE_XML);
        fprintf(out, "</%s>\n", element);
    }
    if (outcome->printed.count) {
        fputs("      <system-out>", out);
        write_lines(out, "", &outcome->printed, QUOTE_XML);
        fputs("</system-out>\n", out);
    }
    fputs("    </testcase>\n", out);
}

static void write_tally(FILE *out, const int *tally)
{
    fprintf(out, " tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"%d\">\n",
            tally[VERDICT_PASSED] + tally[VERDICT_FAILED] + tally[VERDICT_PENDING], tally[VERDICT_FAILED],
            tally[VERDICT_PENDING]);
}

static void write_suite(FILE *out, const TestFile *file)
{
    bool loaded = file->load.verdict == VERDICT_PASSED;
    const Outcome *outcomes = loaded ? file->tests.items : &file->load;
    size_t count = loaded ? file->tests.count : 1;
    if (!count) {
        return;
    }
    int tally[VERDICT_PENDING + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        tally[outcomes[i].verdict]++;
    }
    fputs("  <testsuite", out);
    write_attribute(out, "name", file->path);
    write_tally(out, tally);
    for (size_t i = 0; i < count; i++) {
        write_case(out, file, &outcomes[i]);
    }
    fputs("  </testsuite>\n", out);
}

void test_write_junit(FILE *out, const TestRun *run)
{
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites", out);
    bool is_troubled = run->trouble.count > 0;
    write_tally(out, (int[]){[VERDICT_FAILED] = run->tally[VERDICT_FAILED] + is_troubled,
                             [VERDICT_PASSED] = run->tally[VERDICT_PASSED],
                             [VERDICT_PENDING] = run->tally[VERDICT_PENDING]});
    for (int i = 0; i < run->file_count; i++) {
        write_suite(out, &run->files[i]);
    }
    if (is_troubled) {
        char name[] = "mod.lua";
        write_suite(out, &(TestFile){.path = name,
                                     .shown_path = name,
                                     .load = {.name = name, .line = 1, .message = run->trouble}});
    }
    fputs("</testsuites>\n", out);
}
