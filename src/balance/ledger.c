#include "balance/ledger.h"

#include "base/numbers.h"

const char *const COUNT_NAMES[COUNT_KINDS] = {"fielded", "died",  "uses",   "misses",
                                              "dealt",   "taken", "healed", "kills"};
const char *const HEAT_NAMES[HEAT_KINDS] = {"steps", "damage", "deaths"};
const char *const BOOK_NAMES[BOOK_KINDS] = {"units", "abilities"};

static const DefKind BOOK_DEFS[BOOK_KINDS] = {DEF_UNIT, DEF_ABILITY};

/** The ability being used, which is credited with what its user does until the next use or turn. */
typedef struct Use {
    int user;
    Account *account;
} Use;

bool ledger_open(Ledger *ledger, const Rules *rules, const Level *level)
{
    const Grid *grid = level->board->grid;
    *ledger = (Ledger){.rules = rules, .squares = squares_of(grid->width, grid->height)};
    bool opened = true;
    for (Book book = 0; book < BOOK_KINDS; book++) {
        size_t count = (size_t)rules_count(rules, DEF_TEAM) * rules_count(rules, BOOK_DEFS[book]);
        ledger->accounts[book] = ARENA_NEW(&ledger->arena, Account, count + 1);
        opened = opened && ledger->accounts[book];
    }
    for (Heat heat = 0; heat < HEAT_KINDS; heat++) {
        ledger->heat[heat] = ARENA_NEW(&ledger->arena, int64_t, squares_count(&ledger->squares));
        opened = opened && ledger->heat[heat];
    }
    return opened;
}

Account *ledger_accounts(const Ledger *ledger, Book book, const Team *team, int *count)
{
    *count = rules_count(ledger->rules, BOOK_DEFS[book]);
    return ledger->accounts[book] + (size_t)team->def.index * *count;
}

static Account *open_account(Ledger *ledger, Book book, const Team *team, const Def *def)
{
    int count = 0;
    Account *account = &ledger_accounts(ledger, book, team, &count)[def->index];
    account->def = def;
    return account;
}

/** Its abilities get accounts at once, so that one which is never used still shows. */
static bool enlist(Ledger *ledger, const Event *event)
{
    while (ledger->fighters.count <= (size_t)event->unit) {
        if (!VEC_PUSH(&ledger->fighters, (Fighter){0})) {
            return false;
        }
    }
    Account *account = open_account(ledger, BOOK_UNITS, event->team, event->def);
    account->counts[COUNT_FIELDED]++;
    ledger->fighters.items[event->unit] = (Fighter){account, event->team, event->hp};
    const Traits *traits = def_traits(event->def);
    for (int i = 0; i < traits->abilities.count; i++) {
        open_account(ledger, BOOK_ABILITIES, event->team, &traits->abilities.items[i]->def);
    }
    return true;
}

static Fighter *fighter_of(const Ledger *ledger, int unit)
{
    bool known = (size_t)unit < ledger->fighters.count && ledger->fighters.items[unit].account;
    return known ? &ledger->fighters.items[unit] : NULL;
}

static void credit(const Ledger *ledger, Use use, int unit, Count count, int amount)
{
    const Fighter *fighter = fighter_of(ledger, unit);
    if (fighter) {
        fighter->account->counts[count] += amount;
    }
    if (use.account && unit == use.user) {
        use.account->counts[count] += amount;
    }
}

static void warm(Ledger *ledger, Heat heat, Place place, int amount)
{
    ledger->heat[heat][squares_at(&ledger->squares, place.x, place.y)] += amount;
}

static void count_event(Ledger *ledger, const Event *event, Fighter *fighter, Use *use)
{
    switch (event->kind) {
    case EVENT_ENTER:
    case EVENT_TELEPORT:
        warm(ledger, HEAT_STEPS, event->place, 1);
        break;
    case EVENT_TURN_START:
    case EVENT_TURN_END:
        *use = (Use){0};
        break;
    case EVENT_USE:
        *use = (Use){event->unit, open_account(ledger, BOOK_ABILITIES, fighter->team, event->def)};
        credit(ledger, *use, event->unit, COUNT_USES, 1);
        break;
    case EVENT_MISS:
        credit(ledger, *use, event->other, COUNT_MISSES, 1);
        break;
    case EVENT_HURT: {
        int lost = event->hp ? event->amount : int_min(event->amount, fighter->hp);
        credit(ledger, *use, event->other, COUNT_DEALT, lost);
        fighter->account->counts[COUNT_TAKEN] += lost;
        warm(ledger, HEAT_DAMAGE, event->place, lost);
        fighter->hp = event->hp;
        break;
    }
    case EVENT_HEAL:
        credit(ledger, *use, event->other, COUNT_HEALED, event->amount);
        fighter->hp = event->hp;
        break;
    case EVENT_UNIT_CHANGED:
        fighter->hp = event->hp;
        break;
    case EVENT_DEATH:
        credit(ledger, *use, event->other, COUNT_KILLS, 1);
        fighter->account->counts[COUNT_DIED]++;
        warm(ledger, HEAT_DEATHS, event->place, 1);
        break;
    default:
        break;
    }
}

bool ledger_record(Ledger *ledger, const World *world)
{
    Use use = {0};
    for (size_t i = 0; i < world->events.count && !ledger->closed; i++) {
        const Event *event = &world->events.items[i];
        // Whoever rejoins or is healed afterwards is no part of the fight.
        ledger->closed =
            event->kind == EVENT_BATTLE_END || (event->kind == EVENT_LEVEL_START && ledger->started);
        ledger->started |= event->kind == EVENT_LEVEL_START;
        if ((event->kind == EVENT_PRESENT || event->kind == EVENT_SPAWN) && !enlist(ledger, event)) {
            return false;
        }
        Fighter *fighter = fighter_of(ledger, event->unit);
        if (fighter) {
            count_event(ledger, event, fighter, &use);
        }
    }
    return true;
}

void ledger_free(Ledger *ledger)
{
    VEC_FREE(&ledger->fighters);
    arena_free(&ledger->arena);
}
