#include "battle/timeline.h"

#include "base/numbers.h"
#include "battle/cast.h"
#include "battle/fog.h"
#include "battle/goals.h"
#include "battle/reactions.h"

/** Divisible by every speed up to 16, so that ties which should be exact are. */
enum { CLOCK_SCALE = 720720 };

int64_t timeline_delay(int time, int speed)
{
    return (int64_t)time * CLOCK_SCALE / speed;
}

static bool takes_turns(const Unit *unit)
{
    return unit->presence == UNIT_ALIVE && !unit->roamer.bystander;
}

static bool is_phased(const Battle *battle)
{
    return battle->level->turns == TURNS_PHASES;
}

static int first_open_turn(const Battle *battle)
{
    for (int i = 0; is_phased(battle) && i < battle->units.count; i++) {
        if (battle->units.items[i]->turn.open) {
            return i;
        }
    }
    return NO_UNIT;
}

static void end_turn(Battle *battle, Unit *unit)
{
    World *world = battle->world;
    WORLD_SET(world, unit->ready_at, battle->clock + timeline_delay(TIME_TURN + unit->turn.time, unit->pace));
    WORLD_SET(world, unit->turn, (Turn){0});
    WORLD_SET(world, unit->turns_taken, unit->turns_taken + 1);
    WORLD_SET(world, battle->turns, battle->turns + 1);
    battle_emit(battle, EVENT_TURN_END, unit);
}

static void start_turn(Battle *battle, Unit *unit)
{
    WORLD_SET(battle->world, unit->turn, (Turn){.open = true});
    WORLD_SET(battle->world, unit->last_round, battle->round);
    if (battle->active == NO_UNIT) {
        WORLD_SET(battle->world, battle->active, unit->index);
    }
    watch_set(battle, unit, NULL);
    battle_emit(battle, EVENT_TURN_START, unit);
}

/** The first living unit that has had no turn this round, or NULL. */
static Unit *first_owed_a_turn(const Battle *battle)
{
    for (int i = 0; i < battle->units.count; i++) {
        Unit *unit = battle->units.items[i];
        if (takes_turns(unit) && unit->last_round < battle->round) {
            return unit;
        }
    }
    return NULL;
}

/** A unit has no turn while it charges. */
static int64_t next_moment(const Unit *unit)
{
    return unit->charge.ability ? unit->charge.lands_at : unit->ready_at;
}

static Unit *soonest(const Battle *battle)
{
    Unit *best = NULL;
    for (int i = 0; i < battle->units.count; i++) {
        Unit *unit = battle->units.items[i];
        if (takes_turns(unit) && (!best || next_moment(unit) < next_moment(best))) {
            best = unit;
        }
    }
    return best;
}

static void land_charge(Battle *battle, Unit *unit)
{
    Charge charge = unit->charge;
    WORLD_SET(battle->world, unit->charge, (Charge){.target = NO_UNIT, .place = NOWHERE});
    const Unit *target = battle_unit(battle, charge.target);
    FloorId floor =
        target ? NO_FLOOR : grid_floor_near(battle->grid, charge.place.x, charge.place.y, charge.place.z);
    if (target && target->presence == UNIT_ALIVE) {
        cast_perform(battle, aim_at_unit(unit, charge.ability, unit->floor, target));
    } else if (floor != NO_FLOOR) {
        cast_perform(battle, aim_at_floor(battle, unit, charge.ability, unit->floor, floor));
    }
}

static void advance_clock(Battle *battle)
{
    Unit *unit = soonest(battle);
    if (next_moment(unit) > battle->clock) {
        WORLD_SET(battle->world, battle->clock, next_moment(unit));
    }
    if (unit->charge.ability) {
        land_charge(battle, unit);
    } else {
        start_turn(battle, unit);
    }
}

static bool is_in_phase(const Unit *unit, const Team *team, int round)
{
    return takes_turns(unit) && unit->team == team && unit->last_round < round;
}

/** The team's charged abilities land first, one at a time, and then all of its turns open together. */
static void advance_phase(Battle *battle, const Team *team)
{
    for (int i = 0; i < battle->units.count; i++) {
        Unit *unit = battle->units.items[i];
        if (is_in_phase(unit, team, battle->round) && unit->charge.ability) {
            land_charge(battle, unit);
            return;
        }
    }
    for (int i = 0; i < battle->units.count; i++) {
        if (is_in_phase(battle->units.items[i], team, battle->round)) {
            start_turn(battle, battle->units.items[i]);
        }
    }
}

static void turn_the_round(Battle *battle)
{
    World *world = battle->world;
    bool opening = !battle->round_open;
    WORLD_SET(world, battle->round, battle->round + opening);
    WORLD_SET(world, battle->round_open, opening);
    world_emit(world, opening ? EVENT_ROUND_START : EVENT_ROUND_END)->amount = battle->round;
}

