#include "cli/storage/json/input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/storage/json/document.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "cli/support/json/gzip.h"
#include "cli/support/json/parser.h"
#include "core/util/array.h"
#include "format/readers/pprof_reader.h"
#include "format/readers/stack_text.h"
#include "format/readers/xdebug.h"

static mode_t mode_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        benchseg_fail("cannot read %s: %s", path, strerror(errno));
    }
    return status.st_mode;
}

bool benchseg_input_is_folder(const char *path)
{
    return !benchseg_is_standard_stream(path) && S_ISDIR(mode_of(path));
}

void benchseg_input_need_regular_file(const char *path)
{
    if (!S_ISREG(mode_of(path))) {
        benchseg_fail("%s is not a regular file", path);
    }
}

benchseg_list benchseg_input_paths(benchseg_list operands)
{
    benchseg_list paths = {0};

    for (const char **path = operands.items; path < operands.items + operands.count; path++) {
        benchseg_list files = benchseg_input_is_folder(*path) ? benchseg_list_folder(*path)
                                                              : (benchseg_list){path, 1, 0};

        if (files.count == 0) {
            benchseg_fail("the folder %s has no files", *path);
        }
        benchseg_list_extend(&paths, files);
    }
    return paths;
}

static void refuse_binary(const char *name, const char *start, size_t length)
{
    static const char *const kinds[][2] = {
        {"PERFILE", "is perf's own data; try \"perf script | benchseg report -\""},
        {BENCHSEG_GZIP_MAGIC, "is compressed twice; try \"zcat FILE | benchseg report -\""},
        {"\x28\xb5\x2f\xfd", "is compressed with zstd; try \"zstdcat FILE | benchseg report -\""},
        {"\3757zXZ", "is compressed with xz; try \"xzcat FILE | benchseg report -\""},
        {"BZh91AY", "is compressed with bzip2; try \"bzcat FILE | benchseg report -\""},
        {"PK\3\4", "is a ZIP archive; unpack it, and name the folder"},
        {"\xff\xfe", "is in UTF-16; save it as UTF-8"},
        {"\xfe\xff", "is in UTF-16; save it as UTF-8"},
        {"<?php", "is a script; try \"benchseg profile\""},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(kinds); i++) {
        if (benchseg_starts_with(start, kinds[i][0])) {
            benchseg_fail("%s %s", name, kinds[i][1]);
        }
    }
    if (length > 0 && !*start) {
        benchseg_fail("%s is not text", name);
    }
}

/* Go with debug=1, gperftools and jemalloc write these, which would pass for other formats. */
static void refuse_pprof_text(const char *name, const char *start)
{
    static const char *const starts[] = {"heap profile: ",      "heap_v2/",
                                         "goroutine profile: ", "threadcreate profile: ",
                                         "--- contention",      "--- mutex"};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(starts); i++) {
        if (benchseg_starts_with(start, starts[i])) {
            benchseg_fail("%s is in one of pprof's text formats; try \"go tool pprof -proto "
                          "PROGRAM FILE | benchseg report -\"",
                          name);
        }
    }
}

static bool is_callgrind_header(const char *line)
{
    static const char *const starts[] = {
        "version: ", "creator: ", "events: ", "positions: ", "desc: ", "cmd: ", "pid: ", "part: "};
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(starts); i++) {
        if (benchseg_starts_with(line, starts[i])) {
            return true;
        }
    }
    return false;
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

/* A folded stack may start with a brace or a bracket too, as in "{main};f" or "[unknown];f". */
static bool is_json(const char *text)
{
    if (*text == '[') {
        text = skip_blanks(text + 1);
    }
    return *text == ']' || (*text == '{' && strchr("\"}", *skip_blanks(text + 1)));
}

/* XHGui's documents are one to a line too, and hold any parameters of their requests. */
static bool is_run(const char *line)
{
    size_t length = strcspn(line, "\r\n");

    return *line == '{' && memmem(line, length, "\"seq\":", 6) &&
           !memmem(line, length, "\"format\":", 9) && !memmem(line, length, "\"meta\":", 7);
}

static bool is_serialized(const char *text)
{
    return benchseg_starts_with(text, "a:") &&
           benchseg_starts_with(text + 2 + strspn(text + 2, "0123456789"), ":{");
}

