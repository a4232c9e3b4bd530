#include "content/unicode.h"

#include "base/utf8.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/** Taken apart, a name of 255 bytes has fewer characters. */
enum { MOST_FOLDED = 1024 };

bool text_is_utf8(const char *text)
{
    utf8proc_ssize_t length = 0;
    for (; *text && length >= 0; text += length > 0 ? length : 0) {
        length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &(utf8proc_int32_t){0});
    }
    return length >= 0;
}

void text_mend_end(char *text)
{
    char *last = text + strlen(text);
    while (last > text && byte_continues_a_character(*--last)) {
    }
    if (!text_is_utf8(last)) {
        *last = '\0';
    }
}

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80)) {
        text++;
    }
    return !*text;
}

/** The count of characters, or a negative number for what is not UTF-8 or is too long. */
static utf8proc_ssize_t fold(const char *name, utf8proc_int32_t folded[MOST_FOLDED])
{
    utf8proc_ssize_t count = utf8proc_decompose((const utf8proc_uint8_t *)name, 0, folded, MOST_FOLDED,
                                                UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    return count <= MOST_FOLDED ? count : -1;
}

bool names_are_alike(const char *one, const char *other)
{
    bool alike = strcasecmp(one, other) == 0;
    if (alike || is_ascii(one) || is_ascii(other)) {
        return alike;
    }
    utf8proc_int32_t folded[2][MOST_FOLDED];
    utf8proc_ssize_t count = fold(one, folded[0]);
    return count >= 0 && count == fold(other, folded[1]) &&
           memcmp(folded[0], folded[1], (size_t)count * sizeof **folded) == 0;
}
