#include "cli/storage/json_parser.h"

#include <string.h>
#include <sys/stat.h>

#include "cli/support/fail.h"
#include "cli/support/strings.h"

/* YAJL's callbacks return 0 to stop it. */
typedef struct {
    yajl_handle parser;
    json_t *document;
    json_t *open[BENCHSEG_MAX_JSON_DEPTH]; /* objects and arrays, the outermost first */
    size_t depth;
    benchseg_text key; /* of the coming member */
    size_t value_count;
    const char *fault; /* why a callback stopped it, unless the document is complete */
} builder;

static int stop(builder *self, const char *fault)
{
    self->fault = fault;
    return 0;
}

static int add(builder *self, json_t *value)
{
    if (self->depth == 0) {
        json_decref(value);
        return stop(self, "an object or an array was expected");
    }
    json_t *outer = self->open[self->depth - 1];
    int status = json_is_array(outer)
                     ? json_array_append_new(outer, value)
                     : json_object_set_new(outer, benchseg_text_string(&self->key), value);

    self->value_count++;
    return status == 0 || stop(self, "invalid bytes in a string");
}

static int on_null(void *self)
{
    return add(self, json_null());
}

static int on_boolean(void *self, int value)
{
    return add(self, json_boolean(value));
}

static int on_integer(void *self, long long value)
{
    return add(self, json_integer(value));
}

static int on_real(void *self, double value)
{
    return add(self, json_real(value));
}

static int on_string(void *self, const unsigned char *bytes, size_t length)
{
    return add(self, json_stringn((const char *)bytes, length));
}

static int on_key(void *context, const unsigned char *bytes, size_t length)
{
    builder *self = context;

    benchseg_text_truncate(&self->key, 0);
    benchseg_text_append(&self->key, (const char *)bytes, length);
    benchseg_need_memory(!self->key.out_of_memory);
    return !memchr(bytes, '\0', length) || stop(self, "a NUL in a key");
}

static int go_into(builder *self, json_t *value)
{
    benchseg_need_memory(value);
    if (!self->document) {
        self->document = value;
    } else if (!add(self, value)) {
        return 0;
    }
    if (self->depth == BENCHSEG_MAX_JSON_DEPTH) {
        return stop(self, benchseg_string("nested more than %d deep", BENCHSEG_MAX_JSON_DEPTH));
    }
    self->open[self->depth++] = value;
    return 1;
}

static int on_object(void *self)
{
    return go_into(self, json_object());
}

static int on_array(void *self)
{
    return go_into(self, json_array());
}

static int on_end(void *context)
{
    builder *self = context;

    return --self->depth > 0;
}

static void release(void *resource)
{
    builder *self = resource;

    yajl_free(self->parser);
    json_decref(self->document);
    benchseg_text_destroy(&self->key);
}

const char *benchseg_json_fault(yajl_handle parser)
{
    unsigned char *message = yajl_get_error(parser, false, NULL, 0);

    benchseg_need_memory(message);
    const char *fault = benchseg_string("%.*s", (int)strcspn((char *)message, ".\n"), message);

    yajl_free_error(parser, message);
    return fault;
}

void benchseg_json_check_size(uint64_t bytes, const char *name)
{
    if (bytes > BENCHSEG_MAX_DOCUMENT_BYTES) {
        benchseg_fail("%s is larger than %d GiB, which is the most that benchseg reads", name,
                      (int)(BENCHSEG_MAX_DOCUMENT_BYTES >> 30));
    }
}

/* Returns yajl_status_ok if the file ends first. YAJL scans an unfinished string again with each
 * piece, so the pieces grow for as long as they finish no value. */
static yajl_status feed(builder *self, benchseg_lines *lines, const char *name)
{
    yajl_status status = yajl_status_ok;
    uint64_t bytes = 0;

    for (size_t stalled = 0, length; status == yajl_status_ok;) {
        const char *piece = benchseg_lines_peek_at_least(lines, stalled, &length);
        size_t value_count = self->value_count;

        if (length == 0) {
            break;
        }
        status = yajl_parse(self->parser, (const unsigned char *)piece, length);
        length = status == yajl_status_ok ? length : yajl_get_bytes_consumed(self->parser);
        benchseg_lines_skip(lines, length);
        benchseg_json_check_size(bytes += length, name);
        stalled = self->value_count == value_count ? stalled + length : 0;
    }
    return status;
}

json_t *benchseg_json_parse(benchseg_lines *lines, const char *name)
{
    static const yajl_callbacks callbacks = {on_null, on_boolean, on_integer, on_real,
                                             NULL,    on_string,  on_object,  on_key,
                                             on_end,  on_array,   on_end};
    builder self = {0};
    struct stat file;

    if (fstat(fileno(lines->file), &file) == 0) {
        benchseg_json_check_size((uint64_t)file.st_size, name);
    }
    self.parser = yajl_alloc(&callbacks, NULL, &self);
    benchseg_need_memory(self.parser);
    benchseg_guard(release, &self);
    yajl_config(self.parser, yajl_dont_validate_strings, true); /* Jansson does, more strictly */

    yajl_status status = feed(&self, lines, name);

    if (status == yajl_status_ok && benchseg_lines_failed(lines)) {
        benchseg_fail("%s: %s", name, benchseg_text_string(&lines->error));
    }
    if (status == yajl_status_ok) {
        benchseg_fail("%s: line %zu: the file is truncated", name, lines->number + 1);
    }
    if (status == yajl_status_error || self.fault) {
        benchseg_fail("%s: line %zu: this is not JSON in UTF-8: %s", name, lines->number + 1,
                      self.fault ? self.fault : benchseg_json_fault(self.parser));
    }
    json_t *document = json_incref(self.document);

    benchseg_unguard(&self);
    release(&self);
    return document;
}

bool benchseg_json_has_more(benchseg_lines *lines)
{
    size_t length;

    for (size_t blanks; (blanks = strspn(benchseg_lines_peek(lines, &length), " \t\r\n")) > 0;) {
        benchseg_lines_skip(lines, blanks);
    }
    return length > 0;
}
