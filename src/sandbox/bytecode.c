#include "sandbox/bytecode.h"

#include <lua.h>
#include <stdint.h>
#include <string.h>

/* The layout is that of Lua's ldump.c and lopcodes.h, which no 5.4 release changes. */
enum {
    /* Signature, version, format, six check bytes, three sizes, two sample numbers, the count of upvalues. */
    HEADER_SIZE = 4 + 1 + 1 + 6 + 3 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    OPCODE_MASK = 0x7f,
    OPCODE_SETUPVAL = 10,
    OPERAND_B_SHIFT = 16,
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

static void skip_string(Reader *reader)
{
    size_t size = read_size(reader);
    skip(reader, size > 0 ? size - 1 : 0);
}

static void read_code(Reader *reader, AssignedUpvalues *assigned)
{
    uint32_t instruction = 0;
    for (size_t count = read_size(reader); count > 0 && reader->left >= sizeof instruction; count--) {
        memcpy(&instruction, reader->at, sizeof instruction);
        skip(reader, sizeof instruction);
        if ((instruction & OPCODE_MASK) == OPCODE_SETUPVAL) {
            assigned->at[(uint8_t)(instruction >> OPERAND_B_SHIFT)] = true;
        }
    }
}

static void skip_constants(Reader *reader)
{
    for (size_t count = read_size(reader); count > 0 && !reader->failed; count--) {
        unsigned tag = read_byte(reader);
        if (tag == TAG_INTEGER || tag == TAG_FLOAT) {
            skip(reader, tag == TAG_INTEGER ? sizeof(lua_Integer) : sizeof(lua_Number));
        } else if (tag == TAG_SHORT_STRING || tag == TAG_LONG_STRING) {
            skip_string(reader);
        }
    }
}

/** Marks the function's own assigned upvalues, and in `outer` those that it takes from its parent's. */
static void read_function(Reader *reader, AssignedUpvalues *own, AssignedUpvalues *outer)
{
    skip_string(reader); /* source */
    read_size(reader);   /* first line */
    read_size(reader);   /* last line */
    skip(reader, 3);     /* parameters, vararg flag, stack size */
    read_code(reader, own);
    skip_constants(reader);

    size_t upvalue_count = read_size(reader);
    Reader upvalues = *reader;
    skip(reader, upvalue_count * 3);
    /* The compiler nests functions 200 deep at most. */
    for (size_t count = read_size(reader); count > 0 && !reader->failed; count--) {
        read_function(reader, &(AssignedUpvalues){0}, own);
    }
    for (size_t i = 0; i < upvalue_count && i < BYTECODE_MOST_UPVALUES; i++) {
        bool is_parents_local = read_byte(&upvalues);
        unsigned index = read_byte(&upvalues);
        skip(&upvalues, 1); /* kind */
        outer->at[index] |= own->at[i] && !is_parents_local;
    }
    /* A stripped dump ends on four empty lists of debug information. */
    for (int list = 0; list < 4; list++) {
        reader->failed |= read_size(reader) != 0;
    }
}

bool bytecode_find_assigned(const unsigned char *dump, size_t size, AssignedUpvalues *assigned)
{
    Reader reader = {.at = dump, .left = size};
    *assigned = (AssignedUpvalues){0};
    skip(&reader, HEADER_SIZE);
    read_function(&reader, assigned, &(AssignedUpvalues){0});
    return !reader.failed && reader.left == 0;
}
