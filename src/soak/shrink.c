#include "soak/shrink.h"

#include "battle/approach.h"
#include "soak/buttons.h"

#include <string.h>

enum {
    MAX_DETOUR = 60,   /**< Plays put in to make one play legal again. */
    MAX_WORK = 300000, /**< Plays in all attempts. A count, so that every machine prints the same test. */
};

/** A change to the best case so far. */
typedef struct Edit {
    size_t first, end; /**< These plays are left out. */
    const Play *like;  /**< Where set, only those of them that are of its unit, or else of its kind. */
    bool by_unit;
    bool starts_later; /**< The game starts in the level of the play at `end`. */
    CheckSet added;    /**< To every play. */
    CheckSet dropped;  /**< From the plays in the range below. */
    size_t dropped_from, dropped_until;
    bool plain; /**< Waits lose their facing. */
} Edit;

typedef struct Shrinker {
    Trial *best;
    Signature signature;
    size_t first_count;
    bool repeated;
    long work;
} Shrinker;

/** Lower is simpler. Waits that pass the turn on take little room in a test. */
static long weigh(const Case *record)
{
    long weight = 0;
    for (size_t i = 0; i < record->plays.count; i++) {
        const Play *play = &record->plays.items[i];
        weight += play_is_plain_wait(play) ? 300 : 1000;
        weight += play->kind == PLAY_AI_TURN ? 1000 : 0;
    }
    return weight;
}

static bool fits(const Trial *trial, const Play *play, const Command *command)
{
    if (play->panel) {
        return button_is_offered(trial->game, play);
    }
    if (play->kind == PLAY_AI_TURN) {
        return !game_is_asking(trial->game) && trial->game->battle->active == command->unit;
    }
    return (trial_judge(trial, command) == VERDICT_LEGAL) == (play->kind == PLAY_LEGAL);
}

/** What brings a command nearer to being legal: a wait for its unit's next turn, or a part of its way. */
static bool find_detour(const Trial *trial, const Command *command, Command *detour)
{
    const Battle *battle = trial->game->battle;
    const Unit *unit = battle_unit(battle, command->unit);
    if (!unit || unit->presence != UNIT_ALIVE || battle->active == NO_UNIT || game_is_asking(trial->game)) {
        return false;
    }
    *detour = command_new(COMMAND_WAIT, battle->active);
    if (!unit->turn.open || (command->kind == COMMAND_USE && unit->turn.acted) ||
        (command->kind == COMMAND_MOVE && unit->turn.moved) || command->kind == COMMAND_WAIT) {
        return true;
    }
    FloorId goal = command->kind == COMMAND_MOVE ? battle_floor_for(battle, unit, command->place) : NO_FLOOR;
    FloorId stop = unit->floor;
    if (goal != NO_FLOOR) {
        approach_floors(battle, unit, &(FloorList){&goal, 1, 1}, &stop);
    }
    *detour = command_new(COMMAND_MOVE, unit->index);
    detour->place = place_of(battle->grid, stop);
    return trial_judge(trial, detour) == VERDICT_LEGAL;
}

/** Leaves out a play that cannot be made to fit. False once the trial has failed. */
static bool take_if_possible(Trial *trial, Play play, CheckSet added)
{
    Command command;
    Command detour;
    for (int i = 0; i < MAX_DETOUR && trial->game->battle->level == play.level; i++) {
        if (!trial_command(trial, &play, &command)) {
            break;
        }
        if (fits(trial, &play, &command)) {
            return trial_take(trial, play);
        }
        if (play.kind == PLAY_ILLEGAL || !find_detour(trial, &command, &detour)) {
            break;
        }
        Play extra = trial_play(trial, PLAY_LEGAL, detour);
        extra.checks = added;
        if (!trial_take(trial, extra)) {
            return false;
        }
    }
    return true;
}

static bool is_left_out(const Case *record, size_t index, const Edit *edit)
{
    if (index < edit->first || index >= edit->end || index >= record->plays.count) {
        return false;
    }
    const Play *play = &record->plays.items[index];
    const Play *like = edit->like;
    if (like && edit->by_unit) {
        return play->unit && like->unit && strcmp(play->unit, like->unit) == 0;
    }
    return !like || (play->kind == like->kind && play->command.kind == like->command.kind);
}

static Play edited(const Case *record, size_t index, const Edit *edit)
{
    Play play = record->plays.items[index];
    play.checks &= index >= edit->dropped_from && index < edit->dropped_until ? ~edit->dropped : ALL_CHECKS;
    play.checks |= edit->added;
    // The checks of the plays that are left out fall to the one before them.
    for (size_t i = index + 1; is_left_out(record, i, edit); i++) {
        play.checks |= record->plays.items[i].checks;
    }
    play.command.side = edit->plain ? UNSET : play.command.side;
    return play;
}

