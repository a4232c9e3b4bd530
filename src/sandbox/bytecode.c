#include "sandbox/bytecode.h"

#include <lua.h>
#include <stdint.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

/* The layout is that of Lua's ldump.c and lopcodes.h, which no 5.4 release changes. */
enum {
    /* Signature, version, format, six check bytes, three sizes, two sample numbers, the count of upvalues. */
    HEADER_SIZE = 4 + 1 + 1 + 6 + 3 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    OPCODE_MASK = 0x7f,
    OPCODE_SETUPVAL = 10,
    OPCODE_GETTABUP = 11,
    OPCODE_VARARGPREP = 81,
    OPERAND_B_SHIFT = 16,
    OPERAND_C_SHIFT = 24,
    ABSOLUTE_LINE = 0x80,
    TAG_INTEGER = LUA_TNUMBER,
    TAG_FLOAT = LUA_TNUMBER | 0x10,
    TAG_SHORT_STRING = LUA_TSTRING,
    TAG_LONG_STRING = LUA_TSTRING | 0x10,
    LAST_DIGIT = 0x80,
};

typedef struct Reader {
    const unsigned char *at;
    size_t left;
    bool failed;
    uint64_t digest;
} Reader;

static void skip(Reader *reader, size_t size)
{
    reader->failed |= size > reader->left;
    size = reader->failed ? reader->left : size;
    reader->at += size;
    reader->left -= size;
}

static unsigned read_byte(Reader *reader)
{
    unsigned byte = reader->left > 0 ? *reader->at : 0;
    skip(reader, 1);
    return byte;
}

/** Seven bits a byte, highest first. */
static size_t read_size(Reader *reader)
{
    size_t size = 0;
    unsigned byte = 0;
    while (!(byte & LAST_DIGIT) && !reader->failed) {
        byte = read_byte(reader);
        size = size * LAST_DIGIT + byte % LAST_DIGIT;
    }
    return reader->failed ? 0 : size;
}

typedef struct Text {
    const char *bytes;
    size_t length;
} Text;

static Text read_string(Reader *reader)
{
    size_t size = read_size(reader);
    Text text = {(const char *)reader->at, size > 0 ? size - 1 : 0};
    skip(reader, text.length);
    return reader->failed ? (Text){"", 0} : text;
}

/** A run of items that all have one size. */
typedef struct Run {
    const unsigned char *bytes;
    size_t count;
} Run;

static Run read_run(Reader *reader, size_t item_size)
{
    size_t count = read_size(reader);
    Run run = {reader->at, count};
    skip(reader, count * item_size);
    return reader->failed ? (Run){0} : run;
}

static uint32_t instruction_at(Run code, size_t index)
{
    uint32_t instruction = 0;
    memcpy(&instruction, code.bytes + index * sizeof instruction, sizeof instruction);
    return instruction;
}

/** Passes the constants up to and including number `last`, and returns that one if it is a string. */
static Text read_constants(Reader *reader, size_t last)
{
    Text text = {"", 0};
    for (size_t count = read_size(reader), i = 0; i < count && i <= last && !reader->failed; i++) {
        unsigned tag = read_byte(reader);
        if (tag == TAG_INTEGER || tag == TAG_FLOAT) {
            skip(reader, tag == TAG_INTEGER ? sizeof(lua_Integer) : sizeof(lua_Number));
        }
        text = tag == TAG_SHORT_STRING || tag == TAG_LONG_STRING ? read_string(reader) : (Text){"", 0};
    }
    return text;
}

typedef struct Function {
    int first_line;
    Run code;
    Reader constants;
    Run line_steps;
    Reader absolute_lines;
    size_t environment; /**< Which upvalue is _ENV, or SIZE_MAX. */
} Function;

