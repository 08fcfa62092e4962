#include "php/heap/allocations.h"

#include "php/compat.h"
#include "php/thread_state.h"

enum {
    /* How much of the heap a byte that is asked for can take up at worst, and what a few small
     * blocks can beyond that. */
    WORST_ROUNDING = 16,
    SPARE_BYTES = 2 * ZEND_MM_CHUNK_SIZE,
    MAX_COUNTDOWN_BYTES = 1 << 20, /* a script may lower memory_limit at any time */
    FILTER_SLOTS = 1 << 16,
    SAMPLES_BETWEEN_REFILLS = 1 << 10,
};

/* Most allocations only count down. The one that reaches zero takes the slow path, because a
 * watcher wants it or because memory_limit may be near. */
typedef struct {
    zend_mm_heap *heap; /* NULL while it has no hooks */
    size_t countdown_bytes;
    size_t countdown_from;
    size_t paused_at_bytes;      /* the heap's size while the hooks are off, else 0 */
    benchseg_allocations so_far; /* without the bytes that have been counted down */
    bool is_counted;
    bool waits_for_end;
    bool has_one_exact_watcher; /* and no other */
    benchseg_heap_watcher *watchers;
    /* By some bits of an address: whether a watcher may have the block there. NULL while there is
     * no watcher, or one that has every block. */
    bool *filter;
    size_t samples_until_refill; /* of the filter, from which nothing is taken out */
} hooked_heap;

BENCHSEG_THREAD_STATE(hooked_heap, NULL)

static bool can_watch;
static zend_result (*next_post_startup)(void);
static zif_handler next_free_caches, next_ffi_free;

static zend_always_inline size_t filter_slot(uintptr_t address)
{
    return (uint16_t)(address >> 5);
}

static void refill_filter(hooked_heap *self)
{
    memset(self->filter, false, FILTER_SLOTS * sizeof *self->filter);
    self->samples_until_refill = SAMPLES_BETWEEN_REFILLS;
    for (const benchseg_heap_watcher *each = self->watchers; each; each = each->next) {
        const benchseg_block_table *blocks = &each->holdings.blocks;

        for (size_t i = 0; i <= blocks->mask; i++) {
            if (blocks->slots[i].address) {
                self->filter[filter_slot(blocks->slots[i].address)] = true;
            }
        }
        self->samples_until_refill += blocks->mask;
    }
}

/* A heap with handlers does not collect its free pages, not even to stay within memory_limit. So
 * near that limit, the handlers are taken off for as long as PHP's allocator is at work. */
void benchseg_allocations_pause(void)
{
    if (this_thread()->heap) {
        zend_mm_set_custom_handlers(this_thread()->heap, NULL, NULL, NULL);
        this_thread()->paused_at_bytes = zend_memory_usage(false);
    }
}

static int64_t bytes_far_from_limit(void)
{
    int64_t room = (int64_t)PG(memory_limit) - (int64_t)zend_memory_usage(true) - SPARE_BYTES;

    return PG(memory_limit) > 0 ? MAX(room / WORST_ROUNDING, 0) : INT64_MAX;
}

static void settle_countdown(hooked_heap *self)
{
    int64_t bytes = (int64_t)(self->countdown_from - self->countdown_bytes);

    self->so_far.bytes += bytes;
    self->countdown_from = self->countdown_bytes = 0;
    for (benchseg_heap_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
        watcher->countdown_bytes -= bytes;
    }
}

static void start_countdown(hooked_heap *self)
{
    int64_t bytes = MAX_COUNTDOWN_BYTES;

    for (benchseg_heap_watcher *watcher = self->has_one_exact_watcher ? NULL : self->watchers;
         watcher; watcher = watcher->next) {
        bytes = MIN(bytes, watcher->countdown_bytes);
    }
    if (bytes > 0) {
        int64_t safe_bytes = bytes_far_from_limit();

        self->countdown_from = self->countdown_bytes = (size_t)MIN(bytes, safe_bytes);
    }
}

