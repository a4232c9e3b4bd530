#include "art/contact_sheet.h"

#include "art/paint.h"
#include "base/numbers.h"
#include "base/vec.h"

#include <ctype.h>
#include <string.h>

enum { HEADINGS = 8, MOST_FRAMES = 8, FRONT = 4, BACK = 0 };

enum { PICTURE_WIDTH = 1920 };

/** In sprite pixels. */
enum { GAP = 3, PORTRAIT_SIDE = 48, LETTER_WIDTH = 3, LETTER_HEIGHT = 5 };

static const Color PAPER = RGB(0x23243c);
static const Color BACKDROP = RGB(0x7d9478);
static const Color LETTERING = RGB(0xf2d27a);
static const Color TEAM = RGB(0x3c6edc);

/** A labelled table of sprites, whose anchors line up. */
typedef struct Plate {
    const char *label;
    const Sprite *portrait; /**< Before the table, in the picture's own pixels; or NULL. */
    const Sprite *sprites[HEADINGS * MOST_FRAMES];
    int count, columns;
    bool starts_line;
    int before, after, above, below; /**< A cell's reach from the anchor. */
    int x, y, width, height;
} Plate;

typedef struct Page {
    Art *art;
    const ContactSheet *sheet;
    VEC(Plate) plates;
    Image *image;
    Fault *fault;
} Page;

static bool add_sprite(Plate *plate, const Sprite *sprite)
{
    if (sprite) {
        plate->sprites[plate->count++] = sprite;
        plate->before = int_max(plate->before, sprite->anchor_x + 1);
        plate->after = int_max(plate->after, sprite->image.width - sprite->anchor_x + 1);
        plate->above = int_max(plate->above, sprite->anchor_y + 1);
        plate->below = int_max(plate->below, sprite->image.height - sprite->anchor_y + 1);
    }
    return sprite != NULL;
}

static int portrait_width(const Plate *plate)
{
    return plate->portrait ? PORTRAIT_SIDE : 0;
}

static bool add_plate(Page *page, Plate plate)
{
    plate.width = int_max(portrait_width(&plate) + plate.columns * (plate.before + plate.after),
                          (int)strlen(plate.label) * (LETTER_WIDTH + 1));
    plate.height = int_max(portrait_width(&plate), plate.count / plate.columns * (plate.above + plate.below));
    return VEC_PUSH(&page->plates, plate) || fault_out_of_memory(page->fault);
}

static bool add_likeness(Page *page, Costume costume)
{
    Plate plate = {.label = costume.model, .columns = 2, .starts_line = !page->sheet->brief};
    plate.portrait = art_portrait(page->art, costume, PORTRAIT_SIDE * page->sheet->zoom, page->fault);
    return plate.portrait &&
           add_sprite(&plate, art_model(page->art, costume, FRONT, POSE_IDLE, 0, page->fault)) &&
           add_sprite(&plate, art_model(page->art, costume, BACK, POSE_IDLE, 0, page->fault)) &&
           add_plate(page, plate);
}

static bool add_pose(Page *page, Costume costume, Pose pose)
{
    bool moves = art_model_has_pose(page->art, costume.model, pose);
    if (!moves && pose != POSE_IDLE) {
        return true;
    }
    Plate plate = {.label = art_pose_name(pose), .columns = moves ? art_frame_count(pose) : 1};
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        bool wanted = page->sheet->heading == ALL_HEADINGS || page->sheet->heading == heading;
        for (int frame = 0; wanted && frame < plate.columns; frame++) {
            if (!add_sprite(&plate, art_model(page->art, costume, heading, pose, frame, page->fault))) {
                return false;
            }
        }
    }
    return add_plate(page, plate);
}

static bool add_model(Page *page, const char *model)
{
    Costume costume = {model, TEAM, page->sheet->scale, BUILD_FIGURE, UINT64_MAX};
    bool added = add_likeness(page, costume);
    for (Pose pose = 0; added && !page->sheet->brief && pose < POSE_COUNT; pose++) {
        added = add_pose(page, costume, pose);
    }
    return added;
}

