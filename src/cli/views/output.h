/* Where a command's answer goes: the terminal, and the files that options name. */
#ifndef BENCHSEG_CLI_VIEWS_OUTPUT_H
#define BENCHSEG_CLI_VIEWS_OUTPUT_H

#include "cli/scenario/options.h"
#include "cli/views/document/document.h"

/* The ways to look at one kind of model, such as a result or a profile. */
typedef struct {
    benchseg_show *show;
    benchseg_grid (*tabulate)(const void *model); /* for CSV */
    /* In one of the formats of format/exports.h that is not for people. Fails if it cannot. */
    void (*export)(benchseg_text *out, const void *model, const char *format);
} benchseg_view;

/* For the export of a model that has only its JSON document: fails for any other format. */
void benchseg_need_json(const char *format);

/* Before any work: fails if a format is unknown, or if a file could not be written, or would
 * replace another or one of the `inputs`. */
void benchseg_outputs_check(const benchseg_outputs *outputs, benchseg_list inputs);

bool benchseg_saves_a_file(const benchseg_outputs *outputs);
bool benchseg_takes_standard_output(const benchseg_outputs *outputs);

/* Whether the report or any file is in one of these formats. */
bool benchseg_outputs_have(const benchseg_outputs *outputs, benchseg_list formats);

/* Writes the files, and the report as --format and -o say. It goes to standard error if a file has
 * taken its place on standard output. */
void benchseg_outputs_deliver(const benchseg_outputs *outputs, const benchseg_view *view,
                              const void *model);

/* Writes the files alone. */
void benchseg_outputs_save(const benchseg_outputs *outputs, const benchseg_view *view,
                           const void *model);

#endif
