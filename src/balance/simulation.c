#include "balance/simulation.h"

#include "balance/commentary.h"
#include "base/clock.h"
#include "game/autoplay.h"
#include "script/mods/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/** How far the fastest thread may run ahead of the results handed over. */
enum { WINDOW = 1024 };

/** How many seconds a battle may go on after an interrupt. */
#define PATIENCE 1.0

typedef enum Stage { STAGE_AWAITED, STAGE_PLAYED, STAGE_DROPPED } Stage;

typedef struct Slot {
    Stage stage;
    Played played;
} Slot;

/** What one thread plays with. */
typedef struct Table {
    const Simulation *simulation;
    Script *script;
    const Level *level;
    json_t *setting; /**< NULL if no rows are wanted. */
} Table;

typedef struct Pool {
    const Simulation *simulation;
    pthread_mutex_t lock;
    pthread_cond_t moved_on;
    uint64_t last; /**< These count from the first seed. */
    uint64_t next;
    uint64_t handed_over;
    bool stopped;
    Slot slots[WINDOW];
} Pool;

static bool is_interrupted(const Simulation *simulation)
{
    return simulation->interrupt && *simulation->interrupt;
}

static bool is_out_of_patience(const Simulation *simulation, double *deadline)
{
    if (!is_interrupted(simulation)) {
        return false;
    }
    double now = steady_seconds();
    *deadline = *deadline > 0 ? *deadline : now + PATIENCE;
    return now > *deadline;
}

/** Gives the commands that game_autoplay gives, and reads the events of each. */
static bool play_out(const Table *table, Game *game, Ledger *ledger, FILE *commentary, Slot *slot,
                     Fault *fault)
{
    const Battle *battle = game->battle;
    double deadline = 0;
    while (true) {
        if (table->setting && !ledger_record(ledger, &game->world)) {
            return fault_out_of_memory(fault);
        }
        if (!game_autoplay_continues(game, battle)) {
            break;
        }
        if (is_out_of_patience(table->simulation, &deadline)) {
            slot->stage = STAGE_DROPPED;
            return true;
        }
        if (!game_run_unattended(game, fault)) {
            return false;
        }
        if (commentary) {
            commentary_write(commentary, game, battle, game->world.reasons);
        }
    }
    BattleResult *result = &slot->played.result;
    const Team *winner = game_autoplay_winner(game, battle);
    // The first script's team outlives this thread's.
    const Rules *rules = script_rules(table->simulation->script);
    result->winner =
        winner ? (const Team *)catalogue_find(&rules->catalogue, DEF_TEAM, winner->def.name) : NULL;
    result->turns = battle->turns;
    result->actions = battle->actions;
    if (!game_hash(game, &result->hash, fault)) {
        return false;
    }
    slot->played.row = table->setting ? row_write(result, ledger, table->setting) : NULL;
    return !table->setting || slot->played.row || fault_out_of_memory(fault);
}

static bool play_with_commentary(const Table *table, Game *game, Ledger *ledger, Slot *slot, Fault *fault)
{
    size_t size = 0;
    FILE *commentary = open_memstream(&slot->played.commentary, &size);
    if (!commentary) {
        return fault_out_of_memory(fault);
    }
    Reasons reasons = {0};
    game->world.reasons = &reasons;
    bool played = play_out(table, game, ledger, commentary, slot, fault);
    game->world.reasons = NULL;
    reasons_free(&reasons);
    return (fclose(commentary) == 0 || fault_out_of_memory(fault)) && played;
}

static Slot play(const Table *table, int64_t seed)
{
    Slot slot = {STAGE_PLAYED, {.result.seed = seed}};
    Fault fault;
    Ledger ledger = {0};
    bool ready = !table->setting || ledger_open(&ledger, script_rules(table->script), table->level) ||
                 fault_out_of_memory(&fault);
    Game *game = ready ? script_start_game(table->script, table->level, seed, &fault) : NULL;
    if (!game ||
        !(table->simulation->wants_commentary ? play_with_commentary(table, game, &ledger, &slot, &fault)
                                              : play_out(table, game, &ledger, NULL, &slot, &fault))) {
        slot.played.failed = true;
        slot.played.failure = strdup(fault.text);
    }
    script_close_game(table->script, game);
    ledger_free(&ledger);
    return slot;
}

static void hand_over(Pool *pool)
{
    const Simulation *simulation = pool->simulation;
    for (Slot *slot = NULL; (slot = &pool->slots[pool->handed_over % WINDOW])->stage; pool->handed_over++) {
        if (slot->stage == STAGE_PLAYED && !pool->stopped) {
            pool->stopped = !simulation->take(simulation->context, &slot->played);
        }
        free(slot->played.row);
        free(slot->played.commentary);
        free(slot->played.failure);
        slot->stage = STAGE_AWAITED;
    }
    pthread_cond_broadcast(&pool->moved_on);
}

static void play_share(Pool *pool, const Table *table)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && !is_interrupted(pool->simulation) && pool->next <= pool->last) {
        if (pool->next - pool->handed_over == WINDOW) {
            pthread_cond_wait(&pool->moved_on, &pool->lock);
            continue;
        }
        uint64_t number = pool->next++;
        pthread_mutex_unlock(&pool->lock);
        Slot slot = play(table, (int64_t)((uint64_t)pool->simulation->first_seed + number));
        pthread_mutex_lock(&pool->lock);
        pool->slots[number % WINDOW] = slot;
        hand_over(pool);
    }
    pthread_mutex_unlock(&pool->lock);
}

static bool work(Pool *pool, Script *script, Fault *fault)
{
    const Simulation *simulation = pool->simulation;
    Table table = {simulation, script, script_level(script, simulation->level, fault), NULL};
    if (!table.level) {
        return false;
    }
    if (simulation->wants_rows) {
        table.setting =
            row_setting(script_rules(script), script_mod(script), table.level, simulation->variant);
        if (!table.setting) {
            return fault_out_of_memory(fault);
        }
    }
    play_share(pool, &table);
    json_decref(table.setting);
    return true;
}

/** The first script has had the variant applied already. */
static bool vary_and_work(void *context, Script *script, Fault *fault)
{
    Pool *pool = context;
    const Simulation *simulation = pool->simulation;
    Arena tweaked = {0};
    Profile profile = {0};
    script_set_profile(script, simulation->profile ? &profile : NULL);
    bool done = (script == simulation->script ||
                 variant_apply(simulation->variant, script_rules(script), &tweaked, fault)) &&
                work(pool, script, fault);
    script_set_profile(script, NULL);
    pthread_mutex_lock(&pool->lock);
    for (size_t i = 0; done && i < profile.rows.count; i++) {
        done = profile_add(simulation->profile, profile.rows.items[i]) || fault_out_of_memory(fault);
    }
    pthread_mutex_unlock(&pool->lock);
    profile_free(&profile);
    arena_free(&tweaked);
    return done;
}

bool simulation_run(const Simulation *simulation, Fault *fault)
{
    Pool *pool = calloc(1, sizeof *pool);
    if (!pool) {
        return fault_out_of_memory(fault);
    }
    pool->simulation = simulation;
    pool->last = (uint64_t)simulation->last_seed - (uint64_t)simulation->first_seed;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->moved_on, NULL);
    int jobs = pool->last < (uint64_t)simulation->jobs ? (int)pool->last + 1 : simulation->jobs;
    bool done = script_work_on_threads(
        (SharedWork){simulation->script, simulation->mod, jobs, vary_and_work, pool}, fault);
    pthread_cond_destroy(&pool->moved_on);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
    return done;
}
