/* The runs that belong to the process, startup and shutdown, and the cuts between its phases. */
#ifndef BENCHSEG_PHP_RUNS_PHASES_H
#define BENCHSEG_PHP_RUNS_PHASES_H

#include <stdbool.h>

/* At MINIT. An extension loaded by dl() has missed startup. Returns false if memory ran out. */
bool benchseg_phases_startup(bool loaded_by_dl);

/* At MSHUTDOWN. The shutdown run goes on until the library is unloaded or the process exits. */
void benchseg_phases_shutdown(void);

#endif
