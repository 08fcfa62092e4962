/* Reading the objects of a framework without running any of its code. */
#ifndef BENCHSEG_PHP_RECORDING_OBJECTS_H
#define BENCHSEG_PHP_RECORDING_OBJECTS_H

#include "php.h"

/* This gives a declared property, private or not, of the topmost class that has one of that name.
 * It gives a null if there is none, or if `object` is no object. */
zval *benchseg_property_of(const zval *object, const char *name);

/* This does the same for the item of an array. */
zval *benchseg_item_of(const zval *array, const char *key);

/* This gives "" for any value that is no string. */
static inline const char *benchseg_string_in(const zval *value)
{
    return Z_TYPE_P(value) == IS_STRING ? Z_STRVAL_P(value) : "";
}

/* This finds a name among a class, its parents and its interfaces. Either class may be NULL. */
const zend_class_entry *benchseg_ancestor_of(const zend_class_entry *class, const char *name);

#endif