/** Sets the plates in lines, like words, and makes an image that holds them. */
static bool lay_out(Page *page)
{
    int x = GAP;
    int top = 0;
    int width = 1;
    int height = 0;
    for (size_t i = 0; i < page->plates.count; i++) {
        Plate *plate = &page->plates.items[i];
        if (plate->starts_line || (x + plate->width) * page->sheet->zoom > PICTURE_WIDTH) {
            x = GAP;
            top = height;
        }
        plate->x = x;
        plate->y = top + GAP + LETTER_HEIGHT + 1;
        x += plate->width + GAP;
        width = int_max(width, x);
        height = int_max(height, plate->y + plate->height);
    }
    int zoom = page->sheet->zoom;
    return image_init(page->image, width * zoom, (height + GAP) * zoom, page->fault);
}

static void fill(const Page *page, int x, int y, int width, int height, Color color)
{
    int zoom = page->sheet->zoom;
    for (int row = y * zoom; row < (y + height) * zoom; row++) {
        for (int column = x * zoom; column < (x + width) * zoom; column++) {
            page->image->pixels[row * page->image->width + column] = color;
        }
    }
}

static void stamp(const Page *page, const Image *image, int x, int y, int zoom)
{
    Color *corner = &page->image->pixels[(size_t)(y * page->image->width + x) * page->sheet->zoom];
    for (int row = 0; row < image->height * zoom; row++) {
        for (int column = 0; column < image->width * zoom; column++) {
            Color color = image->pixels[row / zoom * image->width + column / zoom];
            Color *under = &corner[row * page->image->width + column];
            *under = color_mixed(*under, color, color.a * 100 / 255);
        }
    }
}

/** An octal digit for each row, from the top. Anything but a letter or a digit is a low line. */
static unsigned letter_rows(unsigned char letter)
{
    static const uint16_t LETTERS[] = {025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                                       011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655,
                                       034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
    static const uint16_t DIGITS[] = {075557, 026227, 061247, 061216, 055711,
                                      074616, 034757, 071222, 075757, 075716};
    int lower = tolower(letter);
    if (lower >= 'a' && lower <= 'z') {
        return LETTERS[lower - 'a'];
    }
    return isdigit(letter) ? DIGITS[letter - '0'] : 07;
}

static void write_label(const Page *page, const char *label, int x, int y)
{
    enum { DOTS = LETTER_WIDTH * LETTER_HEIGHT };
    for (; *label; label++, x += LETTER_WIDTH + 1) {
        for (int dot = 0; dot < DOTS; dot++) {
            if (letter_rows((unsigned char)*label) >> (DOTS - 1 - dot) & 1) {
                fill(page, x + dot % LETTER_WIDTH, y + dot / LETTER_WIDTH, 1, 1, LETTERING);
            }
        }
    }
}

static void draw_plate(const Page *page, const Plate *plate)
{
    write_label(page, plate->label, plate->x, plate->y - LETTER_HEIGHT - 1);
    fill(page, plate->x, plate->y, plate->width, plate->height, BACKDROP);
    if (plate->portrait) {
        stamp(page, &plate->portrait->image, plate->x, plate->y, 1);
    }
    for (int i = 0; i < plate->count; i++) {
        const Sprite *sprite = plate->sprites[i];
        int x = plate->x + portrait_width(plate) + i % plate->columns * (plate->before + plate->after);
        int y = plate->y + i / plate->columns * (plate->above + plate->below);
        stamp(page, &sprite->image, x + plate->before - sprite->anchor_x, y + plate->above - sprite->anchor_y,
              page->sheet->zoom);
    }
}

bool contact_sheet_draw(Art *art, const ContactSheet *sheet, Image *image, Fault *fault)
{
    Page page = {.art = art, .sheet = sheet, .image = image, .fault = fault};
    bool drawn = true;
    for (int i = 0; drawn && i < sheet->models.count; i++) {
        drawn = add_model(&page, sheet->models.paths[i]);
    }
    drawn = drawn && lay_out(&page);
    if (drawn) {
        fill(&page, 0, 0, image->width / sheet->zoom, image->height / sheet->zoom, PAPER);
    }
    for (size_t i = 0; drawn && i < page.plates.count; i++) {
        draw_plate(&page, &page.plates.items[i]);
    }
    VEC_FREE(&page.plates);
    return drawn;
}
