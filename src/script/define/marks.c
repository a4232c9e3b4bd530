/** Declares the marks that a mod's panel lays on floors. */
#include "script/define/define.h"
#include "script/define/panels.h"

enum { MOST_MARKS = 4096 };

static const char *const SHAPE_WORDS[] = {"frame", "fill", "ring", "cross", "none", "arrow", NULL};

static bool finish_mark(Reader *reader, int index, void *out)
{
    (void)index;
    const Sign *sign = &((const PanelMark *)out)->sign;
    return sign->shape != SIGN_ARROW || sign->side != UNSET ||
           reader_fail(reader, "an arrow needs `side`, the way that it points");
}

const Type PANEL_MARK = {
    RECORD_TYPE(PanelMark, "sortie.FloorMark"),
    .doc = "A [mark](hud.md#marks-of-your-own) that a mod lays on a floor.",
    .defaults = &(const PanelMark){.sign = {.side = UNSET, .color = 0xFFFFFF}},
    .finish = finish_mark,
    .fields =
        FIELDS({.name = "at",
                .offset = offsetof(PanelMark, sign.at),
                .type = &PLACE_TYPE,
                .required = true,
                .doc = "Where there is no such floor, nothing shows."},
               FIELD_AT("shape", PanelMark, sign.shape, WORD(SHAPE_WORDS), "By default `frame`."),
               FIELD_AT("side", PanelMark, sign.side, &SIDE_TYPE, "The way that an arrow points."),
               FIELD_AT("color", PanelMark, sign.color, &COLOR_TYPE, "By default white."),
               FIELD(PanelMark, text, &TEXT_TYPE, "A number or a word, written over all that is there.")),
};

void panels_read_marks(Reader *reader, int index, PanelRows *rows)
{
    LIST(PanelMark) given;
    reader_read_at(reader, "the panel's marks", 0, LIST_OF(&PANEL_MARK), index, &given);
    if (given.count > MOST_MARKS) {
        reader_fail(reader, "a panel has %d marks; the limit is %d", given.count, MOST_MARKS);
    }
    PanelMark *kept = arena_alloc(&rows->arena, given.count + 1, sizeof *kept);
    for (int i = 0; kept && i < given.count; i++) {
        kept[i] = given.items[i];
        bool is_kept = !kept[i].text || (kept[i].text = arena_copy_text(&rows->arena, kept[i].text));
        kept = is_kept ? kept : NULL;
    }
    script_need_memory(reader->lua, kept != NULL);
    rows->marks.items = kept;
    rows->marks.count = given.count;
}
