/** Heat maps over the level seen from above, on scales that its variants share. */
#include "art/terrain.h"
#include "balance/page_parts.h"
#include "base/numbers.h"

#include <math.h>

static const char *const TITLES[HEAT_KINDS] = {"Steps", "Damage taken", "Deaths"};

/** From cool to hot, and darker all the way, so that it reads without colour too. */
static const Color RAMP[] = {
    {255, 196, 40, 255}, {250, 130, 30, 255}, {222, 58, 48, 255}, {150, 18, 86, 255}, {66, 10, 104, 255}};

static const Color PAPER = {244, 242, 237, 255};
static const Color SOLID = {92, 96, 106, 255};

static Color blend(Color from, Color to, double share)
{
    return (Color){(uint8_t)(from.r + (to.r - from.r) * share), (uint8_t)(from.g + (to.g - from.g) * share),
                   (uint8_t)(from.b + (to.b - from.b) * share), 255};
}

static void write_color(FILE *out, Color color)
{
    fprintf(out, "#%02x%02x%02x", color.r, color.g, color.b);
}

/** Pale, so that the heat stands out, and paler the higher it is. */
static Color ground_color(const char *terrain, double height)
{
    return terrain ? blend(terrain_material(terrain).color, PAPER, 0.55 + 0.33 * height) : SOLID;
}

static void write_square(FILE *out, const Squares *squares, int square, Color color)
{
    html(out, "<rect x=%d y=%d width=1 height=1 fill=", square % squares->columns, square / squares->columns);
    write_color(out, color);
    html(out, " />");
}

static void write_ground(FILE *out, const Sketch *sketch)
{
    int count = squares_count(&sketch->squares);
    int highest = 1;
    for (int square = 0; square < count; square++) {
        highest = int_max(highest, sketch->heights[square] - 'a');
    }
    for (int square = 0; square < count; square++) {
        if (sketch->ground[square] != SKETCH_HOLE) {
            double height = (double)(sketch->heights[square] - 'a') / highest;
            write_square(out, &sketch->squares, square, ground_color(sketch_terrain(sketch, square), height));
        }
    }
}

static void write_walls(FILE *out, const Sketch *sketch)
{
    for (int square = 0; square < squares_count(&sketch->squares); square++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            if ((sketch->walls[square] - 'a') >> side & 1) {
                html(out, "M%d %d%s1", square % sketch->squares.columns + (side == SIDE_EAST),
                     square / sketch->squares.columns + (side == SIDE_SOUTH), side_dx(side) ? "v" : "h");
            }
        }
    }
}

static double heat_at(const Series *series, Heat heat, int square)
{
    return series->heat[heat][square] / (double)series->bouts.count;
}

/** As discs, which leave the ground to be seen and cannot be taken for sand. */
static void write_heat(FILE *out, const Series *series, Heat heat, double hottest)
{
    const Squares *squares = &series->sketch->squares;
    for (int square = 0; square < squares_count(squares); square++) {
        double value = heat_at(series, heat, square);
        if (value == 0) {
            continue;
        }
        int steps = (int)COUNT_OF(RAMP) - 1;
        double share = value / hottest;
        int step = int_min((int)(share * steps), steps - 1);
        int column = square % squares->columns;
        int row = square / squares->columns;
        html(out, "<circle cx=%d.5 cy=%d.5 r=%.2f fill=", column, row, 0.1 + 0.42 * sqrt(share));
        write_color(out, blend(RAMP[step], RAMP[step + 1], share * steps - step));
        html(out, "><title>x %d, y %d: %.3f a battle</title></circle>", column * squares->block,
             row * squares->block, value);
    }
}

static void write_ramp(FILE *out, double hottest)
{
    html(out, "<div class=ramp style=\"background:linear-gradient(90deg");
    for (size_t i = 0; i < COUNT_OF(RAMP); i++) {
        html(out, ",");
        write_color(out, RAMP[i]);
    }
    html(out, ")\"></div><div class=scale><span>0</span><span>%.2f a battle</span></div>", hottest);
}

/** The first map of a variant draws the ground, and the others use it again. */
static void write_map(const Chapter *chapter, int index, Heat heat, double hottest)
{
    FILE *out = chapter->out;
    const Series *series = chapter->series[index];
    const Squares *squares = &series->sketch->squares;
    html(out,
         "<figure><figcaption>%s</figcaption><svg role=img aria-label=\"%s on the map\" "
         "viewBox=\"0 0 %d %d\">",
         TITLES[heat], TITLES[heat], squares->columns, squares->rows);
    if (heat == 0) {
        html(out, "<g id=ground%d-%d>", chapter->number, index);
        write_ground(out, series->sketch);
        html(out, "</g>\n");
    } else {
        html(out, "<use href=\"#ground%d-%d\" />", chapter->number, index);
    }
    write_heat(out, series, heat, hottest);
    html(out, "\n<path fill=none stroke=#2b2e36 stroke-width=.14 stroke-linecap=square d=\"");
    write_walls(out, series->sketch);
    html(out, "\" /></svg>");
    write_ramp(out, hottest);
    html(out, "</figure>\n");
}

static void write_swatch(FILE *out, const char *terrain)
{
    html(out, "<span><svg viewBox=\"0 0 1 1\">");
    write_square(out, &(Squares){.columns = 1}, 0, ground_color(terrain, 0));
    html(out, "</svg>%s</span> ", terrain ? terrain : "solid");
}

static void write_introduction(FILE *out, const Sketch *sketch)
{
    html(out, "<section><h3>Heat maps</h3><p>From above with north up; higher ground is paler, and dark "
              "lines are walls. "
              "Point at a disc for its figure.");
    if (sketch->squares.block > 1) {
        html(out, " Each square is %d by %d cells.", sketch->squares.block, sketch->squares.block);
    }
    html(out, "</p><p class=key>");
    bool shown[UCHAR_MAX + 1] = {[SKETCH_HOLE] = true};
    for (int square = 0; square < squares_count(&sketch->squares); square++) {
        unsigned char letter = (unsigned char)sketch->ground[square];
        if (!shown[letter]) {
            write_swatch(out, sketch_terrain(sketch, square));
        }
        shown[letter] = true;
    }
    html(out, "</p>\n");
}

static bool has_heat(const Series *series)
{
    return series->sketch && json_object_get(series->first_row, "heat");
}

void page_heat_maps(const Chapter *chapter)
{
    double hottest[HEAT_KINDS] = {0};
    const Sketch *first = NULL;
    for (int i = 0; i < chapter->count; i++) {
        const Series *series = chapter->series[i];
        for (Heat heat = 0; has_heat(series) && heat < HEAT_KINDS; heat++) {
            first = first ? first : series->sketch;
            for (int square = 0; square < squares_count(&series->sketch->squares); square++) {
                hottest[heat] = fmax(hottest[heat], heat_at(series, heat, square));
            }
        }
    }
    if (!first) {
        return;
    }
    write_introduction(chapter->out, first);
    for (int i = 0; i < chapter->count; i++) {
        if (has_heat(chapter->series[i])) {
            html(chapter->out, "<h4>%s</h4><div class=figures>", chapter->series[i]->variant);
            for (Heat heat = 0; heat < HEAT_KINDS; heat++) {
                write_map(chapter, i, heat, hottest[heat]);
            }
            html(chapter->out, "</div>");
        }
    }
    html(chapter->out, "</section>\n");
}
