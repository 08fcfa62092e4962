#include "cli/measure/recording/test_source.h"

#include <ctype.h>
#include <inttypes.h>

#include "cli/support/files.h"
#include "core/util/hash.h"

/* The tests of a file come one after another, and a file may have thousands. */
static struct {
    const char *path;
    int64_t pid;                     /* a later process may find the file changed */
    BENCHSEG_VECTOR(uint64_t) lines; /* their hashes; 0 for one that is blank */
} last;

static void hash_lines(const char *path, int64_t pid)
{
    benchseg_bytes file = benchseg_map_file(path);
    benchseg_region *previous = benchseg_region_use(NULL);
    benchseg_text line = {0};

    last.path = path;
    last.pid = pid;
    last.lines.count = 0;
    for (size_t i = 0; i <= file.length; i++) {
        if (i == file.length || file.start[i] == '\n') {
            BENCHSEG_APPEND(last.lines,
                            line.length > 0 ? benchseg_long_hash(line.bytes, line.length) : 0);
            benchseg_text_truncate(&line, 0);
        } else if (!isspace((unsigned char)file.start[i])) {
            benchseg_text_append(&line, &file.start[i], 1);
        }
    }
    benchseg_text_destroy(&line);
    benchseg_region_use(previous);
    benchseg_unmap_file(file);
}

const char *benchseg_fingerprint_of_test(const benchseg_json *record)
{
    const benchseg_json *ranges = benchseg_json_get(record, "lines");
    const char *path = benchseg_lasting(benchseg_json_text(record, "file"));
    int64_t pid = benchseg_json_integer(benchseg_json_get(record, "pid"));
    uint64_t sum = (uint64_t)benchseg_json_integer(benchseg_json_get(record, "data"));

    if (*path && (path != last.path || pid != last.pid)) {
        hash_lines(path, pid);
    }
    for (size_t i = 0; i + 1 < benchseg_json_size(ranges); i += 2) {
        uint64_t pair[2] = {0};

        for (int64_t line = benchseg_json_figure(ranges, i);
             line > 0 && line <= benchseg_json_figure(ranges, i + 1) &&
             line <= (int64_t)last.lines.count;
             line++) {
            pair[1] = last.lines.items[line - 1];
            pair[0] = pair[1] ? benchseg_long_hash((const char *)pair, sizeof pair) : pair[0];
        }
        sum += pair[0];
    }
    return benchseg_string("%016" PRIx64, sum);
}
