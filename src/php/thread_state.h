/* State that each of PHP's threads has for itself, private to the module that declares it.
 *
 * BENCHSEG_THREAD_STATE(type, destroy), once in a .c file, defines three static functions:
 *
 *     thread_state_startup()     at MINIT; a thread's state starts zeroed
 *     this_thread()              a pointer to the calling thread's state
 *     thread_state_shutdown()    at MSHUTDOWN
 *
 * `destroy` is NULL or a void (*)(void *). It gets a state when its thread ends, or at shutdown,
 * and may then run on another thread. Thread-local variables would not do: nothing would free what
 * they point to, and a library that is loaded late has room for only a few bytes of them. */
#ifndef BENCHSEG_PHP_THREAD_STATE_H
#define BENCHSEG_PHP_THREAD_STATE_H

#include "php.h"

#ifdef ZTS
#define BENCHSEG_THREAD_STATE(type, destroy)                                                       \
    static ts_rsrc_id thread_state_id;                                                             \
    static void thread_state_clear(void *state)                                                    \
    {                                                                                              \
        memset(state, 0, sizeof(type));                                                            \
    }                                                                                              \
    static void thread_state_startup(void)                                                         \
    {                                                                                              \
        ts_allocate_id(&thread_state_id, sizeof(type), thread_state_clear, destroy);               \
    }                                                                                              \
    static void thread_state_shutdown(void)                                                        \
    {                                                                                              \
        ts_free_id(thread_state_id);                                                               \
    }                                                                                              \
    static zend_always_inline type *this_thread(void)                                              \
    {                                                                                              \
        return TSRMG_BULK_STATIC(thread_state_id, type *);                                         \
    }
#else
#define BENCHSEG_THREAD_STATE(type, destroy)                                                       \
    static type thread_state;                                                                      \
    static void thread_state_startup(void)                                                         \
    {                                                                                              \
        memset(&thread_state, 0, sizeof thread_state);                                             \
    }                                                                                              \
    static void thread_state_shutdown(void)                                                        \
    {                                                                                              \
        void (*destructor)(void *) = destroy;                                                      \
        if (destructor) {                                                                          \
            destructor(&thread_state);                                                             \
        }                                                                                          \
    }                                                                                              \
    static zend_always_inline type *this_thread(void)                                              \
    {                                                                                              \
        return &thread_state;                                                                      \
    }
#endif

#endif
