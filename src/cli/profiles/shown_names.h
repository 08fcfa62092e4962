/* The names by which people know generated code: a template's for its compiled class, an entity's
 * for its proxy, and a container's without the hash that changes with every build. */
#ifndef BENCHSEG_CLI_PROFILES_SHOWN_NAMES_H
#define BENCHSEG_CLI_PROFILES_SHOWN_NAMES_H

#include "cli/profiles/sources.h"
#include "core/graph/graph.h"
#include "core/profile/profile.h"

/* A function, or a line in one. Its strings are borrowed. */
typedef struct {
    const char *name;
    const char *file; /* or "" */
    uint32_t line;
} benchseg_place;

typedef enum {
    BENCHSEG_SHOWN_NAMES,
    BENCHSEG_SHOWN_NAMES_AND_ADDRESSES, /* which are otherwise grouped by their binaries */
    BENCHSEG_TRUE_NAMES,
    BENCHSEG_BOTH_NAMES, /* true ones, but "SHOWN [TRUE]" for a template; --rename applies */
} benchseg_naming;

benchseg_place benchseg_place_of(const benchseg_functions *functions, uint32_t index);

/* If nothing applies, it gives back the very same strings. */
benchseg_place benchseg_shown_place(const benchseg_sources *sources, benchseg_place place);

/* Of a place that is shown: in a sentence, a block or a macro goes by the name of its template. */
const char *benchseg_name_for_readers(const benchseg_sources *sources, benchseg_place shown);

/* This applies those two to the caller of an operation, whose name and file may be NULL. */
benchseg_place benchseg_shown_caller(const benchseg_sources *sources, benchseg_place caller);

/* Whether a name matches a glob, in which a backslash is only itself. */
bool benchseg_name_matches(const char *glob, const char *name);

/* Whether a text is "PATTERN=NAME", and whether one that is applies to a name. */
bool benchseg_is_rename(const char *text);
bool benchseg_rename_applies(const char *rename, const char *name);

/* Each fills an empty profile or graph. It returns false, with nothing to destroy, if no name would
 * change. */
bool benchseg_name_profile(benchseg_profile *named, const benchseg_profile *profile,
                           const benchseg_sources *sources, benchseg_naming naming);
bool benchseg_name_graph(benchseg_graph *named, const benchseg_graph *graph,
                         const benchseg_sources *sources, benchseg_naming naming);

/* Interns a function of another table under its shown name. */
uint32_t benchseg_import_shown(benchseg_functions *functions, const benchseg_functions *from,
                               uint32_t index, const benchseg_sources *sources);

#endif
