/* benchseg.frames: runs each PHP function inside a native stub of its own, so that Callgrind and
 * perf see it. core/graph/frame_graph.h says how their counts become the function's. */
#ifndef BENCHSEG_PHP_PROFILING_NATIVE_FRAMES_H
#define BENCHSEG_PHP_PROFILING_NATIVE_FRAMES_H

#include "php.h"

/* Code that runs on one C stack, of the thread or of a fiber, while Callgrind keeps track of it. */
typedef struct {
    const void *context;
    uintptr_t depth; /* an address on that stack */
    uintptr_t caller;
    size_t id;
} benchseg_stint;

typedef struct {
    uintptr_t caller; /* the stubs of the innermost call that Callgrind takes for open */
    size_t stint;     /* the id of the current one */
    uintptr_t stack_limit;

    uintptr_t thread_stack_limit;
    int overflows; /* of the C stack, in this request */
    size_t last_stint;
    benchseg_stint *waiting; /* those that Callgrind has under the current one, outermost first */
    size_t waiting_count;
    size_t waiting_capacity;
} benchseg_native_frames;

extern bool benchseg_has_native_frames;

/* Why frames are off although the setting asks for them, or NULL. */
extern const char *benchseg_native_frames_trouble;

void benchseg_native_frames_startup(bool loaded_by_dl);
void benchseg_native_frames_shutdown(void);

/* Only if benchseg_has_native_frames. */
void benchseg_native_frames_begin_request(void);

#endif
