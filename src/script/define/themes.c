/** Declares a mod's look for the HUD. */
#include "script/define/define.h"
#include "script/define/panels.h"
#include "script/packages/packages.h"

#include <string.h>

enum { FONT_HEADER_SIZE = 12, MOST_FONT_SIZE = 32 << 20 };

const Theme USUAL_THEME = {.text = 0xececf6,
                           .dim = 0x9ea4be,
                           .accent = 0xf6ce72,
                           .good = 0x74d486,
                           .bad = 0xff7468,
                           .fill = 0x141525,
                           .edge = 0x5c6292,
                           .button = 0x1b1d32,
                           .opacity = 94,
                           .radius = 9};

const Theme *rules_theme(const Rules *rules)
{
    int count = rules_count(rules, DEF_THEME);
    return count ? rules_def(rules, DEF_THEME, count - 1) : &USUAL_THEME;
}

static bool starts_as_a_font(const FileData *file)
{
    static const char *const TAGS[] = {"\0\1\0\0", "OTTO", "true", "ttcf"};
    for (size_t i = 0; file->size >= FONT_HEADER_SIZE && i < COUNT_OF(TAGS); i++) {
        if (memcmp(file->bytes, TAGS[i], 4) == 0) {
            return true;
        }
    }
    return false;
}

static bool keep_font(const FileData *file, Arena *arena, FontFile *font, Fault *fault)
{
    if (!starts_as_a_font(file)) {
        return fault_set(fault, "%s is not a TrueType or OpenType font", file->shown_path);
    }
    if (file->size > MOST_FONT_SIZE) {
        return fault_set(fault, "%s is too large; a font's limit is %d MB", file->shown_path,
                         MOST_FONT_SIZE >> 20);
    }
    char *bytes = arena_alloc(arena, file->size, 1);
    *font = (FontFile){bytes ? memcpy(bytes, file->bytes, file->size) : NULL, (int)file->size};
    return bytes || fault_out_of_memory(fault);
}

static bool read_font(Reader *reader, const Type *type, int index, void *out)
{
    const char *name = NULL;
    if (!TEXT_TYPE.read(reader, type, index, (void *)&name)) {
        return false;
    }
    FilePath path;
    const Folder *folder = packages_locate(reader->lua, name, &path);
    FileData file = {0};
    Fault fault;
    bool kept = folder_read(folder, path.text, &file, &fault) &&
                keep_font(&file, &reader->script->rules.arena, out, &fault);
    file_data_free(&file);
    return kept || reader_fail(reader, "%s", fault.text);
}

static const Type FONT_TYPE = {.read = read_font, .name = "string", .size = sizeof(FontFile)};

const Type THEME_DEF = {
    RECORD_TYPE(Theme, "sortie.ThemeDef"),
    .doc = "The colours, corners and font of [the HUD](hud.md#themes) and the menus.",
    .defaults = &USUAL_THEME,
    .fields = FIELDS(FIELDS_OF(Theme, def, &DEF_FIELDS), FIELD(Theme, text, &COLOR_TYPE, ""),
                     FIELD(Theme, dim, &COLOR_TYPE, "Of text that matters less."),
                     FIELD(Theme, accent, &COLOR_TYPE, "Of titles, keys and what is chosen."),
                     FIELD(Theme, good, &COLOR_TYPE, "Of health and raised stats."),
                     FIELD(Theme, bad, &COLOR_TYPE, "Of warnings and lowered stats."),
                     FIELD(Theme, fill, &COLOR_TYPE, "Of panels."),
                     FIELD(Theme, edge, &COLOR_TYPE, "Around panels and buttons."),
                     FIELD(Theme, button, &COLOR_TYPE, "Of buttons."),
                     FIELD(Theme, opacity, INTEGER(0, 100), "Of panels, in percent. By default 94."),
                     FIELD(Theme, radius, INTEGER(0, 24), "Of a panel's corners. By default 9."),
                     FIELD(Theme, font, &FONT_TYPE, "A TrueType or OpenType file in the mod."),
                     FIELD(Theme, bold_font, &FONT_TYPE, "The same for titles. By default `font`.")),
};
