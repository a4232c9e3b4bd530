#include "balance/row.h"

#include "content/json.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

json_t *row_text(const char *name)
{
    errno = 0;
    json_t *text = json_string(name);
    char *spelled = text || errno == ENOMEM ? NULL : calloc(strlen(name) + 1, sizeof "\\255");
    if (!spelled) {
        return text;
    }
    for (char *end = spelled; *name; name++) {
        int byte = (unsigned char)*name;
        end += snprintf(end, sizeof "\\255", byte < 0x80 ? "%c" : "\\%d", byte);
    }
    text = json_string(spelled);
    free(spelled);
    return text;
}

/** These two take over the value. On a failure they give up the container and leave NULL, which stays. */
static void put(json_t **object, const char *name, json_t *value)
{
    bool is_ascii = true;
    for (const char *letter = name; *letter; letter++) {
        is_ascii &= (unsigned char)*letter < 0x80;
    }
    json_t *key = is_ascii ? NULL : row_text(name);
    if (json_object_set_new_nocheck(*object, is_ascii ? name : json_string_value(key), value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
    json_decref(key);
}

static void append(json_t **array, json_t *value)
{
    if (json_array_append_new(*array, value) != 0) {
        json_decref(*array);
        *array = NULL;
    }
}

json_t *row_setting(const Rules *rules, ModStamp mod, const Level *level, const Variant *variant)
{
    json_t *tweaks = json_array();
    for (size_t i = 0; i < variant->tweaks.count; i++) {
        append(&tweaks, row_text(variant->tweaks.items[i].text));
    }
    return json_pack("{so so so so so so}", "level", row_text(level->def.name), "variant",
                     row_text(variant->name), "tweaks", tweaks, "mod", row_text(mod.name), "content",
                     json_sprintf("%016" PRIx64, rules->content_hash), "map",
                     sketch_write(level->board->grid));
}

static json_t *write_account(const Account *account)
{
    json_t *json = json_object();
    for (Count count = 0; count < COUNT_KINDS; count++) {
        if (account->counts[count]) {
            put(&json, COUNT_NAMES[count], json_integer(account->counts[count]));
        }
    }
    return json;
}

static json_t *write_book(const Ledger *ledger, Book book, const Team *team)
{
    int count = 0;
    const Account *accounts = ledger_accounts(ledger, book, team, &count);
    json_t *json = json_object();
    for (int i = 0; i < count; i++) {
        if (accounts[i].def) {
            put(&json, accounts[i].def->name, write_account(&accounts[i]));
        }
    }
    return json;
}

static json_t *write_teams(const Ledger *ledger)
{
    TeamSet present = 0;
    for (size_t i = 0; i < ledger->fighters.count; i++) {
        const Team *team = ledger->fighters.items[i].team;
        present |= team ? (TeamSet)1 << team->def.index : 0;
    }
    json_t *teams = json_object();
    for (int i = 0; i < rules_count(ledger->rules, DEF_TEAM); i++) {
        const Team *team = rules_def(ledger->rules, DEF_TEAM, i);
        if (present >> i & 1) {
            json_t *json = json_pack("{so}", "color", json_sprintf("#%06" PRIx32, team->color));
            for (Book book = 0; book < BOOK_KINDS; book++) {
                put(&json, BOOK_NAMES[book], write_book(ledger, book, team));
            }
            put(&teams, team->def.name, json);
        }
    }
    return teams;
}

/** Returns the end of the digits. With sprintf, these were a fiftieth of a whole battle's time. */
static char *write_digits(char *text, uint64_t number)
{
    text = number > 9 ? write_digits(text, number / 10) : text;
    *text = (char)('0' + number % 10);
    return text + 1;
}

/** As text, which is half the size of a list of pairs and several times as quick to write and to read. */
static json_t *write_heat(const int64_t *heat, int square_count)
{
    char *text = malloc(square_count * sizeof "4095:9223372036854775807");
    if (!text) {
        return NULL;
    }
    char *end = text;
    for (int square = 0; square < square_count; square++) {
        if (!heat[square]) {
            continue;
        }
        end = write_digits(end, square);
        if (heat[square] > 1) {
            *end++ = ':';
            end = write_digits(end, heat[square]);
        }
        *end++ = ' ';
    }
    json_t *json = json_stringn_nocheck(text, end > text ? end - text - 1 : 0);
    free(text);
    return json;
}

char *row_write(const BattleResult *result, const Ledger *ledger, json_t *setting)
{
    json_t *heats = json_object();
    for (Heat heat = 0; heat < HEAT_KINDS; heat++) {
        put(&heats, HEAT_NAMES[heat], write_heat(ledger->heat[heat], squares_count(&ledger->squares)));
    }
    json_t *row = json_pack("{sI sO so si si ss}", "seed", (json_int_t)result->seed, "level",
                            json_object_get(setting, "level"), "winner",
                            result->winner ? row_text(result->winner->def.name) : json_null(), "turns",
                            result->turns, "actions", result->actions, "hash", result->hash.text);
    bool whole = json_object_update(row, setting) == 0;
    put(&row, "teams", write_teams(ledger));
    put(&row, "heat", heats);
    char *text = whole && row ? json_to_text(row, JSON_COMPACT) : NULL;
    json_decref(row);
    return text;
}
