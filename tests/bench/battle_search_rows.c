/** The searches of a turn, among units. No peer has the same rules. */
#include "base/dice.h"
#include "base/numbers.h"
#include "bench/bench.h"
#include "bench/courses.h"

#include <stdlib.h>

enum { FIELD_SIDE = 24, UNITS = 16, TURNS = 2000, MOVE_BUDGET = 5 * COST_STEP };

typedef struct Skirmish {
    Course course;
    PathFinder *finder;
    Occupant *occupancy;
    FloorId units[UNITS];
    Dice dice;
    void (*search)(struct Skirmish *, const Mover *, FloorId from);
} Skirmish;

static int dice_below(Dice *dice, int count)
{
    return (int)(dice_next(dice) % count);
}

/** Moves a unit to a free cell of the field, which has a margin of three cells in the map's corner. */
static void scatter(Skirmish *skirmish, int unit)
{
    skirmish->occupancy[skirmish->units[unit]] = (Occupant){0};
    FloorId cell;
    do {
        cell = (3 + dice_below(&skirmish->dice, FIELD_SIDE - 6)) * skirmish->course.grid.width;
        cell += 3 + dice_below(&skirmish->dice, FIELD_SIDE - 6);
    } while (skirmish->occupancy[cell].unit);
    skirmish->units[unit] = cell;
    skirmish->occupancy[cell] = (Occupant){.unit = unit + 1, .team = unit % 2};
}

static void seek_enemy(Skirmish *skirmish, const Mover *mover, FloorId from)
{
    FloorId goals[UNITS / 2 * SIDE_COUNT];
    int count = 0;
    for (int enemy = mover->self % 2; enemy < UNITS; enemy += 2) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            goals[count++] =
                skirmish->units[enemy] + side_dy(side) * skirmish->course.grid.width + side_dx(side);
        }
    }
    path_find_nearest(skirmish->finder, mover, from, goals, count, &(Path){0});
}

static void find_reach(Skirmish *skirmish, const Mover *mover, FloorId from)
{
    path_reach(skirmish->finder, mover, from, MOVE_BUDGET, &(Reach){0});
}

static void check_move(Skirmish *skirmish, const Mover *mover, FloorId from)
{
    FloorId to = from + (dice_below(&skirmish->dice, 5) - 2) * skirmish->course.grid.width;
    to += dice_below(&skirmish->dice, 5) - 2;
    path_find(skirmish->finder, mover, from, to, MOVE_BUDGET, &(Path){0});
}

static void find_reach_after_edit(Skirmish *skirmish, const Mover *mover, FloorId from)
{
    skirmish->course.grid.revision++;
    find_reach(skirmish, mover, from);
}

static void play_turns(void *context)
{
    Skirmish *skirmish = context;
    for (int turn = 0; turn < TURNS; turn++) {
        int unit = turn % UNITS;
        scatter(skirmish, unit);
        Mover mover = {&skirmish->course.mobility, 1,   skirmish->occupancy, unit + 1,
                       1U << (1 - unit % 2),       NULL};
        skirmish->search(skirmish, &mover, skirmish->units[unit]);
    }
}

void bench_battle_searches(Bench *bench)
{
    static const struct {
        const char *name;
        int side;
        void (*search)(Skirmish *, const Mover *, FloorId);
    } ROWS[] = {
        {"among-units/nearest-enemy", FIELD_SIDE, seek_enemy},
        {"among-units/reach", FIELD_SIDE, find_reach},
        {"among-units/one-move", FIELD_SIDE, check_move},
        {"among-units/reach-after-edit-2048", GRID_MAX_SIDE, find_reach_after_edit},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (!bench_wants(bench, ROWS[i].name)) {
            continue;
        }
        Skirmish skirmish = {.dice = dice_seeded(1, 0), .search = ROWS[i].search};
        course_patchwork(&skirmish.course, ROWS[i].side);
        skirmish.course.mobility.diagonals = false;
        mobility_seal(&skirmish.course.mobility);
        skirmish.finder = path_finder_new(&skirmish.course.grid);
        skirmish.occupancy = calloc(skirmish.course.grid.area, sizeof(Occupant));
        bench_require(skirmish.finder && skirmish.occupancy, "out of memory");
        for (int unit = 0; unit < UNITS; unit++) {
            scatter(&skirmish, unit);
        }
        bench_run(
            bench,
            &(BenchRow){.name = ROWS[i].name, .operations = TURNS, .context = &skirmish, .ours = play_turns});
        path_finder_free(skirmish.finder);
        free(skirmish.occupancy);
        course_free(&skirmish.course);
    }
}
