/* How each function's cost changed between two profiles, in their first metrics. */
#ifndef BENCHSEG_CORE_PROFILE_CHANGES_H
#define BENCHSEG_CORE_PROFILE_CHANGES_H

#include "core/profile/flat.h"

/* Each pair is before, then after. On a side that lacks the function, its costs are 0. */
typedef struct {
    const benchseg_functions *functions; /* borrowed: of the later side that has it */
    uint32_t function;
    uint32_t places[2]; /* among each side's own functions, or BENCHSEG_NONE */
    int64_t calls[2];
    int64_t self[2];
    int64_t inclusive[2];
    int64_t calls_made[2]; /* these two are 0 and NULL, unless the caller knows who calls whom */
    const char *caller;
    int64_t size;           /* of the change that decides the order, without its sign */
    bool is_noise;          /* false, unless the caller knows how much the costs vary */
    double ci_low, ci_high; /* of the change in self cost, if it has a verdict */
    const char *verdict;    /* or NULL */
} benchseg_function_change;

/* Largest change first. The caller frees them. NULL if memory ran out. */
benchseg_function_change *benchseg_function_changes(const benchseg_flat *before,
                                                    const benchseg_flat *after, bool by_self,
                                                    size_t *count);

#endif
