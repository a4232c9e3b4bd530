/** Numbers and words that spring up over a unit, hang there and fade. */
#include "base/utf8.h"
#include "scene/state.h"

#include "base/numbers.h"
#include "scene/numerals.h"

#include <math.h>
#include <string.h>

/** In milliseconds. */
enum { NUMBER_TIME = 950, WORDS_TIME = 1300, SPRING_TIME = 260, VANISH_TIME = 220 };

/** In pixels. The gap leaves room for a health bar. */
enum { HEAD_GAP = 12, SPRING_HEIGHT = 18, ROW_HEIGHT = NUMERAL_HEIGHT + 2 };

static bool is_number(const char *text)
{
    return !text[strspn(text, NUMERALS)];
}

static int lifetime(const FloatingText *floating)
{
    return is_number(floating->text) ? NUMBER_TIME : WORDS_TIME;
}

static int rows_of(bool large)
{
    return large ? 2 : 1;
}

/** The newest is always nearest to whom it is about. */
static void make_room(Effects *effects, Spot spot, int rows)
{
    for (size_t i = 0; i < ring_count(effects->float_count, MOST_FLOATS); i++) {
        FloatingText *other = &effects->floats[i];
        other->row += other->site.spot.x == spot.x && other->site.spot.y == spot.y ? rows : 0;
    }
}

void effects_float(Scene *scene, Site site, const char *text, Color color, bool large)
{
    Effects *effects = &scene->effects;
    Time now = scene->playback.resume_at;
    FloatingText added = {site, now, color, 0, large, ""};
    make_room(effects, site.spot, rows_of(large));
    size_t length = strnlen(text, sizeof added.text - 1);
    // Long text is cut between two characters.
    while (length && byte_continues_a_character(text[length])) {
        length--;
    }
    memcpy(added.text, text, length);
    effects->floats[effects->float_count++ % MOST_FLOATS] = added;
    scene_move_until(scene, now + lifetime(&added));
}

/** In the map's pixels. False while it does not show. */
static bool place_text(const Scene *scene, const FloatingText *floating, FloatingWords *placed)
{
    float age = (float)(scene->now - floating->start);
    float left = fminf(((float)lifetime(floating) - age) / VANISH_TIME, 1);
    float early = 1 - fminf(age / SPRING_TIME, 1);
    // It overshoots a little and settles.
    float below = SPRING_HEIGHT * early * early * (3.4F * early - 2.4F) - 6 * (1 - left);
    *placed = (FloatingWords){floating->text, project(&scene->stage.projection, floating->site.spot),
                              floating->color};
    int ground = placed->foot.y;
    placed->foot.y += (int)lroundf(below) - floating->site.height - HEAD_GAP - floating->row * ROW_HEIGHT;
    // It stays in the view for as long as the feet under it do.
    int highest = scene->frame.view.y + rows_of(floating->large) * ROW_HEIGHT;
    placed->foot.y = int_max(placed->foot.y, int_min(highest, ground));
    placed->color.a = (uint8_t)(255 * fmaxf(left, 0));
    return age >= 0 && left > 0;
}

static void draw_number(Scene *scene, FloatingWords number, int scale)
{
    Pixel at = {number.foot.x - (int)strlen(number.text) * NUMERAL_ADVANCE * scale / 2,
                number.foot.y - NUMERAL_HEIGHT * scale};
    for (const char *digit = number.text; *digit; digit++, at.x += NUMERAL_ADVANCE * scale) {
        DrawItem item = numeral_item(&scene->numerals, *digit, at, number.color);
        item.to.width *= scale;
        item.to.height *= scale;
        frame_draw(&scene->frame, item);
    }
}

void effects_draw_numbers(Scene *scene)
{
    for (size_t i = 0; i < ring_count(scene->effects.float_count, MOST_FLOATS); i++) {
        const FloatingText *floating = &scene->effects.floats[i];
        FloatingWords number;
        if (is_number(floating->text) && place_text(scene, floating, &number)) {
            draw_number(scene, number, rows_of(floating->large));
        }
    }
}

bool scene_next_words(const Scene *scene, size_t *position, FloatingWords *words)
{
    while (*position < ring_count(scene->effects.float_count, MOST_FLOATS)) {
        const FloatingText *floating = &scene->effects.floats[(*position)++];
        if (!is_number(floating->text) && place_text(scene, floating, words)) {
            words->foot.x -= scene->frame.view.x;
            words->foot.y -= scene->frame.view.y;
            return true;
        }
    }
    return false;
}
