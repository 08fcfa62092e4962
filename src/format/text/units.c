#include "format/text/units.h"

#include <math.h>

enum {
    PREFIX_COUNT = 4,
    SMALL_COUNT = 100
};

static void write_count(benchseg_text *out, double value)
{
    benchseg_text digits = {0};

    benchseg_text_decimal(&digits, fabs(value), 0);
    benchseg_text_add(out, value <= -0.5 ? "-" : "");
    for (size_t i = 0; i < digits.length; i++) {
        benchseg_text_add(out, i > 0 && (digits.length - i) % 3 == 0 ? "," : "");
        benchseg_text_append(out, digits.bytes + i, 1);
    }
    out->out_of_memory |= digits.out_of_memory;
    benchseg_text_destroy(&digits);
}

static void write_scaled(benchseg_text *out, double value, double step, const char *const *names)
{
    int prefix = 0;
    for (; prefix < PREFIX_COUNT - 1 && fabs(value) >= step - 0.05; prefix++) {
        value /= step;
    }
    double size = fabs(value);
    int decimals = prefix == 0 || size >= 999.95 ? 0 : size >= 99.995 ? 1 : size >= 9.9995 ? 2 : 3;
    benchseg_text_decimal(out, value, decimals);
    benchseg_text_format(out, " %s", names[prefix]);
}

void benchseg_write_quantity(benchseg_text *out, double value, benchseg_unit unit)
{
    static const char *const times[PREFIX_COUNT] = {"ns", "µs", "ms", "s"};
    static const char *const sizes[PREFIX_COUNT] = {"B", "KiB", "MiB", "GiB"};

    if (!isfinite(value)) {
        benchseg_text_add(out, "-");
    } else if (unit == BENCHSEG_NANOSECONDS) {
        write_scaled(out, value, 1000, times);
    } else if (unit == BENCHSEG_BYTES) {
        write_scaled(out, value, 1024, sizes);
    } else if (fabs(value) < SMALL_COUNT && fabs(value - round(value)) >= 0.005) {
        benchseg_text_decimal(out, value, 2);
    } else {
        write_count(out, value);
    }
}
