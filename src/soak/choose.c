#include "soak/choose.h"

#include "base/numbers.h"
#include "battle/approach.h"
#include "game/exploring.h"
#include "soak/buttons.h"

enum { TRIES = 12, CHOOSER_STREAM = -1 };

/** Fills in an order that is likely to be legal. False if it has none to suggest. */
typedef bool Suggester(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order);

static int pick(Chooser *chooser, size_t count)
{
    return (int)dice_between(&chooser->dice, 0, (int64_t)count - 1);
}

bool chooser_chance(Chooser *chooser, int percent)
{
    return pick(chooser, 100) < percent;
}

Chooser chooser_seeded(int64_t seed)
{
    Chooser chooser = {.dice = dice_seeded((uint64_t)seed, (uint64_t)CHOOSER_STREAM)};
    chooser.party_ai = 15 * pick(&chooser, 3);
    chooser.others_ai = 40 * pick(&chooser, 3);
    chooser.fighting = 10 + 40 * pick(&chooser, 3);
    chooser.errands = 20 + 35 * pick(&chooser, 3);
    return chooser;
}

void chooser_free(Chooser *chooser)
{
    VEC_FREE(&chooser->floors);
}

static const Unit *any_unit(Chooser *chooser, const Battle *battle)
{
    return battle->units.items[pick(chooser, battle->units.count)];
}

static Place place_in(Chooser *chooser, Region region)
{
    Place corner = region.corner;
    return place_is_set(corner) ? (Place){corner.x + pick(chooser, region.width),
                                          corner.y + pick(chooser, region.height), corner.z}
                                : NOWHERE;
}

static Place any_fixture(Chooser *chooser, const Level *level)
{
    int number = pick(chooser, (size_t)level->doors.count + level->platforms.count);
    if (number < level->doors.count) {
        return level->doors.items[number].at;
    }
    const Platform *platform = &level->platforms.items[number - level->doors.count];
    return platform->stops.items[pick(chooser, platform->stops.count)];
}

Place chooser_landmark(Chooser *chooser, const Battle *battle)
{
    const Level *level = battle->level;
    if (level->doors.count + level->platforms.count > 0 && chooser_chance(chooser, 25)) {
        return any_fixture(chooser, level);
    }
    int number = pick(chooser, 1 + (size_t)battle->pickups.count + level->triggers.count +
                                   2 * (size_t)level->exits.count + level->goals.count);
    if (number < battle->pickups.count) {
        return place_of(battle->grid, battle->pickups.items[number].floor);
    }
    number -= battle->pickups.count;
    if (number < level->triggers.count) {
        const Trigger *trigger = level->triggers.items[number];
        const Unit *unit = trigger->unit ? battle_unit_named(battle, trigger->unit) : NULL;
        return unit && !place_is_set(trigger->region.corner) ? battle_place(battle, unit)
                                                             : place_in(chooser, trigger->region);
    }
    number -= level->triggers.count;
    if (number < 2 * level->exits.count) {
        return place_in(chooser, level->exits.items[number / 2].region);
    }
    number -= 2 * level->exits.count;
    return number < level->goals.count ? place_in(chooser, level->goals.items[number].region)
                                       : battle_place(battle, any_unit(chooser, battle));
}

/** Heads for the place itself if it can get there, and else for its neighbours. */
static bool head_for(Chooser *chooser, const Battle *battle, const Unit *unit, Place place, Command *order)
{
    FloorId stop = unit->floor;
    SearchResult result = SEARCH_NO_WAY;
    for (int around = 0; around <= unit->type->size && result == SEARCH_NO_WAY; around++) {
        chooser->floors.count = 0;
        FloorScan scan = floor_scan(battle->grid, place, around, around > 0);
        while (floor_scan_next(&scan)) {
            bool meant = around ? scan.place.x == place.x || scan.place.y == place.y
                                : place.z == UNSET || place.z == scan.place.z;
            if (meant && !VEC_PUSH(&chooser->floors, scan.floor)) {
                return false;
            }
        }
        result = approach_floors(battle, unit, &chooser->floors, &stop);
    }
    order->kind = COMMAND_MOVE;
    order->place = place_of(battle->grid, stop);
    return stop != unit->floor;
}

static bool run_errand(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    if (chooser->errand_level != battle->level || !place_is_set(chooser->errand) ||
        chooser_chance(chooser, 5)) {
        chooser->errand_level = battle->level;
        chooser->errand = chooser_landmark(chooser, battle);
    }
    Place errand = chooser->errand;
    if (grid_contains(battle->grid, errand.x, errand.y) && head_for(chooser, battle, unit, errand, order)) {
        return true;
    }
    chooser->errand = NOWHERE;
    order->kind = COMMAND_INTERACT;
    order->place = errand;
    return place_is_set(errand);
}

static bool suggest_move(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    if (!unit_can_move(unit)) {
        return false;
    }
    if (chooser_chance(chooser, unit->team == battle->home ? chooser->errands : 10)) {
        return run_errand(chooser, battle, unit, order);
    }
    const Unit *other = any_unit(chooser, battle);
    if (other->presence == UNIT_ALIVE && teams_at_war(unit->team, other->team) &&
        chooser_chance(chooser, chooser->fighting)) {
        return head_for(chooser, battle, unit, battle_place(battle, other), order);
    }
    Reach reach;
    if (battle_reach(battle, unit, &reach) != SEARCH_FOUND || reach.count < 2) {
        return false;
    }
    order->kind = COMMAND_MOVE;
    order->place = place_of(battle->grid, reach.stops[1 + pick(chooser, reach.count - 1)].floor);
    return true;
}

