/** Matches the names of tags, such as `Walk NE` or `walk_up_right`, with poses and directions. */
#include "script/sheets/sheets.h"

#include <ctype.h>

static const char *skip_separators(const char *text)
{
    while (*text && (unsigned char)*text < 0x80 && !isalnum((unsigned char)*text)) {
        text++;
    }
    return text;
}

/** What follows a word at the start of a text, whatever their case and separators; or NULL. */
static const char *after_word(const char *text, const char *word)
{
    for (;; text++, word++) {
        text = skip_separators(text);
        word = skip_separators(word);
        if (!*word || tolower((unsigned char)*text) != tolower((unsigned char)*word)) {
            return *word ? NULL : text;
        }
    }
}

static bool is_word(const char *text, const char *word)
{
    const char *rest = after_word(text, word);
    return rest && !*rest;
}

bool sheet_tag_matches(const char *tag, const char *animation, Direction direction)
{
    static const char *const POINTS[DIRECTION_COUNT][3] = {
        {"n", "north", "back"},  {"ne", "northeast", "backright"},
        {"e", "east", "side"},   {"se", "southeast", "frontright"},
        {"s", "south", "front"}, {"sw", "southwest", "frontleft"},
        {"w", "west", "left"},   {"nw", "northwest", "backleft"}};
    const char *rest = after_word(tag, animation);
    if (!rest || direction == UNSET) {
        return rest && !*rest;
    }
    // `jumps` is not `jump_s`.
    bool is_apart = rest > tag && (!isalnum((unsigned char)rest[-1]) || isupper((unsigned char)*rest));
    const char *const *names = POINTS[direction];
    return is_word(rest, DIRECTION_WORDS[direction]) || (is_apart && is_word(rest, names[0])) ||
           is_word(rest, names[1]) || is_word(rest, names[2]);
}
