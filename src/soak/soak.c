#include "soak/soak.h"

#include "game/exploring.h"
#include "script/mods/threads.h"
#include "soak/choose.h"
#include "soak/paste.h"
#include "soak/shrink.h"

#include <inttypes.h>
#include <pthread.h>
#include <string.h>

static bool stands_alone(const Level *level, const Team *player)
{
    for (int i = 0; i < level->units.count; i++) {
        if (level->units.items[i].team == player && !level->units.items[i].guest) {
            return true;
        }
    }
    return level->units.count && !level->entries.count;
}

bool soak_add_levels(Soak *soak, const char *name, Fault *fault)
{
    const Rules *rules = script_rules(soak->script);
    const Level *first = script_level(soak->script, name, fault);
    if (!first) {
        return false;
    }
    bool added = VEC_PUSH(&soak->levels, (SoakLevel){.level = first});
    for (int i = 0; added && !name && i < rules_count(rules, DEF_LEVEL); i++) {
        const Level *level = rules_def(rules, DEF_LEVEL, i);
        added = level == first || !stands_alone(level, rules->player) ||
                VEC_PUSH(&soak->levels, (SoakLevel){.level = level});
    }
    return added || fault_out_of_memory(fault);
}

/** Saves and replays cost the whole game so far. A loaded game must also be left to go on for a while. */
static CheckSet choose_checks(Chooser *chooser, int64_t done)
{
    CheckSet checks = CHECK_BIT(CHECK_PREVIEW) | CHECK_BIT(CHECK_INVARIANTS) | CHECK_BIT(CHECK_UNDO);
    checks |= dice_between(&chooser->dice, 0, 10 + done / 2) == 0 ? CHECK_BIT(CHECK_SAVE) : 0;
    return checks | (chooser_chance(chooser, 15) ? CHECK_BIT(CHECK_SNAPSHOT) : 0);
}

static bool has_ended(const Game *game)
{
    return game->battle->active == NO_UNIT && !game_is_asking(game) && !game_can_proceed(game) &&
           !game_is_exploring(game);
}

/** Plays one game until it fails, ends or has had its commands. Close the trial afterwards. */
static void soak_play(Trial *trial, Script *script, const Level *level, int64_t seed, int commands)
{
    Chooser chooser = chooser_seeded(seed);
    Play play;
    bool sound = trial_open(trial, script, level, seed, ALL_CHECKS);
    while (sound && trial_command_count(trial) < commands && !has_ended(trial->game) &&
           chooser_next(&chooser, trial, &play)) {
        play.checks = choose_checks(&chooser, trial_command_count(trial));
        sound = trial_take(trial, play);
    }
    if (sound) {
        trial_take(trial, (Play){.kind = PLAY_CHECKS, .checks = ALL_CHECKS});
    }
    chooser_free(&chooser);
}

typedef struct Crew {
    Soak *soak;
    pthread_mutex_t lock;
    size_t level; /**< With `seed`, the next game to play. */
    int64_t seed;
    bool exhausted;
} Crew;

static int compare_findings(const void *a, const void *b)
{
    const Finding *first = a;
    const Finding *second = b;
    if (first->level != second->level) {
        return first->level < second->level ? -1 : 1;
    }
    return (first->seed > second->seed) - (first->seed < second->seed);
}

static bool add_finding(Soak *soak, size_t level, const Case *failed)
{
    Finding found = {case_signature(failed), level, failed->seed, 1, strdup(failed->fault.text)};
    for (size_t i = 0; found.message && i < soak->findings.count; i++) {
        Finding *known = &soak->findings.items[i];
        if (strcmp(known->signature.text, found.signature.text) == 0) {
            bool earlier = compare_findings(&found, known) < 0;
            found.games = ++known->games;
            free(earlier ? known->message : found.message);
            *known = earlier ? found : *known;
            return true;
        }
    }
    if (found.message && VEC_PUSH(&soak->findings, found)) {
        return true;
    }
    free(found.message);
    return false;
}

static bool play_games(void *context, Script *script, Fault *fault)
{
    Crew *crew = context;
    Soak *soak = crew->soak;
    pthread_mutex_lock(&crew->lock);
    while (crew->level < soak->levels.count && !crew->exhausted) {
        size_t number = crew->level;
        int64_t seed = crew->seed;
        crew->level += seed == soak->last_seed;
        crew->seed = seed == soak->last_seed ? soak->first_seed : seed + 1;
        pthread_mutex_unlock(&crew->lock);
        SoakLevel *tally = &soak->levels.items[number];
        Trial trial;
        soak_play(&trial, script, rules_def(script_rules(script), DEF_LEVEL, tally->level->def.index), seed,
                  soak->commands);
        pthread_mutex_lock(&crew->lock);
        tally->games++;
        tally->commands += trial_command_count(&trial);
        tally->failures += trial.record.failed != CHECK_NONE;
        crew->exhausted |= trial.record.failed && !add_finding(soak, number, &trial.record);
        trial_close(&trial);
    }
    pthread_mutex_unlock(&crew->lock);
    (void)fault;
    return true;
}

bool soak_run(Soak *soak, Fault *fault)
{
    Crew crew = {soak, PTHREAD_MUTEX_INITIALIZER, 0, soak->first_seed, false};
    if (!script_work_on_threads((SharedWork){soak->script, soak->mod, soak->jobs, play_games, &crew},
                                fault)) {
        return false;
    }
    if (soak->findings.count) {
        qsort(soak->findings.items, soak->findings.count, sizeof(Finding), compare_findings);
    }
    return !crew.exhausted || fault_out_of_memory(fault);
}

static int64_t count_commands(const Case *record)
{
    int64_t count = 0;
    for (size_t i = 0; i < record->plays.count; i++) {
        count += record->plays.items[i].kind != PLAY_CHECKS;
    }
    return count;
}

void soak_explain(const Soak *soak, const Finding *finding, FILE *messages, FILE *tests)
{
    const Level *level = soak->levels.items[finding->level].level;
    Trial trial;
    soak_play(&trial, soak->script, level, finding->seed, soak->commands);
    int64_t length = count_commands(&trial.record);
    bool again = strcmp(case_signature(&trial.record).text, finding->signature.text) == 0;
    bool shrunk = again && trial_shrink(&trial);
    fflush(tests);
    fprintf(messages, "%s\n(in %" PRId64 " game%s, first from level \"%s\" with seed %" PRId64 "; ",
            again ? trial.record.fault.text : finding->message, finding->games,
            finding->games == 1 ? "" : "s", level->def.name, finding->seed);
    if (shrunk) {
        fprintf(messages, "shrunk from %" PRId64 " commands to %" PRId64 ")\n", length,
                count_commands(&trial.record));
    } else {
        fputs("it does not happen every time, so a script may keep state outside `vars`)\n", messages);
    }
    if (again) {
        fputc('\n', tests);
        case_write_test(&trial.record, tests);
        fputc('\n', tests);
    }
    trial_close(&trial);
}

void soak_free(Soak *soak)
{
    for (size_t i = 0; i < soak->findings.count; i++) {
        free(soak->findings.items[i].message);
    }
    VEC_FREE(&soak->findings);
    VEC_FREE(&soak->levels);
}
