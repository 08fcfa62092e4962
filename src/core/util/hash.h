/* The hash of some bytes. Not for secrets. */
#ifndef BENCHSEG_CORE_UTIL_HASH_H
#define BENCHSEG_CORE_UTIL_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Fewer than eight bytes as a little-endian word. Pieces that overlap spare a loop. */
static inline uint64_t benchseg_partial_word(const unsigned char *bytes, size_t length)
{
    if (length >= 4) {
        uint32_t first;
        uint32_t last;

        memcpy(&first, bytes, sizeof first);
        memcpy(&last, bytes + length - sizeof last, sizeof last);
        return first | (uint64_t)last << 8 * (length - sizeof last);
    }
    return length == 0 ? 0
                       : bytes[0] | (uint64_t)bytes[length / 2] << 8 * (length / 2) |
                             (uint64_t)bytes[length - 1] << 8 * (length - 1);
}

/* Multiplicative hashing, a word at a time: names are long and share their prefixes. */
static inline uint64_t benchseg_long_hash(const char *bytes, size_t length)
{
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    uint64_t hash = length;
    uint64_t word;

    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32;
    }
    hash = (hash ^ benchseg_partial_word((const unsigned char *)bytes, length)) * golden_ratio;
    hash ^= hash >> 32;
    return hash * golden_ratio;
}

static inline uint32_t benchseg_hash(const char *bytes, size_t length)
{
    return (uint32_t)(benchseg_long_hash(bytes, length) >> 32);
}

#endif
