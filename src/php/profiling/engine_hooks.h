/* Tells the collectors of the engine's work: see engine_work.h. */
#ifndef BENCHSEG_PHP_PROFILING_ENGINE_HOOKS_H
#define BENCHSEG_PHP_PROFILING_ENGINE_HOOKS_H

/* At MINIT and MSHUTDOWN. While nothing is profiled, the hooks only pass each call on. */
void benchseg_engine_hooks_startup(void);
void benchseg_engine_hooks_shutdown(void);

/* Once OPcache has set itself up: makes its optimiser a part of compiling. This hook is in the way
 * of every include, so it is only for a process that is meant to be profiled. */
void benchseg_engine_hooks_surround_opcache(void);

#endif
