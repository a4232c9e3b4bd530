#include "screen/words/words.h"

#include <stdio.h>
#include <string.h>

Words words_of(const char *format, ...)
{
    Words words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

void words_add(Words *words, const char *separator, const char *format, ...)
{
    size_t length = strlen(words->text);
    snprintf(words->text + length, sizeof words->text - length, "%s", length ? separator : "");
    length = strlen(words->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words->text + length, sizeof words->text - length, format, arguments);
    va_end(arguments);
}

Words words_span(int least, int most)
{
    return least == most ? words_of("%d", least) : words_of("%d–%d", least, most);
}

Words words_capital(const char *text)
{
    Words words = words_of("%s", text);
    if (text[0] >= 'a' && text[0] <= 'z') {
        words.text[0] += 'A' - 'a';
    }
    return words;
}
