/* The stubs of this process: a pair for each PHP function that has run in it, with
 * benchseg.frames_stacks one for each stack too, and the map file that says which. All threads
 * share them. */
#ifndef BENCHSEG_PHP_PROFILING_FRAME_TABLE_H
#define BENCHSEG_PHP_PROFILING_FRAME_TABLE_H

#include "php.h"

/* Returns the pair that stands for what is outside PHP code, or 0 and errno. */
uintptr_t benchseg_frame_table_startup(void);
void benchseg_frame_table_shutdown(void);

/* The pair for the function that `call` runs, or 0 if it can have none. */
uintptr_t benchseg_frame_table_find(const zend_execute_data *call);

/* Each gives the number of a function, or BENCHSEG_NONE if memory ran out. */
uint32_t benchseg_frame_table_function(const zend_execute_data *call);
uint32_t benchseg_frame_table_section(const zend_string *name);

#define BENCHSEG_MAX_OPEN_SECTIONS 256

typedef struct {
    uint32_t functions[BENCHSEG_MAX_OPEN_SECTIONS]; /* the oldest first */
    size_t count;
} benchseg_open_sections;

typedef struct {
    uint32_t number; /* 0 for what is outside PHP code */
    uintptr_t stub;  /* 0 if the call has to stay in the caller's stack */
} benchseg_frame_stack;

/* The stack of a call: the caller's, then the sections that it lacks, then the function. */
benchseg_frame_stack benchseg_frame_table_stack(uint32_t caller,
                                                const benchseg_open_sections *sections,
                                                uint32_t function);

/* Keeps other threads out of the table, for as long as a fork takes. */
void benchseg_frame_table_hold(void);
void benchseg_frame_table_release(void);

/* The child of a fork needs a map under its own pid. Most children only start another program, so
 * it is written when one meets a function, or ends its request. */
void benchseg_frame_table_after_fork(void);

/* At the end of a request. New stacks are too many to write one by one. */
void benchseg_frame_table_update_map(void);

#endif
