#include "script/host/writer.h"

#include "base/fault_arguments.h"

#include <stdio.h>

void writer_line(Writer writer, Tone tone, const char *format, ...)
{
    Fault line;
    FAULT_SET_ARGUMENTS(&line, format);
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
