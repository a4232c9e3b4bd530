#include "text/template.h"

#include "base/fault.h"
#include "text/format.h"

#include <string.h>

void template_add(Template *template, const char *text, const char *plural, const char *file, int line)
{
    template->entries = template->entries ? template->entries : json_object();
    if (!json_object_get(template->entries, text)) {
        json_object_set_new_nocheck(template->entries, text, json_pack("{s{}}", "origins"));
    }
    json_t *entry = json_object_get(template->entries, text);
    Fault origin;
    fault_set(&origin, line ? "%s:%d" : "%s", file, line);
    origin.text[strcspn(origin.text, "\r\n")] = '\0';
    template->failed |=
        json_object_set_new_nocheck(json_object_get(entry, "origins"), origin.text, json_true()) != 0;
    template->failed |= plural &&json_object_set_new(entry, "plural", json_string_nocheck(plural)) != 0;
}

static void write_string(FILE *out, const char *keyword, const char *text)
{
    static const char SPECIAL[] = "\n\r\t\\\"";
    static const char ESCAPES[] = "nrt\\\"";
    fprintf(out, "%s \"", keyword);
    for (; *text; text++) {
        const char *special = strchr(SPECIAL, *text);
        fprintf(out, special ? "\\%c" : "%c", special ? ESCAPES[special - SPECIAL] : *text);
    }
    fputs("\"\n", out);
}

static void write_entry(FILE *out, const char *text, json_t *entry)
{
    const char *plural = json_string_value(json_object_get(entry, "plural"));
    const char *origin = NULL;
    json_t *unused = NULL;
    fputc('\n', out);
    json_object_foreach(json_object_get(entry, "origins"), origin, unused)
    {
        fprintf(out, "#: %s\n", origin);
    }
    FormatValues places;
    if (format_list_places(plural ? plural : text, &places) && places.count) {
        fputs("#, c-format\n", out);
    }
    write_string(out, "msgid", text);
    if (plural) {
        write_string(out, "msgid_plural", plural);
    }
    fputs(plural ? "msgstr[0] \"\"\nmsgstr[1] \"\"\n" : "msgstr \"\"\n", out);
}

void template_write(const Template *template, const char *project, FILE *out)
{
    static const char *const HEADER[] = {
        "Language: ",
        "X-Language-Name: ",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
        "Plural-Forms: nplurals=2; plural=n != 1;",
        NULL,
    };
    Fault first;
    fault_set(&first, "Project-Id-Version: %s\n", project);
    write_string(out, "msgid \"\"\nmsgstr", first.text);
    for (const char *const *line = HEADER; *line; line++) {
        fprintf(out, "\"%s\\n\"\n", *line);
    }
    const char *text = NULL;
    json_t *entry = NULL;
    json_object_foreach(template->entries, text, entry)
    {
        write_entry(out, text, entry);
    }
}

void template_free(Template *template)
{
    json_decref(template->entries);
    *template = (Template){0};
}
