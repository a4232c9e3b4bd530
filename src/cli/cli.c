#include "cli/cli.h"

#include "base/fault_arguments.h"
#include "base/names.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_JOBS = 1024 };

/** getopt_long's codes for options, clear of every letter. */
enum { FIRST_CODE = 256 };

int cli_fail(const Fault *fault)
{
    fflush(stdout);
    fprintf(stderr, "%s\n", fault->text);
    return EXIT_FAULT;
}

int cli_wrong_call(const Subcommand *subcommand, const char *format, ...)
{
    Fault fault;
    fault_set(&fault, "sortie %s: ", subcommand->name);
    FAULT_APPEND_ARGUMENTS(&fault, format);
    fprintf(stderr, "%s\nusage: sortie %s %s\n", fault.text, subcommand->name, subcommand->usage);
    return EXIT_WRONG_CALL;
}

static void print_message(void *context, const char *message, bool is_warning)
{
    (void)context, (void)is_warning;
    fprintf(stderr, "%s\n", message);
}

Reporter cli_reporter(void)
{
    return (Reporter){NULL, print_message};
}

const char *cli_mod_operand(const Arguments *arguments)
{
    if (arguments->operand_count) {
        return arguments->operands[0];
    }
    static bool has_warned;
    if (!has_warned && access("mod.lua", F_OK) == 0) {
        fprintf(stderr,
                "sortie %s: warning: with no MOD this is the shipped campaign; give . for the mod here\n",
                arguments->subcommand->name);
    }
    has_warned = true;
    return NULL;
}

const char *cli_parse_integer(const char *text, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end == text || errno || isspace((unsigned char)*text) ? NULL : end;
}

bool cli_parse_start(const char *level, const char *seed_text, const char *save, int64_t *seed, Fault *fault)
{
    const char *rest = seed_text ? cli_parse_integer(seed_text, seed) : "";
    if (!rest || *rest) {
        return fault_set(fault, "--seed takes a whole number");
    }
    return !save || !(level || seed_text) || fault_set(fault, "a save has its own level and seed");
}

bool cli_parse_jobs(const char *text, int *count, Fault *fault)
{
    int64_t jobs = sysconf(_SC_NPROCESSORS_ONLN);
    const char *rest = text ? cli_parse_integer(text, &jobs) : "";
    if (!rest || *rest || jobs < 1 || jobs > MAX_JOBS) {
        return fault_set(fault, "--jobs takes a number from 1 to %d", MAX_JOBS);
    }
    *count = (int)jobs;
    return true;
}

bool cli_parse_seeds(const char *text, int64_t *first, int64_t *last, Fault *fault)
{
    const char *rest = text ? cli_parse_integer(text, first) : NULL;
    *last = *first;
    if (rest && strncmp(rest, "..", 2) == 0) {
        rest = cli_parse_integer(rest + 2, last);
    }
    return (rest && !*rest && *first <= *last) ||
           fault_set(fault, "--seeds takes a rising range, such as 1..100");
}

FILE *cli_divert_printing(Fault *fault)
{
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");
    if (out && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0) {
        return out;
    }
    fault_set(fault, "sortie: cannot write to standard output: %s", strerror(errno));
    if (out) {
        fclose(out);
    }
    return NULL;
}

bool cli_join(FilePath *path, const char *folder, const char *name, Fault *fault)
{
    return snprintf(path->text, sizeof path->text, "%s/%s", folder, name) < (int)sizeof path->text ||
           fault_at(fault, folder, 0, "the path is too long");
}

bool cli_is_same_file(const char *path, const char *other_path)
{
    struct stat one;
    struct stat other;
    return other_path && stat(path, &one) == 0 && stat(other_path, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

FilePath cli_name_after_mod(const Script *script, const char *ending)
{
    enum { LONGEST_NAME = 200 };
    FilePath name;
    snprintf(name.text, sizeof name.text, "%.*s%s", LONGEST_NAME, script_mod(script).name, ending);
    for (char *at = name.text; *at; at++) {
        *at = strchr(at == name.text ? "./\\" : "/\\", *at) ? '_' : *at;
    }
    return name;
}

int cli_count_options(const Subcommand *subcommand)
{
    int count = 0;
    while (count < MAX_OPTIONS && subcommand->options[count].name) {
        count++;
    }
    return count;
}

static int print_help(const Subcommand *subcommand)
{
    printf("usage: sortie %s %s\n\n%s.\n", subcommand->name, subcommand->usage, subcommand->summary);
    if (subcommand->details) {
        printf("%s\n", subcommand->details);
    }
    printf("\n");
    for (int i = 0; i < cli_count_options(subcommand); i++) {
        const Option *option = &subcommand->options[i];
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
        width += printf("--%s %s", option->name, option->value ? option->value : "");
        printf("%*s %s\n", 24 - width, "", option->help);
    }
    printf("  -h, --help             Show this\n");
    return EXIT_SUCCESS;
}

static int refuse_option(const Subcommand *subcommand, const char *word)
{
    NearestName nearest = nearest_name_to(word + strspn(word, "-"));
    for (int i = 0; i < cli_count_options(subcommand); i++) {
        nearest_name_offer(&nearest, subcommand->options[i].name);
    }
    return nearest.best
               ? cli_wrong_call(subcommand, "unknown option %s; did you mean --%s?", word, nearest.best)
               : cli_wrong_call(subcommand, "unknown option %s", word);
}

static int option_for(const Subcommand *subcommand, int code)
{
    int index = 0;
    while (code < FIRST_CODE && subcommand->options[index].letter != code) {
        index++;
    }
    return code < FIRST_CODE ? index : code - FIRST_CODE;
}

static int parse_and_run(Arguments *arguments, int count, char **words)
{
    const Subcommand *subcommand = arguments->subcommand;
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    char letters[2 * MAX_OPTIONS + 3] = ":h";
    for (int i = 0; i < cli_count_options(subcommand); i++) {
        const Option *option = &subcommand->options[i];
        table[i + 1] = (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                                       FIRST_CODE + i};
        size_t end = strlen(letters);
        letters[end] = option->letter;
        letters[end + 1] = option->letter && option->value ? ':' : '\0';
    }
    for (int code = 0; (code = getopt_long(count, words, letters, table, NULL)) != -1;) {
        if (code == 'h') {
            return print_help(subcommand);
        }
        if (code == ':') {
            return cli_wrong_call(subcommand, "%s needs a value", words[optind - 1]);
        }
        if (code == '?') {
            return refuse_option(subcommand, optopt > 0 && optopt < FIRST_CODE
                                                 ? (char[]){'-', (char)optopt, '\0'}
                                                 : words[optind - 1]);
        }
        GivenOption given = {option_for(subcommand, code), optarg ? optarg : ""};
        arguments->options[given.option] = given.value;
        if (!VEC_PUSH(&arguments->given, given)) {
            return cli_fail(&(Fault){"out of memory"});
        }
    }
    arguments->operands = words + optind;
    arguments->operand_count = count - optind;
    if (arguments->operand_count < subcommand->least_operands) {
        return cli_wrong_call(subcommand, "an argument is missing");
    }
    if (arguments->operand_count > subcommand->most_operands) {
        return cli_wrong_call(subcommand, "unexpected argument \"%s\"",
                              arguments->operands[subcommand->most_operands]);
    }
    return subcommand->run(arguments);
}

int cli_run(const Subcommand *subcommand, int count, char **words)
{
    Arguments arguments = {.subcommand = subcommand, .command_line = words};
    int status = parse_and_run(&arguments, count - 1, words + 1);
    VEC_FREE(&arguments.given);
    return status;
}
