/* A request that the command does not measure, but looks into, for what no count can tell: see
 * format/command_protocol.h. Whatever costs time, or talks to a database, is done only here. */
#ifndef BENCHSEG_PHP_INSPECTION_INSPECTION_H
#define BENCHSEG_PHP_INSPECTION_INSPECTION_H

#include "php.h"

#include "format/command_protocol.h"

/* False unless the command has asked for it. */
extern bool benchseg_is_inspecting;

/* What a recording counts is inspected too. Nothing may be observed unless this is true. */
bool benchseg_inspects_now(void);

/* At MINIT, once the command is linked. */
void benchseg_inspection_startup(void);

/* Tells the command, which keeps none of this unless it is a finding. Neither text may have a value
 * of the user's. `call` is a built-in's frame, whose caller is named; or NULL. */
void benchseg_observe(benchseg_observation_kind kind, const char *text, const char *detail,
                      const zend_execute_data *call);

#endif
