#include "script/host/profile.h"

#include "script/host/host.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_ROWS_WRITTEN = 20 };

void script_set_profile(Script *script, Profile *profile)
{
    script->profile = profile;
}

bool profile_add(Profile *profile, ProfileRow row)
{
    for (size_t i = 0; i < profile->rows.count; i++) {
        ProfileRow *known = &profile->rows.items[i];
        if (known->line == row.line && known->role == row.role && strcmp(known->file, row.file) == 0) {
            known->calls += row.calls;
            known->seconds += row.seconds;
            known->longest = fmax(known->longest, row.longest);
            return true;
        }
    }
    row.file = VEC_RESERVE(&profile->rows, profile->rows.count + 1) ? strdup(row.file) : NULL;
    if (row.file) {
        profile->rows.items[profile->rows.count++] = row;
    }
    return row.file != NULL;
}

static int slowest_first(const void *a, const void *b)
{
    double difference = ((const ProfileRow *)b)->seconds - ((const ProfileRow *)a)->seconds;
    return (difference > 0) - (difference < 0);
}

void profile_write(Profile *profile, Writer writer)
{
    size_t count = profile->rows.count;
    if (!count) {
        writer_line(writer, TONE_DIM, "No handler has run.");
        return;
    }
    qsort(profile->rows.items, count, sizeof(ProfileRow), slowest_first);
    double total = 1e-9;
    for (size_t i = 0; i < count; i++) {
        total += profile->rows.items[i].seconds;
    }
    writer_line(writer, TONE_HEADING, "%5s %10s %9s %10s  %-9s  %s", "share", "total ms", "calls",
                "longest ms", "role", "handler");
    for (size_t i = 0; i < count && i < MOST_ROWS_WRITTEN; i++) {
        const ProfileRow *row = &profile->rows.items[i];
        writer_line(writer, TONE_PLAIN, "%4.0f%% %10.2f %9" PRId64 " %10.3f  %-9s  %s:%d",
                    100 * row->seconds / total, 1000 * row->seconds, row->calls, 1000 * row->longest,
                    row->role, row->file, row->line);
    }
    if (count > MOST_ROWS_WRITTEN) {
        writer_line(writer, TONE_DIM, "and %zu faster ones", count - MOST_ROWS_WRITTEN);
    }
}

void profile_free(Profile *profile)
{
    for (size_t i = 0; i < profile->rows.count; i++) {
        free(profile->rows.items[i].file);
    }
    VEC_FREE(&profile->rows);
}