static void tell_of_allocation(hooked_heap *self, const void *block, size_t asked_bytes,
                               benchseg_allocation allocation, size_t heap_bytes)
{
    for (benchseg_heap_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
        if (watcher->countdown_bytes > 0 && (int64_t)asked_bytes <= watcher->countdown_bytes) {
            watcher->countdown_bytes -= (int64_t)asked_bytes;
            continue;
        }
        benchseg_heap_watcher_sample(watcher, block, asked_bytes, allocation, heap_bytes);
        if (self->filter && --self->samples_until_refill == 0) {
            refill_filter(self);
        } else if (self->filter) {
            self->filter[filter_slot((uintptr_t)block)] = true;
        }
    }
}

static void end_watchers(const hooked_heap *self, bool may_move)
{
    for (benchseg_heap_watcher *each = self->watchers; each; each = each->next) {
        if (each->watch.ends_with_script) {
            benchseg_heap_watcher_end(each, may_move);
        }
    }
}

static void tell_of_release(const hooked_heap *self, const void *block)
{
    if (UNEXPECTED(EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !self->waits_for_end) {
        end_watchers(self, false);
    }
    for (benchseg_heap_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
        benchseg_holdings_free(&watcher->holdings, block);
    }
}

/* While the hooks are paused. */
static void tell_of_running_out(const hooked_heap *self)
{
    for (benchseg_heap_watcher *each = self->watchers; each; each = each->next) {
        if (each->watch.ends_with_script) {
            benchseg_heap_watcher_run_out(each, self->paused_at_bytes);
        }
    }
}

/* Older releases of PHP raise the error for memory_limit inside the allocator. Newer ones put it
 * off, and meanwhile return NULL to a caller that can cope, or else go past the limit. */
static void resume_after(const hooked_heap *self, const void *block)
{
    if (UNEXPECTED(!block || zend_memory_usage(true) > (size_t)PG(memory_limit))) {
        tell_of_running_out(self);
    }
    benchseg_allocations_resume();
}

static zend_never_inline void *allocate_slowly(size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    hooked_heap *self = this_thread();

    benchseg_allocations_pause();
    size_t before = self->paused_at_bytes;
    void *block = _zend_mm_alloc(self->heap, size BENCHSEG_PASS_PLACE);
    resume_after(self, block);
    if (!block) {
        return NULL;
    }
    size_t after = zend_memory_usage(false);
    int64_t bytes = (int64_t)(after - before);

    if (self->countdown_from) {
        settle_countdown(self);
    }
    self->so_far.count++;
    self->so_far.bytes += (int64_t)size;
    tell_of_allocation(self, block, size, (benchseg_allocation){1, bytes, bytes}, after);
    start_countdown(self);
    return block;
}

static void *on_allocate(size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    hooked_heap *self = this_thread();

    if (UNEXPECTED(size >= self->countdown_bytes)) {
        return allocate_slowly(size BENCHSEG_PASS_PLACE);
    }
    self->countdown_bytes -= size;
    self->so_far.count++;
    return _zend_mm_alloc(self->heap, size BENCHSEG_PASS_PLACE);
}

/* For one watcher that sees every allocation. The countdown is then only for memory_limit. */
static void *on_watched_allocate(size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    hooked_heap *self = this_thread();

    if (UNEXPECTED(size >= self->countdown_bytes)) {
        return allocate_slowly(size BENCHSEG_PASS_PLACE);
    }
    size_t before = zend_memory_usage(false);
    void *block = on_allocate(size BENCHSEG_PASS_PLACE);
    size_t after = zend_memory_usage(false);
    int64_t bytes = (int64_t)(after - before);

    benchseg_heap_watcher_sample(self->watchers, block, size,
                                 (benchseg_allocation){1, bytes, bytes}, after);
    return block;
}

static void on_free(void *block BENCHSEG_HEAP_HANDLER_PLACE)
{
    _zend_mm_free(this_thread()->heap, block BENCHSEG_PASS_PLACE);
}

static zend_never_inline void on_watched_free(void *block BENCHSEG_HEAP_HANDLER_PLACE)
{
    tell_of_release(this_thread(), block);
    _zend_mm_free(this_thread()->heap, block BENCHSEG_PASS_PLACE);
}

static void on_sampled_free(void *block BENCHSEG_HEAP_HANDLER_PLACE)
{
    if (UNEXPECTED(this_thread()->filter[filter_slot((uintptr_t)block)])) {
        on_watched_free(block BENCHSEG_PASS_PLACE);
    } else {
        _zend_mm_free(this_thread()->heap, block BENCHSEG_PASS_PLACE);
    }
}

/* A block that is resized belongs to whoever did that, whole. But a large one keeps its owner while
 * it stays as it is, or each append to a long string would be sampled. */
static zend_never_inline void *on_resize(void *old, size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    hooked_heap *self = this_thread();

    benchseg_allocations_pause();
    int64_t before = old ? (int64_t)zend_mm_block_size(self->heap, old) : 0;
    void *block = _zend_mm_realloc(self->heap, old, size BENCHSEG_PASS_PLACE);
    int64_t after = block ? (int64_t)zend_mm_block_size(self->heap, block) : 0;
    resume_after(self, block);
    if (!block) {
        return NULL;
    }
    bool is_small = size <= ZEND_MM_MAX_SMALL_SIZE;
    bool has_changed = is_small || block != old || after != before;
    benchseg_allocation allocation = {1, MAX(after - before, 0), has_changed ? after : 0};

    settle_countdown(self);
    self->so_far.count++;
    self->so_far.bytes += allocation.allocated_bytes;
    if (has_changed && old) {
        tell_of_release(self, old);
    }
    tell_of_allocation(self, block,
                       is_small      ? size
                       : has_changed ? (size_t)after
                                     : 1,
                       allocation, zend_memory_usage(false));
    start_countdown(self);
    return block;
}

/* Only while nobody counts, as that takes the block's size. */
static void *on_sampled_resize(void *old, size_t size BENCHSEG_HEAP_HANDLER_PLACE)
{
    hooked_heap *self = this_thread();

    if (UNEXPECTED(size > ZEND_MM_MAX_SMALL_SIZE || size >= self->countdown_bytes ||
                   self->filter[filter_slot((uintptr_t)old)])) {
        return on_resize(old, size BENCHSEG_PASS_PLACE);
    }
    self->countdown_bytes -= size;
    return _zend_mm_realloc(self->heap, old, size BENCHSEG_PASS_PLACE);
}

void benchseg_allocations_resume(void)
{
    hooked_heap *self = this_thread();

    self->paused_at_bytes = 0;
    if (self->heap) {
        BENCHSEG_SET_HEAP_HANDLERS(
            self->heap, self->has_one_exact_watcher ? on_watched_allocate : on_allocate,
            self->filter     ? on_sampled_free
            : self->watchers ? on_watched_free
                             : on_free,
            self->filter && !self->is_counted ? on_sampled_resize : on_resize);
    }
}

/* With handlers on, gc_mem_caches() frees nothing, and FFI::free() takes PHP's memory for C's. */
static ZEND_NAMED_FUNCTION(on_question_to_the_heap)
{
    benchseg_allocations_pause();
    (EX(func)->common.scope ? next_ffi_free : next_free_caches)(execute_data, return_value);
    benchseg_allocations_resume();
}

static void wrap(zend_internal_function *function, zif_handler *original)
{
    if (function) {
        *original = function->handler;
        function->handler = on_question_to_the_heap;
    }
}

static zend_result on_post_startup(void)
{
    zend_class_entry *ffi = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("ffi"));

    wrap(zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("gc_mem_caches")), &next_free_caches);
    wrap(ffi ? zend_hash_str_find_ptr(&ffi->function_table, ZEND_STRL("free")) : NULL,
         &next_ffi_free);
    return next_post_startup ? next_post_startup() : SUCCESS;
}

