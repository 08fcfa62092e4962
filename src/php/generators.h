/* What the engine's frames do not say about generators.
 *
 * When a generator is resumed that has delegated with "yield from", the engine runs the innermost
 * one directly. In the stack, one placeholder stands for all that wait for it: its *delegators*. */
#ifndef BENCHSEG_PHP_GENERATORS_H
#define BENCHSEG_PHP_GENERATORS_H

#include "php.h"

#include "zend_generators.h"

/* Whether a generator that is being entered has run before. Only its first entry is a call. */
static inline bool benchseg_is_resumption(const zend_execute_data *frame)
{
    return frame->opline[-1].opcode != ZEND_GENERATOR_CREATE;
}

/* The outermost delegator if `frame` is a placeholder, or else NULL. Its `node.parent` is the
 * generator that it has delegated to. */
static inline const zend_generator *benchseg_first_delegator(const zend_execute_data *frame)
{
    bool is_placeholder = frame && !frame->func && Z_TYPE(frame->This) == IS_OBJECT &&
                          Z_OBJCE(frame->This) == zend_ce_generator;
    const zend_generator *generator =
        is_placeholder ? (const zend_generator *)Z_OBJ(frame->This) : NULL;

    return generator && generator->node.parent ? generator : NULL;
}

/* The next frame outwards. Delegators take the place of their placeholder, as in a backtrace. */
static inline zend_execute_data *benchseg_outer_frame(const zend_execute_data *frame)
{
    zend_execute_data *outer = frame->prev_execute_data;

    return benchseg_first_delegator(outer) ? zend_generator_check_placeholder_frame(outer) : outer;
}

/* The instruction that a frame is at. A delegator has already moved past its "yield from". */
static inline const zend_op *benchseg_current_op(const zend_execute_data *frame)
{
    bool is_delegator = ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR &&
                        ((const zend_generator *)frame->return_value)->node.parent;

    return frame->opline - is_delegator;
}

#endif
