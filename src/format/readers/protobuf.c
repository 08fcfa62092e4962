#include "format/readers/protobuf.h"

#include <stddef.h>

enum {
    WIRE_NUMBER = 0,
    WIRE_64_BITS = 1,
    WIRE_BYTES = 2,
    WIRE_32_BITS = 5,
};

static bool give_up(benchseg_protobuf *message)
{
    *message->is_broken = true;
    return false;
}

static bool take_number(benchseg_protobuf *message, uint64_t *number)
{
    *number = 0;
    for (int shift = 0; shift < 64 && message->at < message->end; shift += 7) {
        *number |= (uint64_t)(*message->at & 0x7f) << shift;
        if (*message->at++ < 0x80) {
            return true;
        }
    }
    return give_up(message);
}

bool benchseg_protobuf_next_number(benchseg_protobuf *numbers, uint64_t *number)
{
    return numbers->at < numbers->end && take_number(numbers, number);
}

bool benchseg_protobuf_next(benchseg_protobuf *message, benchseg_protobuf_field *field)
{
    uint64_t tag;

    if (!benchseg_protobuf_next_number(message, &tag)) {
        return false;
    }
    uint64_t wire = tag & 7;
    uint64_t length = wire == WIRE_64_BITS ? 8 : wire == WIRE_32_BITS ? 4 : 0;

    *field = (benchseg_protobuf_field){tag >> 3, wire == WIRE_BYTES, 0, *message};
    if (wire == WIRE_NUMBER  ? !take_number(message, &field->number)
        : wire == WIRE_BYTES ? !take_number(message, &length)
                             : length == 0) {
        return give_up(message);
    }
    if (field->id == 0 || length > (size_t)(message->end - message->at)) {
        return give_up(message);
    }
    field->content.at = wire == WIRE_NUMBER ? field->content.at : message->at;
    field->content.end = message->at += length;
    return true;
}

uint64_t benchseg_protobuf_number(benchseg_protobuf message, uint64_t id)
{
    uint64_t number = 0;

    for (benchseg_protobuf_field field; benchseg_protobuf_next(&message, &field);) {
        number = field.id == id ? field.number : number;
    }
    return number;
}
