/* The extension's end of format/recording_protocol.h: what the command has asked for, and the
 * records that it is sent. */
#ifndef BENCHSEG_PHP_RECORDING_SPOOL_H
#define BENCHSEG_PHP_RECORDING_SPOOL_H

#include "core/operations/operations.h"
#include "core/profile/profile.h"
#include "format/recording_protocol.h"

/* False unless the command has asked for it. Nothing else in this folder may be called then. */
extern bool benchseg_is_recording;

/* At MINIT and MSHUTDOWN. */
void benchseg_spool_startup(void);
void benchseg_spool_shutdown(void);

/* This gives the value of a directive in the command's .ini file, or "". */
const char *benchseg_recording_directive(const char *name);

bool benchseg_recording_has(int flag);

/* This says whether the command wants the test or the route of that name. */
bool benchseg_is_chosen(const char *name);

/* All is borrowed, and all but the first two may be NULL. */
typedef struct {
    benchseg_record_kind kind;
    const char *name;
    const char *members;      /* further ones, as JSON, each after a comma */
    const char *observations; /* the items of a JSON array */
    const benchseg_run *run;
    const benchseg_operations *operations;
    const benchseg_profile *profile;
} benchseg_record;

void benchseg_spool_send(benchseg_record record);

#endif
