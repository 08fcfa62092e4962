/* Benchseg\Profile and Benchseg\Section. */
#ifndef BENCHSEG_PHP_API_CLASSES_H
#define BENCHSEG_PHP_API_CLASSES_H

#include "php.h"

#include "core/profile/profile.h"

/* At MINIT, with the classes that the stub declares. */
void benchseg_profile_class_startup(zend_class_entry *class_entry);
void benchseg_section_class_startup(zend_class_entry *class_entry);

/* Makes `result` a new Benchseg\Profile, and returns its empty profile, to be filled. */
benchseg_profile *benchseg_profile_object(zval *result);

#endif