bool timeline_advance(Battle *battle)
{
    if (battle->over || battle->exploring) {
        return false;
    }
    Unit *active = battle_unit(battle, battle->active);
    if (active) {
        Turn turn = active->turn;
        if (turn.open && !turn.waited && !(turn.moved && turn.acted)) {
            return false;
        }
        if (turn.open) {
            end_turn(battle, active);
        }
        WORLD_SET(battle->world, battle->active, first_open_turn(battle));
        return true;
    }
    if (!battle_teams_standing(battle)) {
        // A level that starts empty waits for a script to bring someone on.
        if (battle->units.count) {
            battle_finish(battle, NULL);
        }
        return battle->over;
    }
    const Unit *owed = battle->round_open ? first_owed_a_turn(battle) : NULL;
    if (!owed) {
        turn_the_round(battle);
    } else if (is_phased(battle)) {
        advance_phase(battle, owed->team);
    } else {
        advance_clock(battle);
    }
    return true;
}

/** A unit's place in a forecast. */
typedef struct Outlook {
    int64_t ready_at;
    int last_round;
    const Ability *charge;
    int64_t lands_at;
    bool shown; /**< It lives, and the fog does not hide it. */
} Outlook;

static Outlook outlook_of(const Battle *battle, const Unit *unit, int extra_time)
{
    Outlook outlook = {unit->ready_at, unit->last_round, unit->charge.ability, unit->charge.lands_at,
                       takes_turns(unit) && !fog_conceals(battle, unit)};
    if (unit->turn.open) {
        int rest = (unit->turn.moved ? 0 : TIME_MOVE) + (unit->turn.acted ? 0 : TIME_ABILITY);
        int time = TIME_TURN + unit->turn.time + (extra_time == UNSET ? rest : extra_time);
        outlook.ready_at = battle->clock + timeline_delay(time, unit->pace);
    }
    return outlook;
}

static Upcoming next_on_the_clock(const Battle *battle, Outlook *outlooks)
{
    int best = NO_UNIT;
    int64_t best_moment = INT64_MAX;
    for (int i = 0; i < battle->units.count; i++) {
        int64_t moment = outlooks[i].charge ? outlooks[i].lands_at : outlooks[i].ready_at;
        if (outlooks[i].shown && moment < best_moment) {
            best = i;
            best_moment = moment;
        }
    }
    const Unit *unit = battle->units.items[best];
    Outlook *outlook = &outlooks[best];
    const Ability *charge = outlook->charge;
    if (charge) {
        outlook->charge = NULL;
        outlook->ready_at = outlook->ready_at > best_moment ? outlook->ready_at : best_moment;
        return (Upcoming){best, charge};
    }
    outlook->ready_at += timeline_delay(TIME_WHOLE_TURN, unit->pace);
    return (Upcoming){best, NULL};
}

/** The next unit of the phase that `last` is in, or else the first of the next phase. */
static Upcoming next_in_phases(const Battle *battle, Outlook *outlooks, int last)
{
    int best = NO_UNIT;
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if (!outlooks[i].shown) {
            continue;
        }
        if (last != NO_UNIT && unit->team == battle->units.items[last]->team &&
            outlooks[i].last_round < outlooks[last].last_round) {
            best = i;
            break;
        }
        best = best == NO_UNIT || outlooks[i].last_round < outlooks[best].last_round ? i : best;
    }
    outlooks[best].last_round++;
    return (Upcoming){best, NULL};
}

int timeline_forecast(const Battle *battle, int extra_time, Upcoming *upcoming, int most)
{
    return timeline_preview(battle, extra_time, NULL, upcoming, most);
}

int timeline_preview(const Battle *battle, int extra_time, const Ability *charge, Upcoming *upcoming,
                     int most)
{
    if (battle->over || battle->exploring || !battle_teams_standing(battle) || most < 1) {
        return 0;
    }
    Outlook *outlooks = calloc(battle->units.count, sizeof *outlooks);
    if (!outlooks) {
        return -1;
    }
    int count = 0;
    bool any_shown = false;
    if (battle->active != NO_UNIT && !fog_conceals(battle, battle->units.items[battle->active])) {
        upcoming[count++] = (Upcoming){battle->active, NULL};
    }
    for (int i = 0; i < battle->units.count; i++) {
        outlooks[i] = outlook_of(battle, battle->units.items[i], extra_time);
        if (charge && i == battle->active) {
            outlooks[i].charge = charge;
            outlooks[i].lands_at =
                battle->clock + timeline_delay(charge->charge, battle->units.items[i]->pace);
        }
        any_shown |= outlooks[i].shown;
        if (outlooks[i].shown && battle->units.items[i]->turn.open && i != battle->active && count < most) {
            upcoming[count++] = (Upcoming){i, NULL};
        }
    }
    for (; any_shown && count < most; count++) {
        upcoming[count] = is_phased(battle)
                              ? next_in_phases(battle, outlooks, count ? upcoming[count - 1].unit : NO_UNIT)
                              : next_on_the_clock(battle, outlooks);
    }
    free(outlooks);
    return count;
}
