/* Where a command's answer goes: the terminal, and the files that options name. */
#ifndef BENCHSEG_CLI_VIEWS_OUTPUT_H
#define BENCHSEG_CLI_VIEWS_OUTPUT_H

#include "cli/commands/options.h"
#include "cli/views/csv.h"
#include "cli/views/page.h"

/* The ways to look at one kind of subject, such as a result or a profile. */
typedef struct {
    void (*show)(benchseg_page *page, const void *subject);
    void (*tabulate)(benchseg_text *csv, const void *subject);
    /* In one of the formats of format/exports.h that is not for people. Fails if it cannot. */
    void (*export)(benchseg_text *out, const void *subject, const char *format);
} benchseg_view;

/* The export of a subject that is a JSON document. */
void benchseg_export_document(benchseg_text *out, const void *document, const char *format);

/* Before any work: fails if a format is unknown, or if a file could not be written, or would
 * replace an input or another. */
void benchseg_output_check(const benchseg_options *options);

bool benchseg_saves_a_file(const benchseg_options *options);

/* Writes the files, and the report as --format and -o say. It goes to standard error if a file has
 * taken its place on standard output. */
void benchseg_output_deliver(const benchseg_options *options, const benchseg_view *view,
                             const void *subject);

#endif
