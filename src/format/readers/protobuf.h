/* The wire format of protocol buffers, for reading. */
#ifndef BENCHSEG_FORMAT_READERS_PROTOBUF_H
#define BENCHSEG_FORMAT_READERS_PROTOBUF_H

#include <stdbool.h>
#include <stdint.h>

/* What is still to be read of a message. */
typedef struct {
    const unsigned char *at, *end;
    bool *is_broken; /* set when it, or a message in it, ends within a field or is malformed */
} benchseg_protobuf;

typedef struct {
    uint64_t id;
    bool has_length;
    uint64_t number;           /* 0 if it has a length */
    benchseg_protobuf content; /* a string, a message, or one or more numbers as they are encoded */
} benchseg_protobuf_field;

/* Each returns false at the end, and if the message is broken. */
bool benchseg_protobuf_next(benchseg_protobuf *message, benchseg_protobuf_field *field);
bool benchseg_protobuf_next_number(benchseg_protobuf *numbers, uint64_t *number);

/* The number in a field of a message, or 0 if it has no such field. */
uint64_t benchseg_protobuf_number(benchseg_protobuf message, uint64_t id);

#endif
