#include "cli/cli.h"

#include "sound/sound.h"
#include "sound/synth.h"

#include <stdlib.h>

enum { OPTION_OUTPUT, OPTION_MOD };

static bool write_sound(const Sound *sound, const char *path, Fault *fault)
{
    if (sound->recording.bytes) {
        return fault_at(fault, sound->recording.shown_path, 0, "this is a recording already");
    }
    size_t size = 0;
    char *wav = synth_render(&sound->score, &size);
    bool written = wav ? file_write_atomically(path, wav, size, fault) : fault_out_of_memory(fault);
    free(wav);
    return written;
}

static int make_sound(const Arguments *arguments)
{
    const char *path = arguments->options[OPTION_OUTPUT];
    if (!arguments->operand_count || !path) {
        return cli_wrong_call(arguments->subcommand, "name a sound, and with -o the file to write");
    }
    Script *script = script_load(arguments->options[OPTION_MOD], cli_reporter());
    if (!script) {
        return EXIT_FAULT;
    }
    SoundFolders folders;
    folders.items = script_asset_folders(script, &folders.count);
    Fault fault;
    Sound sound;
    bool made = sound_load(&sound, folders, arguments->operands[0], LONGEST_MUSIC, &fault) &&
                write_sound(&sound, path, &fault);
    sound_free(&sound);
    script_free(script);
    return made ? EXIT_SUCCESS : cli_fail(&fault);
}

const Subcommand SOUND_COMMAND = {
    .name = "sound",
    .usage = "NAME -o OUT.wav [--mod MOD]",
    .summary = "Synthesise a sound that is written as notes",
    .details = "The file holds just what the game plays.",
    .most_operands = 1,
    .options = {[OPTION_OUTPUT] = {"output", 'o', "OUT.wav", "The file to write"},
                [OPTION_MOD] = {"mod", 0, "MOD", "The mod whose sounds come before the shipped ones"}},
    .run = make_sound,
};