/** Keeps the edit if the failure stays, and the case is lighter; or as light, if it leaves no play out. */
static bool attempt(Shrinker *shrinker, Edit edit)
{
    const Case *best = &shrinker->best->record;
    if (shrinker->work > MAX_WORK) {
        return false;
    }
    Trial trial;
    const Level *level = edit.starts_later ? best->plays.items[edit.end].level : best->level;
    bool sound = trial_open(&trial, shrinker->best->script, level, best->seed, edited(best, 0, &edit).checks);
    for (size_t i = 1; sound && i < best->plays.count; i++) {
        sound = is_left_out(best, i, &edit) || take_if_possible(&trial, edited(best, i, &edit), edit.added);
    }
    shrinker->work += (long)trial.record.plays.count + 1;
    bool same = !sound && strcmp(case_signature(&trial.record).text, shrinker->signature.text) == 0;
    bool better = same && trial.record.plays.count <= shrinker->first_count &&
                  weigh(&trial.record) < weigh(best) + (edit.first == edit.end);
    shrinker->repeated |= same;
    trial_close(better ? shrinker->best : &trial);
    if (better) {
        *shrinker->best = trial;
    }
    return better;
}

static size_t count_plays(const Shrinker *shrinker)
{
    return shrinker->best->record.plays.count;
}

static bool start_later(Shrinker *shrinker, CheckSet added)
{
    const Play *plays = shrinker->best->record.plays.items;
    for (size_t i = count_plays(shrinker) - 1; i > 1; i--) {
        if (plays[i].level != plays[i - 1].level &&
            attempt(shrinker, (Edit){.first = 1, .end = i, .starts_later = true, .added = added})) {
            return true;
        }
    }
    return false;
}

/** All that one unit does, or all of one kind, short of the play that fails. */
static bool leave_likes_out(Shrinker *shrinker, CheckSet added, bool by_unit)
{
    bool shrunk = false;
    for (size_t i = 1; i + 1 < count_plays(shrinker); i++) {
        const Case *best = &shrinker->best->record;
        Edit edit = {.first = 1, .end = best->plays.count - 1, .added = added};
        edit.like = &best->plays.items[i];
        edit.by_unit = by_unit;
        size_t first_alike = 1;
        while (first_alike < edit.end && !is_left_out(best, first_alike, &edit)) {
            first_alike++;
        }
        shrunk |= first_alike == i && attempt(shrinker, edit);
    }
    return shrunk;
}

static bool leave_runs_out(Shrinker *shrinker, CheckSet added)
{
    bool shrunk = false;
    for (size_t size = count_plays(shrinker); size > 0; size = size > 3 ? size / 2 : size - 1) {
        for (size_t first = 1; first < count_plays(shrinker);) {
            // A single wait would only be put back.
            bool gone = (size > 1 || !play_is_plain_wait(&shrinker->best->record.plays.items[first])) &&
                        attempt(shrinker, (Edit){.first = first, .end = first + size, .added = added});
            first += gone ? 0 : size;
            shrunk |= gone;
        }
    }
    return shrunk;
}

static void drop_checks(Shrinker *shrinker, CheckSet checks, size_t from, size_t until)
{
    bool any = false;
    for (size_t i = from; i < until && i < count_plays(shrinker); i++) {
        any |= (shrinker->best->record.plays.items[i].checks & checks) != 0;
    }
    Edit edit = {.dropped = checks, .dropped_from = from, .dropped_until = until};
    if (any && !attempt(shrinker, edit) && until - from > 1) {
        drop_checks(shrinker, checks, from, (from + until) / 2);
        drop_checks(shrinker, checks, (from + until) / 2, until);
    }
}

bool trial_shrink(Trial *failed)
{
    Shrinker shrinker = {.best = failed, .signature = case_signature(&failed->record)};
    shrinker.first_count = count_plays(&shrinker);
    CheckSet needed = CHECK_BIT(failed->record.failed) & ALL_CHECKS;
    if (!failed->record.plays.count) {
        return true;
    }
    attempt(&shrinker, (Edit){0});
    if (!shrinker.repeated) {
        return false;
    }
    drop_checks(&shrinker, ALL_CHECKS & ~needed, 0, count_plays(&shrinker));
    // With a check after every play the failure is seen wherever it has moved to, but loading is too slow for
    // that.
    CheckSet added =
        failed->record.failed < CHECK_SAVE && attempt(&shrinker, (Edit){.added = needed}) ? needed : 0;
    drop_checks(&shrinker, needed & ~added, 0, count_plays(&shrinker));
    for (bool shrunk = true; shrunk;) {
        attempt(&shrinker, (Edit){.plain = true});
        shrunk = start_later(&shrinker, added);
        shrunk |= leave_likes_out(&shrinker, added, true);
        shrunk |= leave_likes_out(&shrinker, added, false);
        shrunk |= leave_runs_out(&shrinker, added);
    }
    shrinker.work = 0;
    for (Check check = CHECK_PREVIEW; check < CHECK_COUNT; check++) {
        drop_checks(&shrinker, CHECK_BIT(check), 0, count_plays(&shrinker));
    }
    return true;
}
