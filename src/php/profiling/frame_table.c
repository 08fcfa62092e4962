#include "php/profiling/frame_table.h"

#include "format/perf_map.h"
#include "php/host.h"
#include "php/lock.h"
#include "php/profiling/names.h"
#include "php/settings.h"
#include "php/warning.h"
#include "platform/stubs.h"
#include "platform/system.h"

static struct {
    benchseg_lock lock;
    benchseg_profile tree; /* the number of a function, or of a node, is that of its pair */
    benchseg_stubs stubs, stack_stubs;
    benchseg_name_quota section_names;
    benchseg_text text;
    bool is_full;

    FILE *map;
    uint32_t mapped_functions, mapped_stacks;
    bool is_fork;
    bool map_is_off;
} table;

static void fail_map(const benchseg_text *path)
{
    benchseg_warn("cannot write benchseg.frames_map to %s: %s", benchseg_text_string(path),
                  strerror(errno));
    table.map_is_off = true;
}

/* The same address means another function in each process, so they cannot share a file. */
static bool names_own_file(const char *setting)
{
    return table.is_fork ? strstr(setting, "%p") != NULL : *setting != '\0';
}

static uintptr_t stub_of_stack(uint32_t node)
{
    return node ? benchseg_stubs_pair(&table.stack_stubs, node) : 0;
}

static void write_new_lines(benchseg_text *out)
{
    for (; table.mapped_functions < table.tree.functions.count; table.mapped_functions++) {
        benchseg_perf_map_write(out, &table.tree.functions, table.mapped_functions,
                                benchseg_stubs_pair(&table.stubs, table.mapped_functions),
                                BENCHSEG_STUB_BYTES);
    }
    while (table.mapped_stacks + 1 < table.tree.count) {
        benchseg_node node = table.tree.nodes[++table.mapped_stacks];

        benchseg_perf_map_write_stack(out, stub_of_stack(table.mapped_stacks), BENCHSEG_STUB_BYTES,
                                      stub_of_stack(node.parent),
                                      benchseg_stubs_pair(&table.stubs, node.function));
    }
}

static void update_map(void)
{
    const char *setting = benchseg_settings_now()->frames_map;
    bool is_complete = table.mapped_functions == table.tree.functions.count &&
                       table.mapped_stacks + 1 == table.tree.count;

    if (is_complete || table.map_is_off || table.is_full || !names_own_file(setting)) {
        return;
    }
    benchseg_text path = benchseg_host_path_for(setting, benchseg_process_id());
    if (!table.map) {
        /* Others may write to the folder, so this follows no link that is waiting there. */
        zend_stat_t old;
        if (php_sys_lstat(benchseg_text_string(&path), &old) == 0 && S_ISREG(old.st_mode)) {
            remove(path.bytes);
        }
        table.map = fopen(benchseg_text_string(&path), "wxe");
    }
    benchseg_text_truncate(&table.text, 0);
    write_new_lines(&table.text);
    if (!table.map || fputs(benchseg_text_string(&table.text), table.map) == EOF ||
        fflush(table.map) != 0) {
        fail_map(&path);
    }
    benchseg_text_destroy(&path);
}

static void close_map(void)
{
    if (table.map) {
        fclose(table.map);
    }
    table.map = NULL;
    table.mapped_functions = table.mapped_stacks = 0;
}

uintptr_t benchseg_frame_table_startup(void)
{
    benchseg_lock_init(&table.lock);
    table.section_names = BENCHSEG_QUOTA_OF_SECTIONS;
    table.tree.metrics.count = 1; /* a tree needs one, though nothing is counted here */
    return benchseg_profile_add_root(&table.tree, BENCHSEG_OUTSIDE_PHP)
               ? benchseg_stubs_pair(&table.stubs, table.tree.nodes[0].function)
               : 0;
}

void benchseg_frame_table_shutdown(void)
{
    close_map();
    benchseg_profile_destroy(&table.tree);
    benchseg_stubs_destroy(&table.stack_stubs);
    benchseg_stubs_destroy(&table.stubs);
    benchseg_text_destroy(&table.text);
    benchseg_lock_destroy(&table.lock);
    memset(&table, 0, sizeof table);
}

static void give_up(void)
{
    table.is_full = true;
    benchseg_warn("benchseg.frames ran out of memory, so the cost of PHP functions that are "
                  "called from now on may be shown in their callers; give PHP more memory");
}

static uint32_t find_function(const zend_execute_data *call)
{
    benchseg_name_frame(&table.text, call);
    return benchseg_intern_name(&table.tree.functions, &table.text, call->func);
}

static uintptr_t find_pair(const zend_execute_data *call)
{
    uint32_t number = find_function(call);
    uintptr_t pair = number == BENCHSEG_NONE ? 0 : benchseg_stubs_pair(&table.stubs, number);

    (pair ? update_map : give_up)();
    return pair;
}

uintptr_t benchseg_frame_table_find(const zend_execute_data *call)
{
    benchseg_lock_take(&table.lock);
    uintptr_t pair = table.is_full ? 0 : find_pair(call);
    benchseg_lock_release(&table.lock);
    return pair;
}

uint32_t benchseg_frame_table_function(const zend_execute_data *call)
{
    benchseg_lock_take(&table.lock);
    uint32_t function = find_function(call);
    benchseg_lock_release(&table.lock);
    return function;
}

uint32_t benchseg_frame_table_section(const zend_string *name)
{
    benchseg_lock_take(&table.lock);
    benchseg_name_section(&table.text, name);
    uint32_t function =
        benchseg_intern_within(&table.section_names, &table.tree.functions, &table.text);
    benchseg_lock_release(&table.lock);
    return function;
}

static bool is_on_stack(uint32_t node, uint32_t function)
{
    while (node > 0 && table.tree.nodes[node].function != function) {
        node = table.tree.nodes[node].parent;
    }
    return node > 0;
}

static benchseg_frame_stack find_stack(uint32_t caller, const benchseg_open_sections *sections,
                                       uint32_t function)
{
    uint32_t node = caller;

    for (size_t i = 0; i < sections->count && node != BENCHSEG_NONE; i++) {
        if (!is_on_stack(node, sections->functions[i])) {
            node = benchseg_profile_child(&table.tree, node, sections->functions[i]);
        }
    }
    node = benchseg_profile_child(&table.tree, node, function);

    uintptr_t stub = node == BENCHSEG_NONE ? 0 : stub_of_stack(node);
    if (!stub) {
        give_up();
    }
    /* A full tree gives back the truncated frame that the caller is in already. */
    return stub && node != caller ? (benchseg_frame_stack){node, stub}
                                  : (benchseg_frame_stack){caller, 0};
}

benchseg_frame_stack benchseg_frame_table_stack(uint32_t caller,
                                                const benchseg_open_sections *sections,
                                                uint32_t function)
{
    benchseg_lock_take(&table.lock);
    benchseg_frame_stack stack =
        table.is_full ? (benchseg_frame_stack){caller, 0} : find_stack(caller, sections, function);
    benchseg_lock_release(&table.lock);
    return stack;
}

void benchseg_frame_table_hold(void)
{
    benchseg_lock_take(&table.lock);
}

void benchseg_frame_table_release(void)
{
    benchseg_lock_release(&table.lock);
}

void benchseg_frame_table_after_fork(void)
{
    table.is_fork = true;
    close_map();
}

void benchseg_frame_table_update_map(void)
{
    benchseg_lock_take(&table.lock);
    update_map();
    benchseg_lock_release(&table.lock);
}
