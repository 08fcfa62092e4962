/* The rules that find what is wrong with a request. They need no base to compare with. */
#ifndef BENCHSEG_CLI_JUDGING_FINDINGS_H
#define BENCHSEG_CLI_JUDGING_FINDINGS_H

#include "cli/model/operation_list.h"
#include "cli/profiles/finding.h"

#define BENCHSEG_CALLS_OF_A_LOOP 5

/* What is known of a typical request. The sources have the files of both lists. */
typedef struct {
    benchseg_operation_list operations;
    benchseg_observation_list observations;
    const benchseg_sources *sources;
} benchseg_request_facts;

/* Applies every rule but that of growth. */
benchseg_findings benchseg_find(benchseg_request_facts facts, benchseg_list ignored);

/* Returns B's findings, of which those are new that A has nothing like. */
benchseg_findings benchseg_compare_findings(benchseg_findings a, benchseg_findings b);

#endif
