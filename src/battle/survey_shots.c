/** Which of the many ways to aim an ability are worth the cost of a forecast. */
#include "battle/survey.h"

#include <stdlib.h>

enum { MAX_TRIES = 24, KEPT_FOR_FOES = 4, KEPT_FOR_FRIENDS = 2, BURST_FOES = 6, BURST_SPREAD = 2 };

/** The shots that catch the most of one side, net of the other. */
typedef struct Ranking {
    Shot shots[KEPT_FOR_FOES];
    int caught[KEPT_FOR_FOES];
    int count, most;
} Ranking;

typedef struct Sweep {
    const Survey *survey;
    const Ability *ability;
    FloorList *floors;
    Ranking on_foes, on_friends;
    bool out_of_memory;
} Sweep;

static Aim aim_from(const Survey *survey, Aim aim, int spot)
{
    FloorId from = survey->spots[spot].floor;
    return aims_at_floors(aim.ability) ? aim_at_floor(survey->battle, aim.user, aim.ability, from, aim.at)
                                       : aim_at_unit(aim.user, aim.ability, from, aim.target);
}

typedef struct SpotList {
    uint16_t items[MAX_SPOTS];
    int count;
} SpotList;

/** Lists the spots to move to that distance alone does not rule out; with a side, those on it of the aim. */
static void spots_in_range(const Survey *survey, const Aim *aim, Side side, SpotList *found)
{
    Place at = place_of(survey->battle->grid, aim->at);
    int size = aim->target && !aims_at_floors(aim->ability) ? aim->target->type->size : 1;
    int own_size = aim->user->type->size;
    bool diagonals = aim->user->mobility->diagonals;
    Span range = aim->ability->range;
    found->count = 0;
    for (int i = 1; aim->target != aim->user && i < survey->count; i++) {
        Place place = survey->spots[i].place;
        int steps = steps_between(place, own_size, at, size, diagonals);
        if (steps <= range.most && steps >= range.least &&
            (side == SIDE_COUNT || side == place_side_towards(at, place, SIDE_NORTH))) {
            found->items[found->count++] = (uint16_t)i;
        }
    }
}

/** Tries the spots on a side, or with SIDE_COUNT on any, from the best down. */
static Shot best_legal(const Survey *survey, Aim aim, Side side)
{
    SpotList spots;
    spots_in_range(survey, &aim, side, &spots);
    for (int tries = 0; spots.count > 0 && tries < MAX_TRIES; tries++) {
        int best = 0;
        for (int i = 1; i < spots.count; i++) {
            best = survey->spots[spots.items[i]].score > survey->spots[spots.items[best]].score ? i : best;
        }
        Shot shot = {aim_from(survey, aim, spots.items[best]), spots.items[best]};
        if (!check_aim(survey->battle, &shot.aim)) {
            return shot;
        }
        spots.items[best] = spots.items[--spots.count];
    }
    return (Shot){aim, NO_STATION};
}

static Shot place_shot(const Survey *survey, Aim aim)
{
    return check_aim(survey->battle, &aim) ? best_legal(survey, aim, SIDE_COUNT) : (Shot){aim, 0};
}

static void add_shot(Shots *shots, Shot shot)
{
    if (shot.spot != NO_STATION) {
        shots->items[shots->count++] = shot;
    }
}

static void aim_at_each(const Survey *survey, const Ability *ability, const Neighbour *others, int count,
                        Shots *shots)
{
    const Unit *unit = survey->self.unit;
    for (int i = 0; i < count; i++) {
        if (others[i].steps - survey->self.move <= ability->range.most &&
            unit_fits(unit, ability->target, others[i].unit)) {
            add_shot(shots, place_shot(survey, aim_at_unit(unit, ability, unit->floor, others[i].unit)));
        }
    }
}

static bool has_room(const Ranking *ranking, int caught)
{
    return caught > 0 && (ranking->count < ranking->most || caught >= ranking->caught[ranking->most - 1]);
}

