#include "content/tiled/encodings.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

typedef struct Buffer {
    unsigned char *bytes;
    size_t size;
} Buffer;

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static const char *skip_space(const char *text)
{
    while (is_space(*text)) {
        text++;
    }
    return text;
}

static bool check_count(size_t found, size_t count, Fault *fault)
{
    return found == count ||
           fault_set(fault, "the data holds %zu cells, but its size calls for %zu", found, count);
}

bool decode_csv(const char *text, uint32_t *gids, size_t count, Fault *fault)
{
    size_t found = 0;
    for (text = skip_space(text); *text; found++) {
        const char *start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        bool has_digits = text != start;
        // Programs that write JSON may give a whole number a point.
        text = skip_space(*text == '.' ? text + 1 + strspn(text + 1, "0") : text);
        if (!has_digits || gid > UINT32_MAX || (*text && *text != ',')) {
            int length = (int)strcspn(start, ",\r\n");
            return fault_set(fault, "entry %zu of the data is \"%.*s\", which is not a gid", found + 1,
                             length < 20 ? length : 20, start);
        }
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
        text = skip_space(text + (*text == ','));
    }
    return check_count(found, count, fault);
}

static int base64_value(char letter)
{
    if (letter >= 'A' && letter <= 'Z') {
        return letter - 'A';
    }
    if (letter >= 'a' && letter <= 'z') {
        return letter - 'a' + 26;
    }
    if (letter >= '0' && letter <= '9') {
        return letter - '0' + 52;
    }
    if (letter == '+') {
        return 62;
    }
    return letter == '/' ? 63 : -1;
}

static bool unpack_base64(const char *text, Buffer *out, Fault *fault)
{
    unsigned bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        int value = base64_value(*text);
        if (value < 0 && !is_space(*text) && *text != '=') {
            return fault_set(fault, "the data is not base64");
        }
        if (value >= 0) {
            bits = bits << 6 | (unsigned)value;
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            out->bytes[out->size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return true;
}

static bool refuse_packed(bool too_long, size_t size, Fault *fault)
{
    return too_long ? fault_set(fault, "the data holds more than the %zu cells that its size calls for",
                                size / sizeof(uint32_t))
                    : fault_set(fault, "the compressed data is damaged or cut short");
}

/** `out` gives the room, and is left with the size that was used. */
static bool unpack_deflate(Buffer packed, Buffer *out, Fault *fault)
{
    enum { ZLIB_OR_GZIP_HEADER = 32 };
    z_stream stream = {.next_in = packed.bytes,
                       .avail_in = (uInt)packed.size,
                       .next_out = out->bytes,
                       .avail_out = (uInt)out->size};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP_HEADER) != Z_OK) {
        return fault_out_of_memory(fault);
    }
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR) {
        return fault_out_of_memory(fault);
    }
    if (status != Z_STREAM_END) {
        return refuse_packed(status == Z_BUF_ERROR && stream.avail_in > 0, out->size, fault);
    }
    out->size = stream.total_out;
    return true;
}

static bool unpack_zstd(Buffer packed, Buffer *out, Fault *fault)
{
    size_t size = ZSTD_decompress(out->bytes, out->size, packed.bytes, packed.size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_memory_allocation) {
        return fault_out_of_memory(fault);
    }
    if (ZSTD_isError(size)) {
        return refuse_packed(ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall, out->size, fault);
    }
    out->size = size;
    return true;
}

static bool gids_from_bytes(Buffer plain, uint32_t *gids, size_t count, Fault *fault)
{
    if (plain.size % sizeof *gids != 0) {
        return fault_set(fault, "the data ends in the middle of a cell");
    }
    if (!check_count(plain.size / sizeof *gids, count, fault)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        const unsigned char *bytes = plain.bytes + i * sizeof *gids;
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return true;
}

bool decode_base64(const char *text, Compression compression, uint32_t *gids, size_t count, Fault *fault)
{
    Buffer packed = {calloc(strlen(text) + 1, 1), 0};
    if (!packed.bytes) {
        return fault_out_of_memory(fault);
    }
    bool ok = unpack_base64(text, &packed, fault);
    Buffer plain = packed;
    if (ok && compression != COMPRESSION_NONE) {
        plain = (Buffer){(unsigned char *)gids, count * sizeof *gids};
        ok = compression == COMPRESSION_ZSTD ? unpack_zstd(packed, &plain, fault)
                                             : unpack_deflate(packed, &plain, fault);
    }
    ok = ok && gids_from_bytes(plain, gids, count, fault);
    free(packed.bytes);
    return ok;
}

bool decode_base64_bytes(const char *text, void *bytes, size_t *size, Fault *fault)
{
    Buffer plain = {bytes, 0};
    bool ok = unpack_base64(text, &plain, fault);
    *size = plain.size;
    return ok;
}
