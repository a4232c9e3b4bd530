/** The man page and the shells' completions, written from the subcommands' own declarations. */
#include "cli/cli.h"

#include "base/numbers.h"

#include <string.h>

static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++) {
        printf(strchr(special, *text) ? "\\%c" : "%c", *text);
    }
}

static void print_roff(const char *text, const char *end)
{
    printf("\\&");
    print_escaped(text, "-");
    printf("%s", end);
}

static void write_man_entry(const Subcommand *command)
{
    printf(".SS \"sortie %s ", command->name);
    print_roff(command->usage, "\"\n");
    print_roff(command->summary, ".\n");
    if (command->details) {
        print_roff(command->details, "\n");
    }
    for (int i = 0; i < cli_count_options(command); i++) {
        const Option *option = &command->options[i];
        printf(".TP\n\\fB");
        if (option->letter) {
            printf("\\-%c, ", option->letter);
        }
        printf("\\-\\-");
        print_roff(option->name, "\\fR");
        printf(" \\fI%s\\fR\n", option->value ? option->value : "");
        print_roff(option->help, ".\n");
    }
}

static void write_man(void)
{
    puts(".TH SORTIE 6 \"\" \"Sortie " SORTIE_VERSION "\"\n"
         ".SH NAME\nsortie \\- play, make and test turn-based tactics games\n"
         ".SH SYNOPSIS\n.B sortie\n.I COMMAND\n[\\fIARGUMENT\\fR...]\n"
         ".SH DESCRIPTION\n" MOD_EXPLAINED "\n.SH COMMANDS");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        write_man_entry(*command);
    }
    puts(
        ".SH EXIT STATUS\n0 for success, 1 for a fault in content or a failed test, and 2 for a wrong call.\n"
        ".SH FILES\n.TP\n.I ~/.local/share/sortie\n"
        "Settings, saves, replays and, in \\fImods\\fR, the mods that the chooser lists. "
        "\\fBXDG_DATA_HOME\\fR moves it.\n"
        ".SH SEE ALSO\nThe manual is in \\fIshare/doc/sortie\\fR, beside the \\fIbin\\fR that holds this "
        "program.");
}

static void write_bash(void)
{
    puts("_sortie() {\n  local word=${COMP_WORDS[COMP_CWORD]} choices=\n  if ((COMP_CWORD == 1)); then");
    printf("    choices='--help --version");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf(" %s", (*command)->name);
    }
    puts("'\n  elif [[ $word == -* ]]; then\n    case ${COMP_WORDS[1]} in");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf("      %s) choices='--help", (*command)->name);
        for (int i = 0; i < cli_count_options(*command); i++) {
            printf(" --%s", (*command)->options[i].name);
        }
        puts("' ;;");
    }
    puts("    esac\n  fi\n  mapfile -t COMPREPLY < <(compgen -W \"$choices\" -- \"$word\")\n}\n"
         "complete -o default -F _sortie sortie");
}

/** Inside single quotes, and inside the brackets of a specification. */
static void print_zsh(const char *text)
{
    for (; *text; text++) {
        printf(*text == '\'' ? "'\\'%c" : strchr("[]:\\", *text) ? "\\%c" : "%c", *text);
    }
}

static void write_zsh(void)
{
    puts("#compdef sortie\nif ((CURRENT == 2)); then\n  local -a names=(");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf("    '%s:", (*command)->name);
        print_zsh((*command)->summary);
        puts("'");
    }
    puts("  )\n  _describe command names\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf("  %s) _arguments --help", (*command)->name);
        for (int i = 0; i < cli_count_options(*command); i++) {
            const Option *option = &(*command)->options[i];
            printf(" '*--%s[", option->name);
            print_zsh(option->help);
            printf("]%s'", option->value ? ":value:_files" : "");
        }
        puts(" '*:file:_files' ;;");
    }
    puts("esac");
}

static void print_fish_description(const char *text)
{
    printf(" -d '");
    print_escaped(text, "'\\");
    puts("'");
}

static void write_fish(void)
{
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf("complete -c sortie -f -n __fish_use_subcommand -a %s", (*command)->name);
        print_fish_description((*command)->summary);
        for (int i = 0; i < cli_count_options(*command); i++) {
            const Option *option = &(*command)->options[i];
            printf("complete -c sortie -n '__fish_seen_subcommand_from %s' -l %s%s", (*command)->name,
                   option->name, option->value ? " -r" : "");
            print_fish_description(option->help);
        }
    }
}

static int write_form(const Arguments *arguments)
{
    static const struct {
        const char *name;
        void (*write)(void);
    } FORMS[] = {{"man", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        if (strcmp(arguments->operands[0], FORMS[i].name) == 0) {
            FORMS[i].write();
            return EXIT_SUCCESS;
        }
    }
    return cli_wrong_call(arguments->subcommand, "unknown form \"%s\"", arguments->operands[0]);
}

const Subcommand MANUAL_COMMAND = {
    .name = "manual",
    .usage = "man|bash|zsh|fish",
    .summary = "Print the man page, or the completions for a shell",
    .least_operands = 1,
    .most_operands = 1,
    .run = write_form,
};
