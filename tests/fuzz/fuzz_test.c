/**
 * A target without libFuzzer: some of its seeds, all that it has ever found, and seeded mutations.
 * With no argument it lists the targets. With files after the target, it runs only those.
 */
#include "fuzz/mutate.h"
#include "fuzz/target.h"

#include <string.h>

enum { MOST_SEEDS_RUN = 20, DRAFT_CAPACITY = 1 << 17 };

/** The input is left on the disk, so that a crash can be tried again. */
static bool run_noted(const FuzzTarget *target, Rig *rig, Input input)
{
    rig_write(rig, "latest", input);
    return target_run(target, rig, input);
}

static void run_mutations(const FuzzTarget *target, Rig *rig, const Inputs *seeds)
{
    rig_require(rig, seeds->count > 0, "there are seeds");
    Draft draft = {malloc(DRAFT_CAPACITY), 0, DRAFT_CAPACITY};
    const char *scale = getenv("SORTIE_TEST_SCALE");
    int rounds = target->quick_rounds * (scale ? (int)strtol(scale, NULL, 10) : 1);
    int accepted = 0;
    for (int round = 0; draft.bytes && round < rounds; round++) {
        Dice dice = dice_seeded((uint64_t)round, (uint64_t)rounds);
        Input seed = seeds->items[dice_next(&dice) % seeds->count];
        memcpy(draft.bytes, seed.bytes, seed.size);
        draft.size = seed.size;
        for (int i = 0; i <= round % 3; i++) {
            mutate(&draft, seeds, &dice);
        }
        accepted += run_noted(target, rig, (Input){draft.bytes, draft.size});
    }
    free(draft.bytes);
    printf("%d of %d mutations were accepted\n", accepted, rounds);
    rig_require(rig, accepted > 0, "some mutations get past the reader");
}

static void run_quickly(const FuzzTarget *target, Rig *rig)
{
    printf("the latest input is in %s/latest\n", rig->path.text);
    fflush(stdout);
    Inputs seeds = target_seeds(target, rig);
    for (size_t i = 0; i < seeds.count; i += 1 + seeds.count / MOST_SEEDS_RUN) {
        rig_require(rig, run_noted(target, rig, seeds.items[i]), "the seeds are accepted");
    }
    Inputs findings = {0};
    rig_gather(rig, rig_join("tests/fuzz/findings", target->name).text, "", &findings);
    for (size_t i = 0; i < findings.count; i++) {
        run_noted(target, rig, findings.items[i]);
    }
    run_mutations(target, rig, &seeds);
    VEC_FREE(&findings);
    VEC_FREE(&seeds);
}

static void run_file(const FuzzTarget *target, Rig *rig, const char *path)
{
    Folder *files = folder_open_anywhere(&rig->fault);
    FileData file;
    rig_require(rig, files && folder_read(files, path, &file, &rig->fault), "the input can be read");
    bool accepted = target_run(target, rig, (Input){file.bytes, file.size});
    printf("%s: %s\n", path, accepted ? "accepted" : rig->fault.text);
    file_data_free(&file);
    folder_close(files);
}

int main(int count, char **arguments)
{
    if (count < 2) {
        for (const FuzzTarget *const *target = TARGETS; *target; target++) {
            puts((*target)->name);
        }
        return EXIT_SUCCESS;
    }
    const FuzzTarget *target = target_named(arguments[1]);
    Rig rig;
    rig_open(&rig);
    if (count == 2) {
        run_quickly(target, &rig);
    }
    for (int i = 2; i < count; i++) {
        run_file(target, &rig, arguments[i]);
    }
    rig_close(&rig);
    return EXIT_SUCCESS;
}
