/* What a change has touched, as git tells it. checkout/diff.h reads it. All of it is in the arena.
 */
#ifndef BENCHSEG_CLI_MODEL_EDITS_H
#define BENCHSEG_CLI_MODEL_EDITS_H

#include "cli/support/strings.h"

typedef enum {
    BENCHSEG_EDITED_FUNCTION,  /* or a method; a closure counts as the function around it */
    BENCHSEG_EDITED_TEMPLATE,  /* a file of Twig or Blade */
    BENCHSEG_EDITED_SCRIPT,    /* the code of a PHP file that is outside its functions */
    BENCHSEG_EDITED_MIGRATION, /* a file whose changed lines define tables or indexes */
    BENCHSEG_EDITED_PACKAGE,   /* its entry in composer.lock */
    BENCHSEG_EDITED_FILE,      /* any other text, such as settings */
} benchseg_edit_kind;

/* Lines of a file, both included. Both are 0 on a side that lacks what was edited. */
typedef struct {
    uint32_t first, last;
} benchseg_line_range;

typedef struct {
    uint32_t number; /* in the working tree; for a removed line, that of the line now there */
    bool is_added;
    const char *text; /* only for matching; it may hold a secret, and is never shown or saved */
} benchseg_changed_line;

typedef struct {
    benchseg_edit_kind kind;
    const char *name;     /* a function as a profile names it, a package, or else the file */
    const char *files[2]; /* in the base and the working tree, from the project's folder; or NULL */
    benchseg_line_range ranges[2];                 /* of the function, or the whole file */
    const char *versions[2];                       /* of a package, or NULL */
    BENCHSEG_VECTOR(benchseg_changed_line) lines;  /* in order; there is at least one */
    BENCHSEG_VECTOR(benchseg_line_range) holes[2]; /* the named functions within those ranges */
    bool is_function;                              /* a migration may be one too */
    bool may_be_inlined; /* it may be a constant to PHP, which then runs it without a frame */

    /* As judging/edit_costs.h finds them. */
    bool was_run;       /* by any scenario, in the working tree */
    bool may_have_run;  /* the profiles cannot show that it did not, or it is gone */
    const char *metric; /* of `change`, or NULL if that is not known */
    double change;      /* of its cost with its callees, in the scenario where that is largest */
} benchseg_edit;

typedef BENCHSEG_VECTOR(benchseg_edit) benchseg_edits;

static inline const char *benchseg_edit_kind_name(benchseg_edit_kind kind)
{
    static const char *const names[] = {"function",  "template", "script",
                                        "migration", "package",  "file"};
    return names[kind];
}

/* This gives its file in the working tree, or else the one that was deleted. */
static inline const char *benchseg_edited_file(const benchseg_edit *edit)
{
    return edit->files[edit->files[1] != NULL];
}

/* This says whether it could change what a request costs, as a test or a manual cannot. */
bool benchseg_may_cost(const benchseg_edit *edit);

/* This says whether it is known that no measured request ran it. */
static inline bool benchseg_was_not_run(const benchseg_edit *edit)
{
    return !edit->was_run && !edit->may_have_run;
}

#endif
