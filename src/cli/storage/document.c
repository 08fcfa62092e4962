#include "cli/storage/document.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/support/fail.h"

enum {
    FORMAT_VERSION = 1
};

typedef struct {
    benchseg_lines *lines;
    uint64_t bytes;
} source;

/* A piece ends wherever a document may, so that the parser takes nothing of the next. */
static size_t read_piece(void *buffer, size_t room, void *context)
{
    source *from = context;
    size_t available;
    const char *start = benchseg_lines_peek(from->lines, &available);
    size_t length = 0;

    for (bool may_end = false; !may_end && length < room && length < available; length++) {
        may_end = start[length] == '}' || start[length] == ']';
    }
    memcpy(buffer, start, length);
    benchseg_lines_skip(from->lines, length);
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

bool benchseg_is_own_document(const json_t *document)
{
    return strncmp(benchseg_document_format(document), "benchseg-", 9) == 0;
}

bool benchseg_json_has_more(benchseg_lines *lines)
{
    size_t length;

    for (size_t blanks; (blanks = strspn(benchseg_lines_peek(lines, &length), " \t\r\n")) > 0;) {
        benchseg_lines_skip(lines, blanks);
    }
    return length > 0;
}

json_t *benchseg_json_parse(benchseg_lines *lines, const char *name)
{
    source from = {lines, 0};
    size_t lines_before = lines->number;
    struct stat status;
    json_error_t error;

    if (fstat(fileno(lines->file), &status) == 0) {
        check_size((uint64_t)status.st_size, name);
    }
    json_t *value =
        json_load_callback(read_piece, &from, JSON_ALLOW_NUL | JSON_DISABLE_EOF_CHECK, &error);

    if (!value && benchseg_lines_failed(lines)) {
        benchseg_fail("%s: %s", name, benchseg_text_string(&lines->error));
    }
    if (!value) {
        bool is_cut = json_error_code(&error) == json_error_premature_end_of_input;

        check_size(from.bytes, name);
        benchseg_fail("%s: line %zu: %s: %s", name, lines_before + (size_t)error.line,
                      is_cut ? "the file is truncated" : "this is not JSON in UTF-8", error.text);
    }
    return value;
}

void benchseg_document_check(const json_t *document, const char *name)
{
    json_int_t version = json_integer_value(json_object_get(document, "version"));

    if (!benchseg_is_own_document(document) || version < 1) {
        benchseg_fail("%s is not one of benchseg's files: it lacks their \"format\" or \"version\"",
                      name);
    }
    if (version > FORMAT_VERSION) {
        benchseg_fail("%s has version %lld of its format, and needs a newer benchseg; this one "
                      "reads up to version %d",
                      name, (long long)version, FORMAT_VERSION);
    }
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
