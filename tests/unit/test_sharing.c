/* The ring and the histograms, with writers that race, stall and die. */
#include "unit.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/runs/histograms.h"
#include "core/runs/ring.h"
#include "platform/system.h"

enum {
    CAPACITY = 3,
    WRITERS = 4,
    RUNS_OF_A_WRITER = 20000,
    LABELS = 50,
};

TEST(the_ring_keeps_the_newest_in_order)
{
    void *memory = calloc(1, benchseg_ring_bytes(CAPACITY));
    benchseg_ring *ring = benchseg_ring_init(memory, CAPACITY, false);
    benchseg_run copies[CAPACITY + 1];

    for (int64_t i = 0; i < 10; i++) {
        benchseg_ring_push(ring, &(benchseg_run){.index = i});
        size_t length = benchseg_ring_copy(ring, copies, CAPACITY + 1);
        assert_int_equal(length, i < CAPACITY ? i + 1 : CAPACITY);
        assert_int_equal(copies[0].seq, i < CAPACITY ? 0 : i - 2);
        assert_int_equal(copies[length - 1].index, i);
    }
    benchseg_ring_clear(ring);
    benchseg_ring_push(ring, &(benchseg_run){0});
    assert_int_equal(benchseg_ring_recorded(ring), 1);
    assert_int_equal(benchseg_ring_copy(ring, copies, CAPACITY), 1);
    assert_int_equal(copies[0].seq, 10);
    free(memory);
}

/* Every part of it follows from its index. */
static benchseg_run patterned(int64_t index)
{
    benchseg_run run = {.index = index, .counters[BENCHSEG_MAX_EVENTS - 1] = index};
    run.label.length = (uint8_t)(index * 37);
    memset(run.label.bytes, (int)(index % 256), run.label.length);
    return run;
}

static size_t check_whole(const benchseg_ring *ring)
{
    benchseg_run copies[CAPACITY];
    size_t count = benchseg_ring_copy(ring, copies, CAPACITY);

    for (size_t i = 0; i < count; i++) {
        benchseg_run expected = patterned(copies[i].index);
        assert_int_equal(copies[i].counters[BENCHSEG_MAX_EVENTS - 1], copies[i].index);
        assert_true(benchseg_label_equals(&copies[i].label, &expected.label));
    }
    return count;
}

static pid_t start_writer(benchseg_ring *ring)
{
    pid_t pid = fork();
    if (pid != 0) {
        return pid;
    }
    for (int64_t i = 0;; i++) {
        benchseg_run run = patterned(i);
        benchseg_ring_push(ring, &run);
    }
}

/* These writers do nothing else, so most are killed in the middle of a run. */
TEST(a_killed_writer_tears_no_run_and_costs_no_slot)
{
    size_t bytes = benchseg_ring_bytes(CAPACITY);
    benchseg_ring *ring = benchseg_ring_init(benchseg_memory_map(bytes, true), CAPACITY, true);

    for (int round = 0; round < 30; round++) {
        pid_t writers[] = {start_writer(ring), start_writer(ring)};
        int64_t enough = benchseg_ring_recorded(ring) + 2000;

        assert_true(writers[0] > 0 && writers[1] > 0);
        while (benchseg_ring_recorded(ring) < enough) {
            check_whole(ring);
        }
        for (size_t i = 0; i < BENCHSEG_COUNT_OF(writers); i++) {
            kill(writers[i], SIGKILL);
            waitpid(writers[i], NULL, 0);
        }
        check_whole(ring);
        for (int64_t i = 0; i < CAPACITY; i++) {
            benchseg_run run = patterned(i);
            benchseg_ring_push(ring, &run);
        }
        assert_int_equal(check_whole(ring), CAPACITY);
    }
    benchseg_memory_unmap(ring, bytes);
}

static void *push_runs(void *ring)
{
    for (int64_t i = 0; i < RUNS_OF_A_WRITER; i++) {
        benchseg_run run = patterned(i);
        benchseg_ring_push(ring, &run);
    }
    return NULL;
}

/* With threads, so that ThreadSanitizer sees them. */
TEST(racing_writers_tear_no_run)
{
    benchseg_ring *ring =
        benchseg_ring_init(calloc(1, benchseg_ring_bytes(CAPACITY)), CAPACITY, true);
    pthread_t threads[WRITERS];

    for (size_t i = 0; i < WRITERS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, push_runs, ring), 0);
    }
    while (benchseg_ring_recorded(ring) < WRITERS * RUNS_OF_A_WRITER) {
        check_whole(ring);
    }
    for (size_t i = 0; i < WRITERS; i++) {
        pthread_join(threads[i], NULL);
    }
    free(ring);
}

static void *count_requests(void *histograms)
{
    benchseg_run run = {.kind = BENCHSEG_REQUEST, .http_status = 204};

    run.metrics[BENCHSEG_WALL_NS] = 250000; /* the second bucket's bound */
    run.metrics[BENCHSEG_CPU_NS] = BENCHSEG_ABSENT;
    for (int i = 0; i < RUNS_OF_A_WRITER; i++) {
        run.label.length = (uint8_t)snprintf(run.label.bytes, 20, "/%d", i % (2 * LABELS));
        benchseg_histograms_add(histograms, &run, false);
    }
    return NULL;
}

TEST(racing_writers_count_each_run_once)
{
    benchseg_histograms *histograms =
        benchseg_histograms_init(calloc(1, benchseg_histograms_bytes(LABELS)), LABELS);
    benchseg_histograms_counts sums[BENCHSEG_STATUS_CLASSES] = {0};
    pthread_t threads[WRITERS];
    size_t labels = 0;

    for (size_t i = 0; i < WRITERS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, count_requests, histograms), 0);
    }
    for (size_t i = 0; i < WRITERS; i++) {
        pthread_join(threads[i], NULL);
    }
    for (size_t i = 0; i < benchseg_histograms_size(histograms); i++) {
        if (benchseg_histograms_label(histograms, i, BENCHSEG_REQUEST)) {
            benchseg_histograms_read(histograms, i, sums);
            labels++;
        }
    }
    /* At worst, all writers take an entry for each label. One more is for the other requests. */
    assert_in_range(labels, LABELS / WRITERS + 1, LABELS + 1);
    assert_int_equal(sums[2].histograms[0].buckets[1], WRITERS * RUNS_OF_A_WRITER);
    assert_int_equal(sums[2].histograms[0].sum, INT64_C(250000) * WRITERS * RUNS_OF_A_WRITER);
    assert_int_equal(sums[2].histograms[1].buckets[0], 0);
    free(histograms);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_keeps_the_newest_in_order),
        cmocka_unit_test(a_killed_writer_tears_no_run_and_costs_no_slot),
        cmocka_unit_test(racing_writers_tear_no_run),
        cmocka_unit_test(racing_writers_count_each_run_once),
    };
    return cmocka_run_group_tests_name("sharing", tests, NULL, NULL);
}
