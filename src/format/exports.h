/* The formats that a profile can be written in. docs/reference/import-and-export.md lists them. */
#ifndef BENCHSEG_FORMAT_EXPORTS_H
#define BENCHSEG_FORMAT_EXPORTS_H

#include "core/profile/profile.h"
#include "core/util/text.h"

/* A format with room for one metric shows the first. */
typedef struct {
    const char *name;
    void (*write)(benchseg_text *out, const benchseg_profile *profile);
} benchseg_export;

/* NULL if there is no such format. */
const benchseg_export *benchseg_export_named(const char *name);

/* Appends their names, for a message. */
void benchseg_export_choices(benchseg_text *out);

/* Each has a file of its own. */
void benchseg_write_folded(benchseg_text *out, const benchseg_profile *profile);
void benchseg_write_speedscope(benchseg_text *out, const benchseg_profile *profile);
void benchseg_write_pprof(benchseg_text *out, const benchseg_profile *profile); /* not compressed */
void benchseg_write_xhprof(benchseg_text *out, const benchseg_profile *profile);

#endif
