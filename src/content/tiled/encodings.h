/** The ways in which Tiled writes the gids of a layer. */
#pragma once

#include "base/fault.h"

#include <stddef.h>
#include <stdint.h>

typedef enum Compression {
    COMPRESSION_NONE,
    COMPRESSION_ZLIB,
    COMPRESSION_GZIP,
    COMPRESSION_ZSTD
} Compression;

/** These fill exactly `count` gids, and never unpack more. The fault gives the reason alone. */
bool decode_csv(const char *text, uint32_t *gids, size_t count, Fault *fault);
bool decode_base64(const char *text, Compression compression, uint32_t *gids, size_t count, Fault *fault);

/** `bytes` needs room for as many as the text has letters. */
bool decode_base64_bytes(const char *text, void *bytes, size_t *size, Fault *fault);