static bool suggest_use(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    AbilitySet abilities;
    unit_abilities(unit, &abilities);
    if (!(unit_can_act(unit) || battle->exploring) || !abilities.count) {
        return false;
    }
    const Ability *ability = abilities.items[pick(chooser, abilities.count)];
    order->kind = COMMAND_USE;
    order->def = &ability->def;
    FloorList *floors = &chooser->floors;
    floors->count = 0;
    if (!floors_in_range(battle, unit, ability, unit->floor, floors) || !floors->count) {
        return false;
    }
    bool wants_unit =
        !aims_at_floors(ability) || (ability->target == TARGET_CELL && chooser_chance(chooser, 70));
    size_t first = pick(chooser, floors->count);
    FloorId floor = floors->items[first];
    for (size_t i = 0; wants_unit && i < floors->count && !battle_unit_on(battle, floor); i++) {
        floor = floors->items[(first + i) % floors->count];
    }
    const Unit *target = battle_unit_on(battle, floor);
    if (target && chooser_chance(chooser, 70)) {
        order->other = target->index;
    } else {
        order->place = place_of(battle->grid, floor);
    }
    // Friends are hit too, but seldom, or the party would not last.
    return !target || ability->target == TARGET_SELF || ability->target == TARGET_ALLY ||
           chooser_chance(chooser, teams_at_war(unit->team, target->team) ? chooser->fighting + 10 : 20);
}

static bool suggest_interaction(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    Place place = battle_place(battle, unit);
    place.x += pick(chooser, unit->type->size + 2) - 1;
    place.y += pick(chooser, unit->type->size + 2) - 1;
    FloorId floor = grid_floor_near(battle->grid, place.x, place.y, place.z);
    order->kind = COMMAND_INTERACT;
    order->place = floor == NO_FLOOR ? place : place_of(battle->grid, floor);
    return true;
}

static bool suggest_equipping(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    (void)battle;
    if (!unit->items.count || !chooser_chance(chooser, 40)) {
        return false;
    }
    const Holding *holding = &unit->items.items[pick(chooser, unit->items.count)];
    order->kind = COMMAND_EQUIP;
    order->def = &holding->item->def;
    order->amount = !holding->equipped;
    return true;
}

static bool suggest_door(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    (void)unit;
    const Level *level = battle->level;
    if (!level->doors.count) {
        return false;
    }
    order->kind = COMMAND_DOOR;
    order->text = level->doors.items[pick(chooser, level->doors.count)].fixture.name;
    order->amount = pick(chooser, DOOR_STATE_COUNT);
    return true;
}

bool chooser_suggest_order(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order)
{
    static Suggester *const SUGGESTERS[] = {
        suggest_move, suggest_move,        suggest_move,        suggest_use,       suggest_use,
        suggest_use,  suggest_interaction, suggest_interaction, suggest_equipping, suggest_door,
    };
    *order = command_new(COMMAND_WAIT, unit->index);
    return SUGGESTERS[pick(chooser, COUNT_OF(SUGGESTERS))](chooser, battle, unit, order);
}

static Play choose_order(Chooser *chooser, const Trial *trial, const Unit *unit)
{
    for (int tries = chooser_chance(chooser, 5) ? 0 : TRIES; tries > 0; tries--) {
        Command order;
        if (!chooser_suggest_order(chooser, trial->game->battle, unit, &order)) {
            continue;
        }
        Verdict verdict = trial_judge(trial, &order);
        if (verdict != VERDICT_ILLEGAL || chooser_chance(chooser, 2)) {
            return trial_play(trial, verdict == VERDICT_LEGAL ? PLAY_LEGAL : PLAY_ILLEGAL, order);
        }
    }
    Command wait = command_new(COMMAND_WAIT, unit->index);
    wait.side = chooser_chance(chooser, 50) ? pick(chooser, SIDE_COUNT) : UNSET;
    return trial_play(trial, PLAY_LEGAL, wait);
}

static bool choose_story(Chooser *chooser, const Game *game, Command *command)
{
    const TalkLine *line = game_open_talk(game);
    *command = command_new(COMMAND_PROCEED, NO_UNIT);
    if (game_is_asking(game)) {
        command->kind = COMMAND_ANSWER;
        command->amount = pick(chooser, question_answer_count(&game->story.question));
    } else if (line && chooser_chance(chooser, 30)) {
        command->kind = COMMAND_REPLY;
        command->amount = pick(chooser, line->replies.count);
    }
    return command->kind != COMMAND_PROCEED || game_can_proceed(game);
}

bool chooser_next(Chooser *chooser, const Trial *trial, Play *play)
{
    const Battle *battle = trial->game->battle;
    Command command;
    if (choose_story(chooser, trial->game, &command)) {
        *play = trial_play(trial, PLAY_LEGAL, command);
        return true;
    }
    if (buttons_choose(chooser, trial, play)) {
        return true;
    }
    if (game_is_exploring(trial->game)) {
        *play = chooser_walk(chooser, trial);
        return true;
    }
    const Unit *unit = battle_unit(battle, battle->active);
    if (!unit) {
        return false;
    }
    if (chooser_chance(chooser, unit->team == battle->home ? chooser->party_ai : chooser->others_ai)) {
        *play = trial_play(trial, PLAY_AI_TURN, command_new(COMMAND_WAIT, unit->index));
        return true;
    }
    // In a phase others' turns are open too. Out of turn, now and then, an order must be refused.
    const Unit *other = any_unit(chooser, battle);
    if (!other->turn.open && chooser_chance(chooser, 1)) {
        *play = trial_play(trial, PLAY_ILLEGAL, command_new(COMMAND_WAIT, other->index));
    } else {
        *play = choose_order(chooser, trial, other->turn.open ? other : unit);
    }
    return true;
}
