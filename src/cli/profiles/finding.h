/* Something that is wrong with a request, whatever it is compared with. judging/findings.h finds
 * them, and docs/reference/findings.md has each rule. All of it is in the arena. */
#ifndef BENCHSEG_CLI_PROFILES_FINDING_H
#define BENCHSEG_CLI_PROFILES_FINDING_H

#include "cli/profiles/shown_names.h"

/* The gravest first. */
typedef enum {
    BENCHSEG_NOT_PRODUCTION,
    BENCHSEG_REGEX_LIMIT,
    BENCHSEG_GROWTH,
    BENCHSEG_A_SLEEP,
    BENCHSEG_QUERY_IN_LOOP,
    BENCHSEG_TABLE_SCAN,
    BENCHSEG_MANY_ROWS,
    BENCHSEG_SUBPROCESS,
    BENCHSEG_CALL_IN_LOOP,
    BENCHSEG_DUPLICATE_QUERY,
    BENCHSEG_RULE_COUNT
} benchseg_rule;

typedef struct {
    const char *name;   /* as "ignore" and JSON have it */
    const char *title;  /* of a finding in a report */
    const char *advice; /* one sentence */
} benchseg_rule_info;

extern const benchseg_rule_info benchseg_rules[BENCHSEG_RULE_COUNT];

typedef struct {
    benchseg_rule rule;
    const char *text;     /* an operation's shape, or the name of a function or a setting */
    const char *detail;   /* what is so about that, as a sentence goes on after it */
    benchseg_place place; /* as it is shown; its name is NULL if no code is to blame */
    benchseg_list tables; /* that a scan reads */
    int64_t calls;        /* these two may be absent */
    int64_t wall_ns;
    bool is_new; /* in a comparison: A has nothing like it */
} benchseg_finding;

typedef BENCHSEG_VECTOR(benchseg_finding) benchseg_findings;

/* Returns BENCHSEG_RULE_COUNT if there is none of that name. */
benchseg_rule benchseg_rule_named(const char *name);

benchseg_list benchseg_rule_names(void);

/* Fails unless each entry is a rule, or a rule, a colon and a glob. */
void benchseg_check_ignored(benchseg_list ignored);

/* Whether an entry of `ignored` is about a finding. If not, it may still lose some tables. */
bool benchseg_is_ignored(benchseg_finding *finding, benchseg_list ignored);

/* Adds a finding in its place, the gravest first, unless an entry of `ignored` is about it. */
void benchseg_add_finding(benchseg_findings *findings, benchseg_finding finding,
                          benchseg_list ignored);

#endif