static void rank(const Survey *survey, Ranking *ranking, Shot shot, int caught)
{
    for (int i = 0; i < ranking->count; i++) {
        if (ranking->shots[i].spot == shot.spot && ranking->shots[i].aim.at == shot.aim.at) {
            return;
        }
    }
    int at = ranking->count;
    for (; at > 0; at--) {
        int lead = caught - ranking->caught[at - 1];
        int64_t safer = survey->spots[shot.spot].score - survey->spots[ranking->shots[at - 1].spot].score;
        if (lead < 0 || (lead == 0 && safer <= 0)) {
            break;
        }
        if (at < ranking->most) {
            ranking->shots[at] = ranking->shots[at - 1];
            ranking->caught[at] = ranking->caught[at - 1];
        }
    }
    if (at < ranking->most) {
        ranking->shots[at] = shot;
        ranking->caught[at] = caught;
        ranking->count = int_min(ranking->count + 1, ranking->most);
    }
}

/** Foes in the area less friends. Only neighbours count, so that nothing hidden does. */
static int net_foes_caught(Sweep *sweep, const Aim *aim)
{
    const Survey *survey = sweep->survey;
    const Unit *unit = aim->user;
    Target affects = aim->ability->area.affects;
    sweep->floors->count = 0;
    sweep->out_of_memory |= !floors_in_area(survey->battle, aim, sweep->floors);
    int caught = 0;
    for (size_t i = 0; i < sweep->floors->count; i++) {
        FloorId floor = sweep->floors->items[i];
        const Unit *other = battle_unit_on(survey->battle, floor);
        caught -= floor == aim->from && affects != TARGET_ENEMY && aim->target != unit;
        if (!other || other == unit || !unit_fits(unit, affects, other)) {
            continue;
        }
        for (int foe = 0; foe < survey->foes.count; foe++) {
            caught += survey->foes.items[foe].unit == other;
        }
        caught -= teams_are_friends(unit->team, other->team);
    }
    return caught;
}

/** With NO_STATION the area is the same from anywhere, and a spot is found for it. */
static void consider(Sweep *sweep, Aim aim, int spot)
{
    int caught = net_foes_caught(sweep, &aim);
    Ranking *ranking = caught > 0 ? &sweep->on_foes : &sweep->on_friends;
    if (!has_room(ranking, abs(caught)) || (spot != NO_STATION && check_aim(sweep->survey->battle, &aim))) {
        return;
    }
    Shot shot = spot == NO_STATION ? place_shot(sweep->survey, aim) : (Shot){aim, spot};
    if (shot.spot != NO_STATION) {
        rank(sweep->survey, ranking, shot, abs(caught));
    }
}

static void sweep_around(Sweep *sweep, const Neighbour *others, int count)
{
    const Survey *survey = sweep->survey;
    const Unit *unit = survey->self.unit;
    int spread = int_min(sweep->ability->area.size, BURST_SPREAD);
    for (int i = 0; i < int_min(count, BURST_FOES); i++) {
        if (others[i].steps - survey->self.move - 2 * spread > sweep->ability->range.most) {
            return;
        }
        FloorScan scan = floor_scan(survey->battle->grid, others[i].place, spread, spread);
        while (floor_scan_next(&scan)) {
            consider(sweep, aim_at_floor(survey->battle, unit, sweep->ability, unit->floor, scan.floor),
                     NO_STATION);
        }
    }
}

/** For an area that starts at its user: around it, or as a line or a cone towards each side. */
static void sweep_from(Sweep *sweep, int spot)
{
    const Battle *battle = sweep->survey->battle;
    const Unit *unit = sweep->survey->self.unit;
    const Ability *ability = sweep->ability;
    const Station *from = &sweep->survey->spots[spot];
    if (ability->target == TARGET_SELF || ability->range.most == 0) {
        consider(sweep, aim_at_unit(unit, ability, from->floor, unit), spot);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        bool is_far_side = side == SIDE_EAST || side == SIDE_SOUTH;
        int steps =
            int_clamp(ability->range.least, 1, GRID_MAX_SIDE) + (is_far_side ? unit->type->size - 1 : 0);
        FloorId at = grid_floor_near(battle->grid, from->place.x + steps * side_dx(side),
                                     from->place.y + steps * side_dy(side), from->place.z);
        if (at != NO_FLOOR) {
            consider(sweep, aim_at_floor(battle, unit, ability, from->floor, at), spot);
        }
    }
}

static bool has_foe_within(const Survey *survey, const Station *spot, int steps)
{
    for (int i = 0; i < survey->close_foes; i++) {
        if (neighbour_steps(&survey->self, spot->place, &survey->foes.items[i]) <= steps) {
            return true;
        }
    }
    return false;
}

