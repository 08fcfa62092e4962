/* The names of PHP's functions in a profile: the same on every version, whole, and without a NUL.
 */
#ifndef BENCHSEG_PHP_PROFILING_NAMES_H
#define BENCHSEG_PHP_PROFILING_NAMES_H

#include "php.h"

#include "core/profile/profile.h"
#include "core/util/text.h"

/* Whether a frame runs the top-level code of an included file, or of eval(). */
static inline bool benchseg_is_include(const zend_execute_data *frame)
{
    return frame->func && ZEND_USER_CODE(frame->func->type) && !frame->func->common.function_name &&
           frame->prev_execute_data;
}

/* The line of an instruction, or 0 if it is none of the function's: the JIT does not always keep a
 * frame's instruction, and one that was read at a tick may be garbage. */
static inline uint32_t benchseg_line_at(const zend_function *function, const zend_op *op)
{
    if (!ZEND_USER_CODE(function->type)) {
        return 0;
    }
    uintptr_t offset = (uintptr_t)op - (uintptr_t)function->op_array.opcodes;

    return offset < function->op_array.last * sizeof *op && offset % sizeof *op == 0 ? op->lineno
                                                                                     : 0;
}

/* Each replaces what `name` holds. The code of a file or of eval() is the function "{file:PATH}".
 */
void benchseg_name_function(benchseg_text *name, const zend_function *function);
void benchseg_name_frame(benchseg_text *name, const zend_execute_data *frame); /* or "main()" */
void benchseg_name_section(benchseg_text *name, const zend_string *section);
void benchseg_name_compilation(benchseg_text *name, const zend_string *path);

/* Interns a name, with the file and line of `function` unless that is NULL. Returns the function's
 * number, or BENCHSEG_NONE if memory ran out. A script can make up names without end, so once the
 * table is full, every new function is "(truncated)". */
uint32_t benchseg_intern_name(benchseg_functions *functions, const benchseg_text *name,
                              const zend_function *function);

/* The same for the frame of one line of a function. It replaces what `name` holds. */
uint32_t benchseg_intern_line(benchseg_functions *functions, benchseg_text *name,
                              const zend_function *function, uint32_t line);

/* Frames that are no functions, such as sections, are named by the script's data. Each sort gets
 * only a part of a table, so that it cannot crowd out the functions. */
typedef struct {
    const char *overflow; /* the name of every new one, once that part is used up */
    size_t count;
    size_t bytes;
} benchseg_name_quota;

#define BENCHSEG_QUOTA_OF_SECTIONS                                                                 \
    ((benchseg_name_quota){.overflow = BENCHSEG_SECTION_PREFIX BENCHSEG_TRUNCATED_NAME})
#define BENCHSEG_QUOTA_OF_OPERATIONS ((benchseg_name_quota){.overflow = BENCHSEG_TRUNCATED_NAME})

uint32_t benchseg_intern_within(benchseg_name_quota *quota, benchseg_functions *functions,
                                const benchseg_text *name);

#endif
