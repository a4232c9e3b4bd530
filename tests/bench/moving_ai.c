/** Reads the grid benchmarks of Sturtevant (2012): a NAME.map and a NAME.map.scen for each map. */
#include "base/dice.h"
#include "base/numbers.h"
#include "base/vec.h"
#include "bench/bench.h"
#include "bench/courses.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static void require_of_file(bool holds, const char *file, const char *otherwise)
{
    Fault fault;
    bench_require(holds || fault_at(&fault, file, 0, "%s", otherwise), fault.text);
}

/** The next word of a file as a number, or -1. */
static double read_number(FILE *file, int words_before)
{
    char word[256];
    for (int i = 0; i <= words_before; i++) {
        if (fscanf(file, "%255s", word) != 1) {
            return -1;
        }
    }
    char *end;
    double number = strtod(word, &end);
    return *end == '\0' && number < INT_MAX ? number : -1;
}

static void read_map(Course *course, const char *path)
{
    FILE *file = fopen(path, "r");
    require_of_file(file, path, "cannot be opened");
    int height = (int)read_number(file, 3);
    int width = (int)read_number(file, 1);
    require_of_file(height > 0 && width > 0 && fscanf(file, " map") == 0, path, "is not a Moving AI map");
    course_init(course, strrchr(path, '/') + 1, width, height);
    course->name[strcspn(course->name, ".")] = '\0';
    for (FloorId cell = 0; cell < course->grid.area; cell++) {
        char mark = 0;
        require_of_file(fscanf(file, " %c", &mark) == 1, path, "ends too soon");
        course->grid.floors[cell] = (Floor){.present = true, .solid = !strchr(".GS", mark)};
    }
    fclose(file);
}

static FloorId read_cell(FILE *file, const Grid *grid, int words_before)
{
    int x = (int)read_number(file, words_before);
    return grid_lowest(grid, x, (int)read_number(file, 0));
}

/** Scenarios are listed by length. Takes an even spread of them, in a mixed order. */
static void read_scenarios(Course *course, const char *path, int query_count)
{
    FILE *file = fopen(path, "r");
    require_of_file(file && read_number(file, 1) >= 0, path, "cannot be read as Moving AI scenarios");
    VEC(Query) all = {0};
    while (read_number(file, 0) >= 0) {
        Query query = {.from = read_cell(file, &course->grid, 3)};
        query.to = read_cell(file, &course->grid, 0);
        query.optimum = read_number(file, 0);
        require_of_file(query.from != NO_FLOOR && query.to != NO_FLOOR && query.optimum >= 0, path,
                        "has a scenario that does not fit its map");
        bench_require(VEC_PUSH(&all, query), "out of memory");
    }
    fclose(file);
    require_of_file(all.count > 0, path, "has no scenarios");
    course->queries = all.items;
    course->query_count = int_min(query_count, (int)all.count);
    Dice dice = dice_seeded(1, 0);
    for (int i = 0; i < course->query_count; i++) {
        Query chosen = all.items[(2 * i + 1) * all.count / 2 / course->query_count];
        int64_t slot = dice_between(&dice, 0, i);
        all.items[i] = all.items[slot];
        all.items[slot] = chosen;
    }
}

bool course_read_moving_ai(Course *course, int index, int query_count)
{
    const char *folder = getenv("SORTIE_MOVINGAI");
    if (!folder || !*folder) {
        return false;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/*.map", folder);
    glob_t maps;
    require_of_file(glob(path, 0, NULL, &maps) == 0, folder,
                    "holds no .map file, but SORTIE_MOVINGAI names it");
    bool exists = (size_t)index < maps.gl_pathc;
    if (exists) {
        read_map(course, maps.gl_pathv[index]);
        snprintf(path, sizeof path, "%s.scen", maps.gl_pathv[index]);
        read_scenarios(course, path, query_count);
    }
    globfree(&maps);
    return exists;
}

bool courses_check_all_scenarios(void)
{
    bool all_agree = true;
    int index = 0;
    for (Course course; course_read_moving_ai(&course, index, INT_MAX); index++) {
        course_run_ours(&course);
        bool agrees = course_agrees(&course);
        printf("%s: %d scenarios, %s\n", course.name, course.query_count,
               agrees ? "all optimal" : "NOT all optimal");
        all_agree &= agrees;
        course_free(&course);
    }
    bench_require(index > 0, "set SORTIE_MOVINGAI to a folder of Moving AI maps");
    return all_agree;
}
