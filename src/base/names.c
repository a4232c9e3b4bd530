#include "base/names.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_COMPARED = 63 };

/** Stands for a letter with a loose accent, which is taken to be any letter beyond ASCII. */
static const char ACCENTED = '\x80';

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b) ||
           ((a & b & 0x80) && (a == ACCENTED || b == ACCENTED));
}

/** U+0300 to U+036F, which some systems write after a letter in place of the accented letter. */
static bool is_loose_accent(const char *text)
{
    return text[0] == '\xCC' || (text[0] == '\xCD' && (unsigned char)text[1] < 0xB0);
}

static bool has_loose_accent(const char *text)
{
    while (*text && !is_loose_accent(text)) {
        text++;
    }
    return *text;
}

/** A name with one byte for each letter, so that a letter is one edit however it is written. */
typedef struct Letters {
    char bytes[LONGEST_COMPARED];
    int count;
} Letters;

static Letters letters_of(const char *name)
{
    Letters letters = {0};
    for (; *name && letters.count < LONGEST_COMPARED; name++) {
        if (is_loose_accent(name) && letters.count) {
            letters.bytes[letters.count - 1] = ACCENTED;
        } else if (!byte_continues_a_character(*name)) {
            char *letter = &letters.bytes[letters.count++];
            for (*letter = *name; byte_continues_a_character(name[1]); name++) {
                *letter = (char)((*letter * 3 + name[1]) | 0x80);
            }
        }
    }
    return letters;
}

/** Edits from one word to the other, where swapping two neighbours is one edit and case is free. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (int j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *last = rows[(i + 2) % 3];
        const int *before_last = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] =
                int_min(int_min(last[j], row[j - 1]) + 1, last[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1])) {
                row[j] = int_min(row[j], before_last[j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

NearestName nearest_name_to(const char *wrong)
{
    return (NearestName){.wrong = wrong};
}

/** Whether `name` could be `word` shortened, as "hp" is of "hitpoints". */
static bool abbreviates(const char *name, const char *word)
{
    if (!*name || !name[1] || !same_letter(*name, *word)) {
        return false;
    }
    for (; *word && *name; word++) {
        name += same_letter(*name, *word);
    }
    return !*name;
}

void nearest_name_offer(NearestName *nearest, const char *name)
{
    Letters wrong = letters_of(nearest->wrong);
    Letters right = letters_of(name);
    int distance = edit_distance(wrong.bytes, wrong.count, right.bytes, right.count);
    bool near = distance <= (int_max(wrong.count, right.count) + 1) / 3;
    // The letters of one short word turn up in almost any name of several, as "say" does in "spawn_body".
    bool is_comparable = !strchr(name, '_') || strchr(nearest->wrong, '_') ||
                         strncmp(name, nearest->wrong, strlen(nearest->wrong)) == 0;
    if (!near && !abbreviates(name, nearest->wrong) &&
        !(is_comparable && abbreviates(nearest->wrong, name))) {
        return;
    }
    if (!nearest->best || distance < nearest->distance ||
        (distance == nearest->distance && strcmp(name, nearest->best) < 0)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

bool fault_suggest(Fault *fault, const NearestName *nearest)
{
    if (!nearest->best) {
        return false;
    }
    fault_append(fault, "; did you mean \"%s\"?", nearest->best);
    return has_loose_accent(nearest->best) != has_loose_accent(nearest->wrong) &&
           fault_append(fault, " The %s has an accent as a character of its own, after its letter.",
                        has_loose_accent(nearest->best) ? "second" : "first");
}
