/** What the subcommands share: options, messages and exit statuses. */
#pragma once

#include "script/script.h"

enum { EXIT_FAULT = 1, EXIT_WRONG_CALL = 2, MAX_OPTIONS = 12 };

typedef struct Option {
    const char *name;
    char letter;       /**< Or 0. */
    const char *value; /**< What the help calls its value; NULL for a flag. */
    const char *help;
} Option;

typedef struct Subcommand Subcommand;

typedef struct GivenOption {
    int option;
    const char *value;
} GivenOption;

typedef struct Arguments {
    const Subcommand *subcommand;
    /** By position in Subcommand.options: the value, "" for a flag, or NULL. */
    const char *options[MAX_OPTIONS];
    VEC(GivenOption) given; /**< All of them in order, for options that may be repeated. */
    char **command_line;    /**< Whole, with NULL at its end. */
    char **operands;
    int operand_count;
} Arguments;

struct Subcommand {
    const char *name;
    const char *usage; /**< What follows the name. */
    const char *summary;
    const char *details; /**< May be NULL. */
    int least_operands, most_operands;
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); /**< Returns the exit status. */
};

extern const Subcommand PLAY_COMMAND, RUN_COMMAND, TEST_COMMAND, CHECK_COMMAND, SIM_COMMAND, REPORT_COMMAND,
    REPLAY_COMMAND, RENDER_COMMAND, TILED_COMMAND, API_COMMAND, SOAK_COMMAND, STRINGS_COMMAND, NEW_COMMAND,
    PACK_COMMAND, MANUAL_COMMAND, EDIT_COMMAND, MODEL_COMMAND, SOUND_COMMAND, REPL_COMMAND;

/** Ends with NULL. */
extern const Subcommand *const SUBCOMMANDS[];

#define MOD_EXPLAINED                                                                                        \
    "A MOD is a folder or a zip with mod.lua at its top; without one, the shipped campaign is meant."

int cli_count_options(const Subcommand *subcommand);

/** Parses the words after the program's and the subcommand's names, answers --help, and runs it. */
int cli_run(const Subcommand *subcommand, int count, char **words);

/** Print a message on standard error, and return EXIT_FAULT or EXIT_WRONG_CALL. */
int cli_fail(const Fault *fault);
int cli_wrong_call(const Subcommand *subcommand, const char *format, ...) PRINTF_LIKE(2, 3);

/** Prints each fault and warning on standard error. */
Reporter cli_reporter(void);

/** The first operand, or NULL for the shipped campaign. */
const char *cli_mod_operand(const Arguments *arguments);

/** Reads a whole number and returns what follows it, or NULL if there is none. */
const char *cli_parse_integer(const char *text, int64_t *value);

/** Checks --level, --seed and --load, each of which may be NULL, and reads any seed. */
bool cli_parse_start(const char *level, const char *seed_text, const char *save, int64_t *seed, Fault *fault);

/** Reads the value of --jobs; without one, the number of cores. */
bool cli_parse_jobs(const char *text, int *count, Fault *fault);

/** Reads the value of --seeds, which may be NULL: a range, or one seed. */
bool cli_parse_seeds(const char *text, int64_t *first, int64_t *last, Fault *fault);

/** Sends what a mod prints to standard error, and returns the real standard output. NULL on a fault. */
FILE *cli_divert_printing(Fault *fault);

/** The path of a file in a folder. */
bool cli_join(FilePath *path, const char *folder, const char *name, Fault *fault);

/** Whether both paths lead to one file. The second may be NULL. */
bool cli_is_same_file(const char *path, const char *other_path);

/** A mod's name and then `ending`, as the name of a file that lies in no other folder and is not hidden. */
FilePath cli_name_after_mod(const Script *script, const char *ending);

/** Writes a mod's types into a Tiled project, which need not exist yet. */
bool cli_update_tiled_project(const Script *script, const char *path, Fault *fault);
