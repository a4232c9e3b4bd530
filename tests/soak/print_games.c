/** Prints sound games of the mod that is named as tests, with every check after every play. */
#include "game/keep.h"
#include "soak/paste.h"

int main(int count, char **arguments)
{
    Script *script = keep_load(arguments[count - 1]);
    for (int seed = 0; seed < KEEP_LEVEL_COUNT; seed++) {
        Walkthrough walk;
        walkthrough_open(&walk, script, seed, ALL_CHECKS);
        while (walk.trial.record.plays.count < 30 && walkthrough_step(&walk)) {
        }
        case_write_test(&walk.trial.record, stdout);
        walkthrough_close(&walk);
    }
    script_free(script);
    return 0;
}