static bool is_xdebug(const char *text)
{
    const char *creator = strstr(text, "creator: ");

    return benchseg_starts_with(text, BENCHSEG_XDEBUG_SEPARATOR) ||
           (is_callgrind_header(text) && creator &&
            benchseg_starts_with(creator, BENCHSEG_XDEBUG_CREATOR));
}

/* By the first line that is neither empty nor a comment. */
static benchseg_input_kind kind_of(const char *text)
{
    const char *line = text;
    bool is_marked = false;

    for (const char *start; start = skip_blanks(line), *start == '#';) {
        is_marked |= benchseg_starts_with(start, "# callgrind format");
        line = start + strcspn(start, "\n");
    }
    while (line[strspn(line, " \t\r")] == '\n') {
        line += strspn(line, " \t\r") + 1;
    }
    const char *start = skip_blanks(line);

    return is_xdebug(start)                          ? BENCHSEG_XDEBUG_INPUT
           : is_marked || is_callgrind_header(start) ? BENCHSEG_CALLGRIND_INPUT
           : is_json(start)       ? (is_run(start) ? BENCHSEG_LOG_INPUT : BENCHSEG_DOCUMENT_INPUT)
           : is_serialized(start) ? BENCHSEG_SERIALIZED_INPUT
           : benchseg_is_perf_script(line) ? BENCHSEG_PERF_INPUT
                                           : BENCHSEG_FOLDED_INPUT;
}

static void release(void *resource)
{
    benchseg_input *input = resource;

    if (input->lines.file) {
        benchseg_close_input(input->lines.file);
    }
    benchseg_gunzip_end(&input->lines);
    benchseg_lines_destroy(&input->lines);
    benchseg_free(input->document);
}

void benchseg_input_adopt(benchseg_input *input, FILE *file, const char *name)
{
    size_t length;

    *input = (benchseg_input){.name = name, .lines = {.file = file}};
    benchseg_guard(release, input);
    benchseg_gunzip_start(&input->lines);
    const char *start = benchseg_lines_peek(&input->lines, &length);

    benchseg_input_check(input);
    refuse_binary(name, start, length);
    refuse_pprof_text(name, skip_blanks(start));
    input->kind = benchseg_is_pprof(start, length) ? BENCHSEG_PPROF_INPUT : kind_of(start);
    if (input->kind == BENCHSEG_DOCUMENT_INPUT) {
        input->document = benchseg_json_parse(&input->lines, name);
    }
    if (benchseg_is_own_document(input->document)) {
        benchseg_input_document(input);
    }
}

void benchseg_input_open(benchseg_input *input, const char *path)
{
    benchseg_input_adopt(input, benchseg_open_input(path),
                         benchseg_is_standard_stream(path) ? "standard input" : path);
}

void benchseg_input_of_document(benchseg_input *input, benchseg_json *document, const char *name)
{
    *input = (benchseg_input){.name = name, .kind = BENCHSEG_DOCUMENT_INPUT, .document = document};
    benchseg_guard(release, input);
    benchseg_document_check(document, name);
}

void benchseg_input_close(benchseg_input *input)
{
    benchseg_unguard(input);
    release(input);
}

const benchseg_json *benchseg_input_document(benchseg_input *input)
{
    if (!input->document) {
        input->document = benchseg_json_parse(&input->lines, input->name);
    }
    benchseg_document_check(input->document, input->name);
    benchseg_input_need_end(input);
    return input->document;
}

void benchseg_input_need_end(benchseg_input *input)
{
    bool has_more = benchseg_json_has_more(&input->lines);

    benchseg_input_check(input);
    if (has_more) {
        benchseg_fail(
            "%s: line %zu: this is not JSON in UTF-8: more follows the end of the document",
            input->name, input->lines.number + 1);
    }
}

bool benchseg_input_is_empty(benchseg_input *input)
{
    size_t length = 1;

    if (!input->document) {
        benchseg_lines_peek(&input->lines, &length);
    }
    return length == 0;
}

void benchseg_input_check(const benchseg_input *input)
{
    if (benchseg_lines_failed(&input->lines)) {
        benchseg_fail("%s: %s", input->name, benchseg_text_string(&input->lines.error));
    }
}
