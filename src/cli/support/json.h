/* Jansson, and what the command needs beside it. Running out of memory ends the command. */
#ifndef BENCHSEG_CLI_SUPPORT_JSON_H
#define BENCHSEG_CLI_SUPPORT_JSON_H

#include <jansson.h>

#include "core/util/text.h"

/* A new string from any bytes; null for NULL. */
json_t *benchseg_json_text(const char *bytes);

/* A new number, an integer if it is whole; null if it is not finite. */
json_t *benchseg_json_number(double value);

/* A new integer; null if it is absent. */
json_t *benchseg_json_integer(int64_t value);

/* Gives the object a member, and takes over the value. */
void benchseg_json_set(json_t *object, const char *key, json_t *value);
void benchseg_json_append(json_t *array, json_t *value);

/* A member, or NAN or "" if there is none of that type. `object` may be anything. */
double benchseg_json_real_at(const json_t *object, const char *key);
const char *benchseg_json_string_at(const json_t *object, const char *key);

/* The strings in an array, or "". */
const char *benchseg_json_join(const json_t *array, const char *separator);

/* A new document of a benchseg format, with "format" and "version". */
json_t *benchseg_json_document(const char *format);

/* Parses a document. Fails, naming `path`, unless it has a format and a version that are known. */
json_t *benchseg_json_parse_document(const benchseg_text *text, const char *path);

void benchseg_json_write(benchseg_text *out, const json_t *document);

/* Where a file's text begins: after a byte order mark and white space. */
const char *benchseg_skip_preamble(const char *text);

#endif
