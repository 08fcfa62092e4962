/* How a run that was being profiled came to an end, if that was not by itself. */
#ifndef BENCHSEG_CORE_PROFILE_ENDING_H
#define BENCHSEG_CORE_PROFILE_ENDING_H

/* The values of "cause" in a saved profile. */
#define BENCHSEG_ENDED_BY_MEMORY_LIMIT "memory_limit"
#define BENCHSEG_ENDED_BY_TIME_LIMIT "max_execution_time"
#define BENCHSEG_ENDED_BY_ERROR "error"            /* any other that is fatal */
#define BENCHSEG_ENDED_BY_COMMAND "interrupted"    /* for Ctrl-C or --duration */
#define BENCHSEG_ENDED_BY_TERMINATION "terminated" /* by PHP-FPM */

/* How PHP's messages for the first two begin. */
#define BENCHSEG_MEMORY_LIMIT_MESSAGE "Allowed memory size of "
#define BENCHSEG_TIME_LIMIT_MESSAGE "Maximum execution time of "

#endif
