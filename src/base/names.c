#include "base/names.h"

#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_COMPARED = 63 };

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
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
    int wrong_length = (int)strnlen(nearest->wrong, LONGEST_COMPARED);
    int length = (int)strnlen(name, LONGEST_COMPARED);
    int distance = edit_distance(nearest->wrong, wrong_length, name, length);
    bool near = distance <= (int_max(wrong_length, length) + 1) / 3;
    // The letters of one short word turn up in almost any name of several, as "say" does in "spawn_body".
    bool is_comparable = !strchr(name, '_') || strchr(nearest->wrong, '_') ||
                         strncmp(name, nearest->wrong, (size_t)wrong_length) == 0;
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
    return nearest->best && fault_append(fault, "; did you mean \"%s\"?", nearest->best);
}
