#include "balance/digest_sums.h"

#include <ctype.h>
#include <string.h>

/** The object of that name, which is added if it is new. NULL when memory has run out, here or before. */
static json_t *branch(json_t *object, const char *name)
{
    json_t *found = json_object_get(object, name);
    return found || json_object_set_new(object, name, found = json_object()) == 0 ? found : NULL;
}

const char *series_team(Series *series, const char *name)
{
    return branch(series->teams, name) ? json_object_iter_key(json_object_iter_at(series->teams, name))
                                       : NULL;
}

static bool add_account(json_t *sums, json_t *account, Fault *fault)
{
    if (!json_is_object(account)) {
        return fault_set(fault, " should be an object");
    }
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach(account, name, count)
    {
        if (!json_is_integer(count) || json_integer_value(count) < 0) {
            return fault_set(fault, ".%s should be a whole number from 0", name);
        }
        json_t *sum = json_object_get(sums, name);
        double total = json_real_value(sum) + (double)json_integer_value(count);
        if ((sum ? json_real_set(sum, total) : json_object_set_new(sums, name, json_real(total))) != 0) {
            return fault_set(fault, ": out of memory");
        }
    }
    return true;
}

static bool add_book(json_t *sums, json_t *book, Fault *fault)
{
    if (!json_is_object(book)) {
        return fault_set(fault, " should be an object");
    }
    const char *name = NULL;
    json_t *account = NULL;
    json_object_foreach(book, name, account)
    {
        if (!add_account(branch(sums, name), account, fault)) {
            return fault_prefix(fault, ".%s", name);
        }
    }
    return true;
}

static bool add_team(json_t *sums, json_t *team, Fault *fault)
{
    json_t *color = json_object_get(team, "color");
    const char *text = json_string_value(color);
    if (!text || text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        return fault_set(fault, ".color should be a colour such as \"#3c78d8\"");
    }
    if (json_object_set(sums, "color", color) != 0) {
        return fault_set(fault, ": out of memory");
    }
    for (Book book = 0; book < BOOK_KINDS; book++) {
        const char *name = BOOK_NAMES[book];
        if (!add_book(branch(sums, name), json_object_get(team, name), fault)) {
            return fault_prefix(fault, ".%s", name);
        }
    }
    return true;
}

bool series_add_teams(Series *series, json_t *teams, Fault *fault)
{
    const char *name = NULL;
    json_t *team = NULL;
    json_object_foreach(teams, name, team)
    {
        if (!add_team(branch(series->teams, name), team, fault)) {
            return fault_prefix(fault, "teams.%s", name);
        }
    }
    return true;
}

/** What follows the number, or NULL if there is none. */
static const char *read_number(const char *text, long long *number)
{
    char *end = NULL;
    *number = isdigit((unsigned char)*text) ? strtoll(text, &end, 10) : 0;
    return end;
}

static bool add_heat(double *sums, int square_count, const char *text)
{
    while (text && *text) {
        long long square = 0;
        long long count = 1;
        text = read_number(text, &square);
        text = text && *text == ':' ? read_number(text + 1, &count) : text;
        if (!text || square >= square_count) {
            return false;
        }
        sums[square] += (double)count;
        text += *text == ' ';
    }
    return text != NULL;
}

bool series_add_heat(Series *series, json_t *heats, Fault *fault)
{
    for (Heat heat = 0; heats && series->sketch && heat < HEAT_KINDS; heat++) {
        int count = squares_count(&series->sketch->squares);
        if (!add_heat(series->heat[heat], count,
                      json_string_value(json_object_get(heats, HEAT_NAMES[heat])))) {
            return fault_set(fault,
                             "heat.%s should list squares below %d with their counts, as in \"3 14:2\"",
                             HEAT_NAMES[heat], count);
        }
    }
    return true;
}
