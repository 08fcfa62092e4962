/* Where a command's answer goes: the terminal, and the files that options name. */
#ifndef BENCHSEG_CLI_OUTPUT_H
#define BENCHSEG_CLI_OUTPUT_H

#include "cli/csv.h"
#include "cli/options.h"
#include "cli/page.h"

/* The ways to look at one kind of document. */
typedef struct {
    void (*show)(benchseg_page *page, const json_t *document);
    void (*tabulate)(benchseg_text *csv, const json_t *document);
} benchseg_view;

/* Before any work: fails if a file could not be written, or would replace an input or another. */
void benchseg_output_check(const benchseg_options *options);

/* Shows the report, on standard error if a file has taken standard output, and writes the files. */
void benchseg_output_deliver(const benchseg_options *options, const benchseg_view *view,
                             const json_t *document);

#endif
