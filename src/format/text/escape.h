/* Users' text, made harmless for where it is going. The input is any bytes; the output is UTF-8. */
#ifndef BENCHSEG_FORMAT_TEXT_ESCAPE_H
#define BENCHSEG_FORMAT_TEXT_ESCAPE_H

#include "core/util/text.h"

/* A JSON string with its quotes. A byte that is not UTF-8 becomes the four characters `\xNN`,
 * rather than U+FFFD, so that different labels stay different. */
void benchseg_escape_json(benchseg_text *out, const char *bytes, size_t length);

/* One line that a terminal shows and does not obey: control characters, marks that reorder text
 * and bytes that are not UTF-8 become `\xNN`. */
void benchseg_escape_line(benchseg_text *out, const char *bytes, size_t length);

/* Markdown that shows a line, as benchseg_escape_line() gives it, and has no effect of its own. */
void benchseg_escape_markdown(benchseg_text *out, const char *line);

/* The same for HTML, in text or in a quoted attribute. */
void benchseg_escape_html(benchseg_text *out, const char *line);

/* A CSV field. One that a spreadsheet would take for a formula gets a "'" before it. */
void benchseg_escape_csv(benchseg_text *out, const char *bytes, size_t length);

/* The inside of a Prometheus label's quotes. It keeps newlines, and is otherwise one such line. */
void benchseg_escape_prometheus(benchseg_text *out, const char *bytes, size_t length);

bool benchseg_is_utf8(const char *bytes, size_t length);

/* How many terminal columns a line of UTF-8 takes. */
size_t benchseg_line_width(const char *bytes, size_t length);

#endif