void benchseg_allocations_startup(bool loaded_by_dl)
{
    thread_state_startup();
    can_watch = !loaded_by_dl;
    if (can_watch) {
        next_post_startup = zend_post_startup_cb;
        zend_post_startup_cb = on_post_startup;
    }
}

void benchseg_allocations_shutdown(void)
{
    thread_state_shutdown();
}

/* After a change in who counts or watches. The countdown has to be settled before that. */
static void update_hooks(hooked_heap *self)
{
    benchseg_allocations_pause();
    self->has_one_exact_watcher =
        self->watchers && !self->watchers->next && benchseg_heap_watcher_is_exact(self->watchers);
    self->heap = self->is_counted || self->watchers ? zend_mm_get_heap() : NULL;
    benchseg_allocations_resume();
}

void benchseg_allocations_start(void)
{
    this_thread()->is_counted = benchseg_heap_is_phps_own();
    update_hooks(this_thread());
}

void benchseg_allocations_stop(void)
{
    this_thread()->is_counted = false;
    update_hooks(this_thread());
}

bool benchseg_allocations_are_counted(void)
{
    return this_thread()->is_counted;
}

benchseg_allocations benchseg_allocations_so_far(void)
{
    const hooked_heap *self = this_thread();

    return (benchseg_allocations){self->so_far.count,
                                  self->so_far.bytes +
                                      (int64_t)(self->countdown_from - self->countdown_bytes)};
}

