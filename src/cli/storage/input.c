#include "cli/storage/input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/storage/document.h"
#include "cli/storage/gzip.h"
#include "cli/support/fail.h"
#include "cli/support/files.h"
#include "core/util/array.h"
#include "format/readers/stack_text.h"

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

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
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
        if (starts_with(start, kinds[i][0])) {
            benchseg_fail("%s %s", name, kinds[i][1]);
        }
    }
    if (length > 0 && !*start) {
        benchseg_fail("%s is not text", name);
    }
}

static bool is_callgrind_header(const char *line)
{
    static const char *const starts[] = {
        "version: ", "creator: ", "events: ", "positions: ", "desc: ", "cmd: ", "pid: ", "part: "};
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(starts); i++) {
        if (starts_with(line, starts[i])) {
            return true;
        }
    }
    return false;
}

/* By the first line that is neither empty nor a comment. */
static benchseg_input_kind kind_of(const char *line)
{
    while (line += strspn(line, " \t\r\n"), *line == '#') {
        if (starts_with(line, "# callgrind format")) {
            return BENCHSEG_CALLGRIND_INPUT;
        }
        line += strcspn(line, "\n");
    }
    size_t length = strcspn(line, "\r\n");

    /* A folded stack may start with a brace too, as in "{main};f". */
    if (*line == '{' && strchr("\"}", line[1 + strspn(line + 1, " \t\r\n")])) {
        bool is_run =
            memmem(line, length, "\"seq\":", 6) && !memmem(line, length, "\"format\":", 9);
        return is_run ? BENCHSEG_LOG_INPUT : BENCHSEG_DOCUMENT_INPUT;
    }
    return is_callgrind_header(line)               ? BENCHSEG_CALLGRIND_INPUT
           : benchseg_is_perf_sample(line, length) ? BENCHSEG_PERF_INPUT
                                                   : BENCHSEG_FOLDED_INPUT;
}

static void release(void *resource)
{
    benchseg_input *input = resource;

    benchseg_close_input(input->lines.file);
    benchseg_gunzip_end(&input->lines);
    benchseg_lines_destroy(&input->lines);
    json_decref(input->document);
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
    input->kind = kind_of(start);
    if (input->kind == BENCHSEG_DOCUMENT_INPUT) {
        benchseg_input_document(input);
    }
}

void benchseg_input_open(benchseg_input *input, const char *path)
{
    benchseg_input_adopt(input, benchseg_open_input(path),
                         benchseg_is_standard_stream(path) ? "standard input" : path);
}

void benchseg_input_close(benchseg_input *input)
{
    benchseg_unguard(input);
    release(input);
}

const json_t *benchseg_input_document(benchseg_input *input)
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
