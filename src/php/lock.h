/* A mutex in a thread-safe PHP, and nothing at all in any other. */
#ifndef BENCHSEG_PHP_LOCK_H
#define BENCHSEG_PHP_LOCK_H

#include "php.h"

#ifdef ZTS
#define BENCHSEG_HAS_THREADS true
typedef MUTEX_T benchseg_lock;
#define benchseg_lock_init(lock) (*(lock) = tsrm_mutex_alloc())
#define benchseg_lock_destroy(lock) tsrm_mutex_free(*(lock))
#define benchseg_lock_take(lock) tsrm_mutex_lock(*(lock))
#define benchseg_lock_release(lock) tsrm_mutex_unlock(*(lock))
#else
#define BENCHSEG_HAS_THREADS false
typedef char benchseg_lock;
#define benchseg_lock_init(lock) ((void)(lock))
#define benchseg_lock_destroy(lock) ((void)(lock))
#define benchseg_lock_take(lock) ((void)(lock))
#define benchseg_lock_release(lock) ((void)(lock))
#endif

#endif