static void update_filter(hooked_heap *self)
{
    bool all_sample = self->watchers != NULL;

    for (const benchseg_heap_watcher *each = self->watchers; each; each = each->next) {
        all_sample &= !benchseg_heap_watcher_is_exact(each);
    }
    if (all_sample && self->filter) {
        return; /* It still has every block, and a refill for each job would grow with the heap. */
    }
    free(self->filter);
    self->filter = all_sample ? malloc(FILTER_SLOTS * sizeof *self->filter) : NULL;
    if (self->filter) {
        refill_filter(self);
    }
}

const char *benchseg_heap_start_watching(benchseg_heap_watcher *watcher, benchseg_heap_watch watch)
{
    hooked_heap *self = this_thread();

    if (!can_watch) {
        return "benchseg was loaded by dl(); load it in php.ini or with -d extension";
    }
    if (!benchseg_heap_is_phps_own()) {
        return "PHP does not use its own allocator; unset USE_ZEND_ALLOC, or turn off the other "
               "profiler that watches the heap";
    }
    if (!benchseg_heap_watcher_init(watcher, watch)) {
        benchseg_heap_watcher_destroy(watcher);
        return "out of memory";
    }
    settle_countdown(self);
    watcher->next = self->watchers;
    self->watchers = watcher;
    update_filter(self);
    update_hooks(self);
    return NULL;
}

void benchseg_heap_stop_watching(benchseg_heap_watcher *watcher)
{
    hooked_heap *self = this_thread();

    if (!watcher->watch.find_owner) {
        return;
    }
    settle_countdown(self);
    for (benchseg_heap_watcher **link = &self->watchers; *link; link = &(*link)->next) {
        if (*link == watcher) {
            *link = watcher->next;
            break;
        }
    }
    benchseg_heap_watcher_destroy(watcher);
    self->waits_for_end &= self->watchers != NULL;
    update_filter(self);
    update_hooks(self);
}

void benchseg_heap_end_script(void)
{
    this_thread()->waits_for_end = false;
    end_watchers(this_thread(), true);
}

void benchseg_heap_end_by_error(void)
{
    if (this_thread()->paused_at_bytes) {
        tell_of_running_out(this_thread());
    }
    benchseg_allocations_resume();
    benchseg_heap_end_script();
}

void benchseg_heap_wait_for_end(void)
{
    this_thread()->waits_for_end = this_thread()->watchers != NULL;
}

bool benchseg_heap_waits_for_end(void)
{
    return this_thread()->waits_for_end;
}

bool benchseg_heap_is_phps_own(void)
{
    return is_zend_mm() || this_thread()->heap;
}

size_t benchseg_heap_block_bytes(void *block)
{
    benchseg_allocations_pause();
    size_t bytes = is_zend_mm() ? zend_mem_block_size(block) : 0;
    benchseg_allocations_resume();
    return bytes;
}
