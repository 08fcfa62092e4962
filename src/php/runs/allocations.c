#include "php/runs/allocations.h"

#include "core/util/array.h"
#include "php/builtins.h"
#include "php/compat.h"
#include "php/thread_state.h"

typedef struct {
    zend_mm_heap *heap; /* NULL unless it is being counted */
    benchseg_allocations so_far;
} counted_heap;

BENCHSEG_THREAD_STATE(counted_heap, NULL)

/* A heap with handlers does not collect its free pages, not even to stay within memory_limit. So
 * the handlers are taken off for as long as PHP's allocator is at work. */
static void step_aside(zend_mm_heap *heap)
{
    if (heap) {
        zend_mm_set_custom_handlers(heap, NULL, NULL, NULL);
    }
}

static void *on_allocate(size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    counted_heap *self = this_thread();

    step_aside(self->heap);
    void *block = _zend_mm_alloc(self->heap, size BENCHSEG_PASS_PLACE);
    benchseg_allocations_resume();
    self->so_far.count++;
    self->so_far.bytes += (int64_t)size;
    return block;
}

static void on_free(void *block BENCHSEG_HEAP_HANDLER_PLACE)
{
    _zend_mm_free(this_thread()->heap, block BENCHSEG_PASS_PLACE);
}

static void *on_resize(void *block, size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    counted_heap *self = this_thread();

    step_aside(self->heap);
    size_t before = block ? zend_mm_block_size(self->heap, block) : 0;
    block = _zend_mm_realloc(self->heap, block, size BENCHSEG_PASS_PLACE);
    size_t after = zend_mm_block_size(self->heap, block);
    benchseg_allocations_resume();
    self->so_far.count++;
    self->so_far.bytes += after > before ? (int64_t)(after - before) : 0;
    return block;
}

void benchseg_allocations_resume(void)
{
    if (this_thread()->heap) {
        zend_mm_set_custom_handlers(this_thread()->heap, on_allocate, on_free, on_resize);
    }
}

static ZEND_NAMED_FUNCTION(on_question_to_the_heap)
{
    step_aside(this_thread()->heap);
    benchseg_wrapping_of(execute_data)->original(execute_data, return_value);
    benchseg_allocations_resume();
}

void benchseg_allocations_startup(void)
{
    thread_state_startup();
}

void benchseg_allocations_shutdown(void)
{
    thread_state_shutdown();
}

void benchseg_allocations_install(void)
{
    /* With handlers on, the first frees nothing, and the second takes PHP's memory for C's. */
    static const benchseg_builtins askers[] = {{"gc", "mem_caches"}, {"FFI", "free"}};

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(askers); i++) {
        benchseg_builtins_wrap(askers[i], on_question_to_the_heap, NULL);
    }
}

void benchseg_allocations_start(void)
{
    if (is_zend_mm()) {
        this_thread()->heap = zend_mm_get_heap();
        benchseg_allocations_resume();
    }
}

void benchseg_allocations_stop(void)
{
    step_aside(this_thread()->heap);
    this_thread()->heap = NULL;
}

bool benchseg_allocations_are_counted(void)
{
    return this_thread()->heap != NULL;
}

benchseg_allocations *benchseg_allocations_so_far(void)
{
    return &this_thread()->so_far;
}

bool benchseg_heap_is_phps_own(void)
{
    return is_zend_mm() || this_thread()->heap;
}

size_t benchseg_heap_block_bytes(void *block)
{
    step_aside(this_thread()->heap);
    size_t bytes = is_zend_mm() ? zend_mem_block_size(block) : 0;
    benchseg_allocations_resume();
    return bytes;
}
