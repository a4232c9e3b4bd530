#include "base/dice.h"
#include "base/numbers.h"
#include "content/scratch.h"
#include "text/format.h"
#include "text/languages.h"

#include <stdio.h>
#include <string.h>

#define POLISH "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
#define POLISH_HEADER "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=3; plural=(" POLISH ");\\n\"\n"
#define ENTRY(text, translation) "msgid \"" text "\"\nmsgstr \"" translation "\"\n"

static Phrasebook book_of(const char *po)
{
    Phrasebook book = {0};
    Fault fault;
    if (!phrasebook_read(&book, po, strlen(po), "x.po", &fault)) {
        fail_msg("%s", fault.text);
    }
    return book;
}

static void assert_says(const Phrasebook *book, const char *text, const char *expected)
{
    char buffer[256];
    assert_string_equal(phrasebook_translate(book, text, buffer, sizeof buffer), expected);
}

static void a_long_text_is_cut_between_characters(void **state)
{
    (void)state;
    Phrasebook book = book_of(ENTRY("%d years", "%d años"));
    char buffer[5];
    assert_string_equal(phrasebook_translate(&book, "2 years", buffer, sizeof buffer), "2 a");
    phrasebook_free(&book);
}

static void only_finished_translations_count(void **state)
{
    (void)state;
    Phrasebook book =
        book_of("# A note\r\n#: mod.lua:3\r\nmsgid \"\"\r\n\"Open \"\r\n\"it\\n\\\"now\\\"\"\r\n"
                "msgstr \"Ábrelo\"\r\n"
                "#, c-format, fuzzy\n" ENTRY("Shut", "Guess")
                    ENTRY("Wait", "") "#, fuzzy\n#~ msgid \"Old\"\n"
                                      "#~ msgstr \"Viejo\"\n" ENTRY(
                                          "Run", "Corre") "msgctxt \"other\"\n" ENTRY("Run", "No"));
    assert_says(&book, "Open it\n\"now\"", "Ábrelo");
    assert_says(&book, "Shut", "Shut");
    assert_says(&book, "Wait", "Wait");
    assert_says(&book, "Old", "Old");
    assert_says(&book, "Run", "Corre");
    phrasebook_free(&book);
}

static void a_finished_text_is_known_by_its_format(void **state)
{
    (void)state;
    Phrasebook book =
        book_of(ENTRY("%s takes %s.", "%2$s nimmt %1$s.") ENTRY("%s takes the key.", "Schlüssel: %s")
                    ENTRY("Knight", "Ritter") ENTRY("%d gold", "%d Gold") ENTRY("%s: %s", "%s - %s")
                        ENTRY("Aim %d%%", "Ziel %d %%"));
    assert_says(&book, "Knight takes 30 gold.", "30 Gold nimmt Ritter.");
    assert_says(&book, "Knight takes the key.", "Schlüssel: Ritter");
    assert_says(&book, "Aim -85%", "Ziel -85 %");
    assert_says(&book, "Knight: Knight", "Ritter: Ritter");
    assert_says(&book, "some gold", "some gold");
    assert_says(&book, "Note: a format with no words is no pattern",
                "Note: a format with no words is no pattern");
    assert_says(&book, "%d takes %s.", "%d takes %s.");
    phrasebook_free(&book);
}

static void counts_take_their_forms(void **state)
{
    (void)state;
    Phrasebook book =
        book_of(POLISH_HEADER "msgid \"One coin\"\nmsgid_plural \"%d coins\"\n"
                              "msgstr[0] \"%d moneta\"\nmsgstr[1] \"%d monety\"\nmsgstr[2] \"%d monet\"\n");
    assert_says(&book, "One coin", "1 moneta");
    assert_says(&book, "22 coins", "22 monety");
    assert_says(&book, "12 coins", "12 monet");
    assert_string_equal(phrasebook_count(&book, "One coin", "%d coins", -3), "%d monety");
    assert_string_equal(phrasebook_count(&book, "One gem", "%d gems", 1), "One gem");
    assert_string_equal(phrasebook_count(&book, "One gem", "%d gems", 0), "%d gems");
    phrasebook_free(&book);
}

