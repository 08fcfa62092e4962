/* What a report calls the sides of a comparison. They are A and B, unless they are checkouts. */
#ifndef BENCHSEG_CLI_MODEL_SIDE_NAMES_H
#define BENCHSEG_CLI_MODEL_SIDE_NAMES_H

#include "cli/model/result.h"

/* A ref is users' text, and is the same in each form. */
typedef struct {
    const char *text;      /* "A", "main" or "the working tree" */
    const char *opening;   /* of a sentence: "The working tree" */
    const char *column;    /* where there is little room: "now" */
    const char *in_column; /* the same after a noun: "in main", but "now" */
} benchseg_side_name;

typedef struct {
    benchseg_side_name a, b;
} benchseg_side_names;

/* This names a result after the ref that it is of, or if that is NULL after the working tree. It
 * does nothing if `result` is NULL. */
void benchseg_name_side(benchseg_result *result, const char *ref);

/* A side that is NULL, or has not been named, gets its letter. */
benchseg_side_names benchseg_names_of(const benchseg_result *a, const benchseg_result *b);

#endif
