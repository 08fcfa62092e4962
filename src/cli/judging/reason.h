/* Why the gate stops a change. gate.h gives the reasons, and blame.h their suspects. All of it is
 * in the arena, and docs/reference/gate.md has each rule. */
#ifndef BENCHSEG_CLI_JUDGING_REASON_H
#define BENCHSEG_CLI_JUDGING_REASON_H

#include <string.h>

#include "cli/model/edits.h"
#include "cli/profiles/shown_names.h"

/* These are the rules that are not those of a finding. */
#define BENCHSEG_BUDGET_RULE "budget"
#define BENCHSEG_COST_RULE "cost"
#define BENCHSEG_HTTP_RULE "http-call"
#define BENCHSEG_DOUBT_RULE "inconclusive"

/* An edit that may have brought a cost. */
typedef struct {
    const benchseg_edit *edit;
    const char *file;   /* from the project's folder */
    uint32_t line;      /* the likeliest of its changed lines; 0 if the file is gone */
    const char *effect; /* such as "its query no longer joins tag", or NULL */
    bool is_guess;      /* nothing but its having been edited speaks against it */
} benchseg_suspect;

typedef BENCHSEG_VECTOR(benchseg_suspect) benchseg_suspects;

typedef struct {
    const char *rule;
    const char *text;   /* what is wrong, such as "a query in a loop (3 queries became 13)" */
    const char *advice; /* a sentence, or NULL */
    const char *metric; /* that shows it, or NULL */

    const char *operation; /* its shape, or NULL */
    int64_t calls;         /* of that; or absent */
    benchseg_list tables;  /* that it is about */
    benchseg_place place;  /* the code that pays for it; its name is NULL if that is not known */
    const char *detail;    /* such as "it calls slug() 40 times instead of once", or NULL */

    benchseg_list hits; /* the tests and routes of a command that have it, the most telling first */
    bool is_sure;       /* neither noise nor another scenario could have brought it about */
    benchseg_suspects suspects; /* the likeliest first */
} benchseg_reason;

typedef BENCHSEG_VECTOR(benchseg_reason) benchseg_reasons;

static inline bool benchseg_is_about_a_budget(const benchseg_reason *reason)
{
    return strcmp(reason->rule, BENCHSEG_BUDGET_RULE) == 0;
}

#endif