static bool sweep_areas(const Survey *survey, const Ability *ability, FloorList *scratch, Shots *shots)
{
    Sweep sweep = {survey, ability, scratch, {.most = KEPT_FOR_FOES}, {.most = KEPT_FOR_FRIENDS}, false};
    if (ability->area.shape >= SHAPE_LINE || ability->target == TARGET_SELF || ability->range.most == 0) {
        for (int i = 0; i < survey->count; i++) {
            if (has_foe_within(survey, &survey->spots[i], 2 * ability->area.size)) {
                sweep_from(&sweep, i);
            }
        }
    } else {
        sweep_around(&sweep, survey->foes.items, survey->close_foes);
        sweep_around(&sweep, survey->friends.items, int_min(survey->friends.count, KEPT_FOR_FRIENDS));
    }
    for (int i = 0; i < sweep.on_foes.count; i++) {
        add_shot(shots, sweep.on_foes.shots[i]);
    }
    for (int i = 0; i < sweep.on_friends.count; i++) {
        add_shot(shots, sweep.on_friends.shots[i]);
    }
    return !sweep.out_of_memory;
}

/** For summons, leaps and the like: the empty floor in range that is nearest to the nearest foe. */
static bool aim_ahead(const Survey *survey, const Ability *ability, FloorList *floors, Shots *shots)
{
    const Battle *battle = survey->battle;
    const Unit *unit = survey->self.unit;
    floors->count = 0;
    if (!floors_in_range(battle, unit, ability, unit->floor, floors)) {
        return false;
    }
    Mover mover = battle_planner(battle, unit);
    Shot best = {.spot = NO_STATION};
    int least = INT_MAX;
    for (size_t i = 0; i < floors->count; i++) {
        Aim aim = aim_at_floor(battle, unit, ability, unit->floor, floors->items[i]);
        int steps = neighbour_steps(&survey->self, place_of(battle->grid, aim.at), &survey->foes.items[0]);
        if (steps < least && !path_footing(battle->grid, &mover, aim.at) && !check_aim(battle, &aim)) {
            best = (Shot){aim, 0};
            least = steps;
        }
    }
    add_shot(shots, best);
    return true;
}

/** A blast that only its effect knows of may catch two foes from the floor between them. */
static void aim_between(const Survey *survey, const Ability *ability, Shots *shots)
{
    const Unit *unit = survey->self.unit;
    const Neighbour *foes = survey->foes.items;
    for (int a = 0; a < int_min(survey->close_foes, BURST_FOES); a++) {
        for (int b = 0; b < a && shots->count < KEPT_FOR_FOES; b++) {
            int steps = neighbour_steps(&foes[a], foes[a].place, &foes[b]);
            FloorId at = grid_floor_near(survey->battle->grid, (foes[a].place.x + foes[b].place.x) / 2,
                                         (foes[a].place.y + foes[b].place.y) / 2, foes[a].place.z);
            if (steps > 1 && steps <= 2 * BURST_SPREAD && at != NO_FLOOR) {
                add_shot(shots,
                         place_shot(survey, aim_at_floor(survey->battle, unit, ability, unit->floor, at)));
            }
        }
    }
}

bool survey_shots(const Survey *survey, const Ability *ability, FloorList *scratch, Shots *shots)
{
    shots->count = 0;
    bool picks_its_area = aims_at_floors(ability) || ability->target == TARGET_SELF;
    if (ability->area.size && picks_its_area && !sweep_areas(survey, ability, scratch, shots)) {
        return false;
    }
    if (ability->target == TARGET_EMPTY) {
        return !survey->foes.count || aim_ahead(survey, ability, scratch, shots);
    }
    if (ability->target == TARGET_CELL && !ability->area.size) {
        aim_between(survey, ability, shots);
    }
    aim_at_each(survey, ability, survey->foes.items, survey->close_foes, shots);
    aim_at_each(survey, ability, survey->friends.items, survey->friends.count, shots);
    aim_at_each(survey, ability, &survey->self, 1, shots);
    return true;
}

void survey_vantages(const Survey *survey, Aim aim, Shots *shots)
{
    shots->count = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        add_shot(shots, best_legal(survey, aim, side));
    }
}