static void read_debug_information(Reader *reader, Function *function)
{
    function->line_steps = read_run(reader, 1);
    size_t count = read_size(reader);
    function->absolute_lines = *reader;
    for (size_t i = 0; i < 2 * count && !reader->failed; i++) {
        read_size(reader);
    }
    for (count = read_size(reader); count > 0 && !reader->failed; count--) {
        read_string(reader); /* a local's name, and where it starts and ends */
        read_size(reader);
        read_size(reader);
    }
    count = read_size(reader);
    for (size_t i = 0; i < count && !reader->failed; i++) {
        Text name = read_string(reader);
        function->environment =
            name.length == 4 && memcmp(name.bytes, "_ENV", 4) == 0 ? i : function->environment;
    }
}

static void tell_of_globals(Function *function, const GlobalListener *listener)
{
    int line = function->first_line;
    for (size_t i = 0; i < function->code.count && i < function->line_steps.count; i++) {
        unsigned step = function->line_steps.bytes[i];
        if (step == ABSOLUTE_LINE) {
            read_size(&function->absolute_lines);
            line = (int)read_size(&function->absolute_lines);
        } else {
            line += step < ABSOLUTE_LINE ? (int)step : (int)step - 2 * ABSOLUTE_LINE;
        }
        uint32_t instruction = instruction_at(function->code, i);
        if (listener->hear_line) {
            /* No hook sees the first of these, and after a `return` nothing reaches the last. */
            if ((instruction & OPCODE_MASK) != OPCODE_VARARGPREP && i + 1 < function->code.count) {
                listener->hear_line(listener->context, line);
            }
        } else if ((instruction & OPCODE_MASK) == OPCODE_GETTABUP &&
                   (uint8_t)(instruction >> OPERAND_B_SHIFT) == function->environment) {
            Reader constants = function->constants;
            Text name = read_constants(&constants, instruction >> OPERAND_C_SHIFT);
            listener->hear(listener->context, name.bytes, name.length, line);
        }
    }
}

/** Marks the function's own assigned upvalues, and in `outer` those that it takes from its parent's. */
static void read_function(Reader *reader, AssignedUpvalues *own, AssignedUpvalues *outer,
                          const GlobalListener *listener)
{
    read_string(reader); /* source */
    Function function = {.first_line = (int)read_size(reader), .environment = SIZE_MAX};
    read_size(reader); /* last line */
    skip(reader, 3);   /* parameters, vararg flag, stack size */
    const unsigned char *body = reader->at;
    function.code = read_run(reader, sizeof(uint32_t));
    for (size_t i = 0; i < function.code.count; i++) {
        uint32_t instruction = instruction_at(function.code, i);
        own->at[(uint8_t)(instruction >> OPERAND_B_SHIFT)] |= (instruction & OPCODE_MASK) == OPCODE_SETUPVAL;
    }
    function.constants = *reader;
    read_constants(reader, SIZE_MAX);
    reader->digest = XXH64(body, (size_t)(reader->at - body), reader->digest);

    Run upvalues = read_run(reader, 3);
    /* The compiler nests functions 200 deep at most. */
    for (size_t count = read_size(reader); count > 0 && !reader->failed; count--) {
        read_function(reader, &(AssignedUpvalues){0}, own, listener);
    }
    for (size_t i = 0; i < upvalues.count && i < BYTECODE_MOST_UPVALUES; i++) {
        bool is_parents_local = upvalues.bytes[3 * i];
        outer->at[upvalues.bytes[3 * i + 1]] |= own->at[i] && !is_parents_local;
    }
    read_debug_information(reader, &function);
    if (listener && !reader->failed) {
        tell_of_globals(&function, listener);
    }
}

bool bytecode_scan(const unsigned char *dump, size_t size, AssignedUpvalues *assigned,
                   const GlobalListener *listener)
{
    Reader reader = {.at = dump, .left = size};
    *assigned = (AssignedUpvalues){0};
    skip(&reader, HEADER_SIZE);
    read_function(&reader, assigned, &(AssignedUpvalues){0}, listener);
    return !reader.failed && reader.left == 0;
}

uint64_t bytecode_digest(const unsigned char *dump, size_t size)
{
    Reader reader = {.at = dump, .left = size};
    skip(&reader, HEADER_SIZE);
    read_function(&reader, &(AssignedUpvalues){0}, &(AssignedUpvalues){0}, NULL);
    return reader.digest;
}
