/* The machine's processors, for the command. Only Linux can answer; elsewhere these say so. */
#ifndef BENCHSEG_PLATFORM_MACHINE_H
#define BENCHSEG_PLATFORM_MACHINE_H

#include <stdbool.h>

#include "core/util/text.h"

/* Appends the processor's model, or nothing. */
void benchseg_machine_processor(benchseg_text *model);

/* How many cores this process may use; at least 1. */
size_t benchseg_machine_cores(void);

/* Confines this process, and those that it starts, to the core that it is on. */
bool benchseg_machine_pin(void);

/* Undoes that, if it was done. */
void benchseg_machine_unpin(void);

#endif
