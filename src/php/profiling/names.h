/* The names of PHP's functions in a profile: the same on every version, whole, and without a NUL.
 */
#ifndef BENCHSEG_PHP_PROFILING_NAMES_H
#define BENCHSEG_PHP_PROFILING_NAMES_H

#include "php.h"

#include "core/profile/functions.h"
#include "core/util/text.h"

/* Each replaces what `name` holds. The code of a file or of eval() is no function here. */
void benchseg_name_function(benchseg_text *name, const zend_function *function);
void benchseg_name_top_level(benchseg_text *name, const zend_execute_data *call);
void benchseg_name_section(benchseg_text *name, const zend_string *section);
void benchseg_name_compilation(benchseg_text *name, const zend_string *path);

/* Interns a name, with the file and line of `function` unless that is NULL. Returns the function's
 * number, or BENCHSEG_NONE if memory ran out. A script can make up names without end, so once the
 * table is full, every new function is "(truncated)". */
uint32_t benchseg_intern_name(benchseg_functions *functions, const benchseg_text *name,
                              const zend_function *function);

/* How much of a table its sections have taken. Start with a zeroed struct. */
typedef struct {
    size_t count;
    size_t bytes;
} benchseg_section_names;

/* The same for a section. Sections get only a part of the table, so that they cannot crowd out
 * functions; past that, every new one is "section.(truncated)". */
uint32_t benchseg_intern_section(benchseg_functions *functions, const benchseg_text *name,
                                 benchseg_section_names *taken);

#endif