#define ASSERT_AS_C(rule)                                                                                    \
    assert_true(plural_evaluate(#rule, n, &form));                                                           \
    assert_int_equal(form, rule)

static void plural_rules_agree_with_the_compiler(void **state)
{
    (void)state;
    uint64_t form = 0;
    for (uint64_t n = 0; n < 250; n++) {
        ASSERT_AS_C(n > 1);
        ASSERT_AS_C(n == 0                          ? 0
                    : n == 1                        ? 1
                    : n == 2                        ? 2
                    : n % 100 >= 3 && n % 100 <= 10 ? 3
                                                    : 4 + (n % 100 < 11));
        ASSERT_AS_C(n % 10 != 1 || !(n % 100 - 11));
        ASSERT_AS_C(900 - n - 2 * n / 3 % 7);
    }
    assert_true(plural_evaluate("n / 0 + n % 0", 4, &form));
    static const char *const WRONG[] = {"", "n +", "(n", "n ? 1", "m", "n n", "n = 1"};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(plural_evaluate(WRONG[i], 1, &form));
    }
}

static void a_fault_names_its_line_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"msgid \"a\nmsgstr \"b\"", "x.po:3: the string has no closing quote"},
        {"msgid \"a\"\nmsgstr \"b\\", "x.po:4: unknown escape"},
        {"msgid \"a\"\nmsgstr “b”", "x.po:4: expected a string in straight"},
        {"msgid \"a\"\nmsgid \"b\"", "x.po:4: expected msgstr"},
        {"msgstr \"b\"", "x.po:3: expected msgid"},
        {ENTRY("a", "caf\xe9"), "x.po:4: this is not UTF-8"},
        {ENTRY("%d of %s", "%s de %d"), "x.po:4: the translation must have the text's places"},
        {ENTRY("%d of %s", "%2$s"), "x.po:4: the translation must have"},
        {ENTRY("%d of %s", "%1$d %s"), "x.po:4: the translation must have"},
        {ENTRY("%d left", "%d %n"), "x.po:4: the translation must have"},
        {ENTRY("Wait", "%s%s"), "x.po:4: the translation has a % that the text has not"},
        {POLISH_HEADER "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\"", "x.po:7: this has 1 forms"},
        {ENTRY("", "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"), "x.po:4: Plural-Forms must read"},
    };
    Phrasebook book = book_of(ENTRY("%d left", "quedan %d"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Fault po;
        Fault fault;
        fault_set(&po, "%s%s", ENTRY("%d left", "otro %d"), CASES[i][0]);
        assert_false(phrasebook_read(&book, po.text, strlen(po.text), "x.po", &fault));
        assert_holds(fault.text, CASES[i][1]);
        assert_says(&book, "3 left", "quedan 3");
    }
    phrasebook_free(&book);
}

static void append_at_random(Fault *text, Dice *dice)
{
    static const char *const PARTS[] = {"%s", "%d", "%1$s", "%2$d", "%%", "%", "%n",
                                        "a",  "a",  " ",    "7",    "$",  "s"};
    for (int i = (int)dice_between(dice, 1, 4); i > 0; i--) {
        fault_append(text, "%s", PARTS[dice_between(dice, 0, COUNT_OF(PARTS) - 1)]);
    }
}

static void no_translation_asks_printf_for_more_than_its_text(void **state)
{
    (void)state;
    Dice dice = dice_seeded(7, 0);
    int translated = 0;
    for (int round = 0; round < 200; round++) {
        Phrasebook book = {0};
        for (int i = 0; i < 200; i++) {
            Fault text;
            fault_set(&text, "msgid \"");
            append_at_random(&text, &dice);
            fault_append(&text, "\"\nmsgstr \"");
            append_at_random(&text, &dice);
            fault_append(&text, "\"");
            phrasebook_read(&book, text.text, strlen(text.text), "x.po", &(Fault){0});
            text.text[0] = '\0';
            append_at_random(&text, &dice);
            char buffer[64];
            const char *said = phrasebook_translate(&book, text.text, buffer, sizeof buffer);
            FormatValues places;
            if (format_list_places(text.text, &places)) {
                assert_true(format_fits(said, &places));
                translated += said != text.text;
            }
        }
        phrasebook_free(&book);
    }
    assert_true(translated > 1000);
}

static void a_region_and_an_earlier_folder_come_first(void **state)
{
    Scratch *scratch = *state;
    write_text(scratch, "base/locale/pt.po", "%s",
               "\xef\xbb\xbf" ENTRY("", "X-Language-Name: Português\\n") ENTRY("a", "base") ENTRY("b", "base")
                   ENTRY("c", "base"));
    write_text(scratch, "base/locale/PT-br.po", ENTRY("b", "region") ENTRY("c", "region"));
    write_text(scratch, "base/locale/de.po", "nonsense");
    write_text(scratch, "mod/Locale/pt.PO", ENTRY("c", "mod"));
    Folder *folders[] = {folder_open(scratch_path(scratch, "mod").text, &scratch->fault),
                         folder_open(scratch_path(scratch, "base").text, &scratch->fault)};
    LocaleFolders all = {(const Folder *const *)folders, 2};
    Phrasebook book = {0};
    assert_true(languages_load(all, "pt_BR.UTF-8", &book, &scratch->fault));
    assert_says(&book, "a", "base");
    assert_says(&book, "b", "region");
    assert_says(&book, "c", "mod");
    assert_false(languages_load(all, "de", &book, &scratch->fault));
    assert_holds(scratch->fault.text, "de.po:1: expected msgid");
    Languages languages;
    assert_true(languages_list(all, &languages, &scratch->fault));
    assert_int_equal(languages.count, 4);
    assert_string_equal(languages.items[1].name, "de");
    assert_string_equal(languages.items[2].name, "Português");
    assert_string_equal(languages.items[3].code, "pt_BR");
    phrasebook_free(&book);
    folder_close(folders[0]);
    folder_close(folders[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_finished_translations_count),
        cmocka_unit_test(a_finished_text_is_known_by_its_format),
        cmocka_unit_test(a_long_text_is_cut_between_characters),
        cmocka_unit_test(counts_take_their_forms),
        cmocka_unit_test(plural_rules_agree_with_the_compiler),
        cmocka_unit_test(a_fault_names_its_line_and_changes_nothing),
        cmocka_unit_test(no_translation_asks_printf_for_more_than_its_text),
        SCRATCH_TEST(a_region_and_an_earlier_folder_come_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
