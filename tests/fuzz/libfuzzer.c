/** libFuzzer's way in. SORTIE_FUZZ_TARGET names the target. */
#include "fuzz/mutate.h"
#include "fuzz/target.h"

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

static Rig rig;
static const FuzzTarget *target;
static Inputs seeds;

static void close_rig(void)
{
    VEC_FREE(&seeds);
    rig_close(&rig);
}

/** The seeds go into the folder that SORTIE_FUZZ_SEEDS names, for libFuzzer to start from. */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    target = target_named(getenv("SORTIE_FUZZ_TARGET"));
    rig_open(&rig);
    atexit(close_rig);
    seeds = target_seeds(target, &rig);
    const char *folder = getenv("SORTIE_FUZZ_SEEDS");
    for (size_t i = 0; folder && i < seeds.count; i++) {
        char name[32];
        snprintf(name, sizeof name, "seed-%zu", i);
        Input seed = seeds.items[i];
        rig_require(&rig,
                    file_write_atomically(rig_join(folder, name).text, seed.bytes, seed.size, &rig.fault),
                    "the seeds are written");
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    target_run(target, &rig, (Input){(const char *)bytes, size});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    Dice dice = dice_seeded(seed, 0);
    if (dice_between(&dice, 0, 3) == 0) {
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
    Draft draft = {(char *)bytes, size, capacity};
    mutate(&draft, &seeds, &dice);
    return draft.size;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
