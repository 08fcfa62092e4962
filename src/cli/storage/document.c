#include "cli/storage/document.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/support/fail.h"

enum {
    FORMAT_VERSION = 1
};

typedef struct {
    benchseg_bytes peeked; /* which comes before the rest of the file */
    FILE *file;
    uint64_t bytes;
} source;

static size_t read_piece(void *buffer, size_t room, void *context)
{
    source *from = context;
    size_t length = room < from->peeked.length ? room : from->peeked.length;

    memcpy(buffer, from->peeked.start, length);
    from->peeked = (benchseg_bytes){from->peeked.start + length, from->peeked.length - length};
    length = length ? length : fread(buffer, 1, room, from->file);
    from->bytes += length;
    return from->bytes > BENCHSEG_MAX_DOCUMENT_BYTES ? 0 : length;
}

static void check_size(uint64_t bytes, const char *name)
{
    if (bytes > BENCHSEG_MAX_DOCUMENT_BYTES) {
        benchseg_fail("%s is larger than %d GiB, which is the most that benchseg reads", name,
                      (int)(BENCHSEG_MAX_DOCUMENT_BYTES >> 30));
    }
}

const char *benchseg_document_format(const json_t *document)
{
    const char *format = json_string_value(json_object_get(document, "format"));
    return format ? format : "";
}

static void release(void *document)
{
    json_decref(document);
}

json_t *benchseg_document_parse(benchseg_lines *lines, const char *name)
{
    source from = {.file = lines->file};
    struct stat status;
    json_error_t error;

    if (fstat(fileno(lines->file), &status) == 0) {
        check_size((uint64_t)status.st_size, name);
    }
    from.peeked.start = benchseg_lines_peek(lines, &from.peeked.length);
    json_t *document = json_load_callback(read_piece, &from, JSON_ALLOW_NUL, &error);
    json_int_t version = json_integer_value(json_object_get(document, "version"));

    if (!document) {
        bool is_cut = json_error_code(&error) == json_error_premature_end_of_input;

        check_size(from.bytes, name);
        benchseg_fail("%s: line %d: %s: %s", name, error.line,
                      is_cut ? "the file is truncated" : "this is not JSON in UTF-8", error.text);
    }
    benchseg_guard(release, document);
    if (strncmp(benchseg_document_format(document), "benchseg-", 9) != 0 || version < 1) {
        benchseg_fail("%s is not one of benchseg's files: it lacks their \"format\" or \"version\"",
                      name);
    }
    if (version > FORMAT_VERSION) {
        benchseg_fail("%s has version %lld of its format, and needs a newer benchseg; this one "
                      "reads up to version %d",
                      name, (long long)version, FORMAT_VERSION);
    }
    benchseg_unguard(document);
    return document;
}

void benchseg_map_format(benchseg_mapping *document, const char *format)
{
    size_t version = FORMAT_VERSION;

    BENCHSEG_MAP(document, "format", &format);
    BENCHSEG_MAP(document, "version", &version);
}

void benchseg_document_end(benchseg_mapping *document)
{
    benchseg_map_end(document);
    check_size(document->out->length, "the JSON file");
}
