/** What happened in one battle, counted from its events. */
#pragma once

#include "balance/sketch.h"
#include "battle/world.h"

/** Damage is the health that was really lost. A unit counts for the team that it arrived with. */
typedef enum Count {
    COUNT_FIELDED,
    COUNT_DIED,
    COUNT_USES,
    COUNT_MISSES,
    COUNT_DEALT,
    COUNT_TAKEN,
    COUNT_HEALED, /**< Health given, not received. */
    COUNT_KILLS,
    COUNT_KINDS,
} Count;

typedef enum Heat { HEAT_STEPS, HEAT_DAMAGE, HEAT_DEATHS, HEAT_KINDS } Heat;

typedef enum Book { BOOK_UNITS, BOOK_ABILITIES, BOOK_KINDS } Book;

/** What rows call them. */
extern const char *const COUNT_NAMES[COUNT_KINDS];
extern const char *const HEAT_NAMES[HEAT_KINDS];
extern const char *const BOOK_NAMES[BOOK_KINDS];

/** Of one team's units of a type, or of its use of an ability. */
typedef struct Account {
    const Def *def; /**< NULL if the team had none. */
    int64_t counts[COUNT_KINDS];
} Account;

typedef struct Fighter {
    Account *account;
    const Team *team;
    int hp;
} Fighter;

typedef struct Ledger {
    const Rules *rules;
    Squares squares;
    Account *accounts[BOOK_KINDS];
    int64_t *heat[HEAT_KINDS]; /**< By square. */
    VEC(Fighter) fighters;     /**< By unit index. */
    bool started, closed;
    Arena arena;
} Ledger;

/** These two return false when memory has run out. Free the ledger even then. */
bool ledger_open(Ledger *ledger, const Rules *rules, const Level *level);

/** Counts the events of the game's start or latest command, as long as they are of its first level. */
bool ledger_record(Ledger *ledger, const World *world);

/** A team's accounts, by the index of their definitions. */
Account *ledger_accounts(const Ledger *ledger, Book book, const Team *team, int *count);

void ledger_free(Ledger *ledger);
