#include "script/host/writer.h"

#include <stdio.h>

void writer_line(Writer writer, Tone tone, const char *format, ...)
{
    Fault line;
    line.text[0] = '\0';
    va_list arguments;
    va_start(arguments, format);
    fault_append_list(&line, format, arguments);
    va_end(arguments);
    writer.write(writer.context, tone, line.text);
}

static void write_to_stream(void *context, Tone tone, const char *text)
{
    FILE *stream = tone == TONE_ERROR ? stderr : context;
    fprintf(stream, "%s\n", text);
    fflush(stream);
}

Writer writer_to_terminal(bool all_to_error)
{
    return (Writer){all_to_error ? stderr : stdout, write_to_stream};
}
