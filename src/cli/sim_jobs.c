#include "cli/sim_jobs.h"

#include "game/autoplay.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum {
    WINDOW = 1024, /**< How far the fastest thread may run ahead of the results handed over. */
    STACK_SIZE = 8 << 20,
};

typedef struct Slot {
    bool ready;
    BattleResult result;
} Slot;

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

static BattleResult play(Script *script, const Simulation *simulation, int64_t seed)
{
    BattleResult result = {.seed = seed};
    Fault fault;
    const Level *level = script_level(script, simulation->level, &fault);
    Game *game = level ? script_start_game(script, level, seed, &fault) : NULL;
    const Battle *battle = game ? game->battle : NULL;
    if (game && game_autoplay(game, &fault) && game_hash(game, &result.hash, &fault)) {
        const Team *winner = game_autoplay_winner(game, battle);
        // By the first script's name for it, which outlives this thread's.
        const Def *team =
            winner ? catalogue_find(&script_rules(simulation->script)->catalogue, DEF_TEAM, winner->def.name)
                   : NULL;
        result.winner = team ? team->name : NULL;
        result.turns = battle->turns;
        result.actions = battle->actions;
    } else {
        result.failed = true;
        result.failure = strdup(fault.text);
    }
    script_close_game(script, game);
    return result;
}

static void hand_over(Pool *pool)
{
    for (Slot *slot = NULL; (slot = &pool->slots[pool->handed_over % WINDOW])->ready; pool->handed_over++) {
        pool->stopped = pool->stopped || !pool->simulation->take(pool->simulation->context, &slot->result);
        free(slot->result.failure);
        slot->ready = false;
    }
    pthread_cond_broadcast(&pool->moved_on);
}

static void work(Pool *pool, Script *script)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && pool->next <= pool->last) {
        if (pool->next - pool->handed_over == WINDOW) {
            pthread_cond_wait(&pool->moved_on, &pool->lock);
            continue;
        }
        uint64_t number = pool->next++;
        pthread_mutex_unlock(&pool->lock);
        BattleResult result =
            play(script, pool->simulation, (int64_t)((uint64_t)pool->simulation->first_seed + number));
        pthread_mutex_lock(&pool->lock);
        pool->slots[number % WINDOW] = (Slot){true, result};
        hand_over(pool);
    }
    pthread_mutex_unlock(&pool->lock);
}

/** The first load has said all that there is to say. */
static void ignore_message(void *context, const char *message, bool is_warning)
{
    (void)context, (void)message, (void)is_warning;
}

/** A thread that cannot load the mod leaves its share to the others. */
static void *load_and_work(void *context)
{
    Pool *pool = context;
    const Script *first = pool->simulation->script;
    Script *script = script_load(pool->simulation->mod, (Reporter){NULL, ignore_message});
    if (script && script_rules(script)->content_hash == script_rules(first)->content_hash) {
        work(pool, script);
    }
    script_free(script);
    return NULL;
}

bool simulation_run(const Simulation *simulation, Fault *fault)
{
    Pool *pool = calloc(1, sizeof *pool);
    pthread_t *threads = calloc(simulation->jobs, sizeof *threads);
    pthread_attr_t attributes;
    bool ready = pool && threads && pthread_attr_init(&attributes) == 0;
    if (ready) {
        pool->simulation = simulation;
        pool->last = (uint64_t)simulation->last_seed - (uint64_t)simulation->first_seed;
        pthread_mutex_init(&pool->lock, NULL);
        pthread_cond_init(&pool->moved_on, NULL);
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        int started = 0;
        while (started + 1 < simulation->jobs && (uint64_t)started < pool->last &&
               pthread_create(&threads[started], &attributes, load_and_work, pool) == 0) {
            started++;
        }
        work(pool, simulation->script);
        while (started > 0) {
            pthread_join(threads[--started], NULL);
        }
        pthread_attr_destroy(&attributes);
        pthread_cond_destroy(&pool->moved_on);
        pthread_mutex_destroy(&pool->lock);
    }
    free(pool);
    free(threads);
    return ready || fault_out_of_memory(fault);
}
