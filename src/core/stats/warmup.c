#include "core/stats/warmup.h"

#include <math.h>
#include <stdlib.h>

#include "core/stats/inference.h"

/* The least difference in level that counts. One or two processes cannot tell their own changes
 * from the machine's, so they have to show a larger one. */
#define TOLERANCE 0.03
#define TOLERANCE_OF_FEW 0.25
#define CONFIDENCE 0.995
#define PENALTY_PER_LOG_LENGTH 15 /* Barrett's */

enum {
    FEW_PROCESSES = 2,
    SHORTEST_SERIES = 4,
    SPIKE_REACH = 2, /* a spike is at most this many requests long */
    MAX_SPLIT_DEPTH = 32,
};

const char *const benchseg_shape_names[] = {
    [BENCHSEG_FLAT] = "flat",
    [BENCHSEG_WARMS_UP] = "warm-up",
    [BENCHSEG_SLOWS_DOWN] = "slowdown",
    [BENCHSEG_NEVER_SETTLES] = "no steady state",
};

typedef struct {
    size_t processes;
    size_t length;
    double *levels;  /* like the values: the logarithm of each over its process's final level */
    double *typical; /* for each request, the median level of the processes, without spikes */
    double *units;   /* room for a figure of each process */
    double *scratch; /* room for a process's values, or for a figure of each process */
    double penalty;  /* what a cut has to take off the squared error */
    benchseg_warmup found;
} analysis;

static double median_of(const double *values, size_t count, size_t stride, double *scratch)
{
    for (size_t i = 0; i < count; i++) {
        scratch[i] = values[i * stride];
    }
    benchseg_sort(scratch, count);
    return benchseg_quantile(scratch, count, 0.5);
}

static void find_levels(analysis *of, const double *values)
{
    size_t tail = (of->length + 3) / 4;
    for (size_t process = 0; process < of->processes; process++) {
        const double *own = values + process * of->length;
        double final = median_of(own + of->length - tail, tail, 1, of->scratch);
        for (size_t i = 0; i < of->length; i++) {
            of->levels[process * of->length + i] = log(fmax(own[i], 1) / fmax(final, 1));
        }
    }
}

static void find_typical_levels(analysis *of)
{
    size_t length = of->length;
    double *raw = of->scratch;
    double window[2 * SPIKE_REACH + 1];

    for (size_t i = 0; i < length; i++) {
        raw[i] = median_of(of->levels + i, of->processes, length, of->units);
    }
    /* Steps between neighbours tell the noise, whatever the level does. */
    for (size_t i = 1; i < length; i++) {
        of->typical[i - 1] = fabs(raw[i] - raw[i - 1]);
    }
    double deviation = 1.4826 * median_of(of->typical, length - 1, 1, of->typical) / sqrt(2);
    of->penalty = PENALTY_PER_LOG_LENGTH * log((double)length) * pow(fmax(deviation, 1e-3), 2);

    /* The window narrows at the start, so that a warm-up of one request is not taken for a spike.
     */
    for (size_t i = 0; i < length; i++) {
        size_t reach = i < SPIKE_REACH ? i : SPIKE_REACH;
        size_t end = i + reach < length ? i + reach + 1 : length;
        of->typical[i] = median_of(raw + i - reach, end - (i - reach), 1, window);
    }
}

/* How far a piece lies from the final level, or 0 if not clearly at all. */
static double departure(const analysis *of, size_t start, size_t end)
{
    for (size_t process = 0; process < of->processes; process++) {
        const double *piece = of->levels + process * of->length + start;
        of->units[process] = median_of(piece, end - start, 1, of->scratch);
    }
    double units = (double)of->processes;
    double level = median_of(of->units, of->processes, 1, of->scratch);
    if (of->processes <= FEW_PROCESSES) {
        return fabs(level) > TOLERANCE_OF_FEW ? level : 0;
    }

    double error = benchseg_stddev(of->units, of->processes) / sqrt(units);
    bool unanimous =
        of->scratch[0] > TOLERANCE_OF_FEW || of->scratch[of->processes - 1] < -TOLERANCE_OF_FEW;
    bool clear = unanimous || fabs(level) > benchseg_student_t(CONFIDENCE, units - 1) * error;
    return clear && fabs(level) > TOLERANCE ? level : 0;
}

/* The cut that explains most, or `start` if none is worth its penalty. */
static size_t best_cut(const analysis *of, size_t start, size_t end)
{
    double count = (double)(end - start);
    double mean = benchseg_mean(of->typical + start, end - start);
    double best_gain = of->penalty;
    double excess = 0;
    size_t best = start;

    for (size_t cut = start + 1; cut < end; cut++) {
        double before = (double)(cut - start);
        excess += of->typical[cut - 1] - mean;
        double gain = excess * excess * count / (before * (count - before));
        if (gain > best_gain) {
            best_gain = gain;
            best = cut;
        }
    }
    return best;
}

/* Binary segmentation. It visits the pieces from left to right. */
static void examine(analysis *of, size_t start, size_t end, int depth) // NOLINT(misc-no-recursion)
{
    size_t cut = depth < MAX_SPLIT_DEPTH ? best_cut(of, start, end) : start;
    if (cut > start) {
        examine(of, start, cut, depth + 1);
        examine(of, cut, end, depth + 1);
        return;
    }
    double level = end - start < of->length ? departure(of, start, end) : 0;
    if (level != 0) {
        of->found = (benchseg_warmup){level > 0 ? BENCHSEG_WARMS_UP : BENCHSEG_SLOWS_DOWN, end};
    }
}

bool benchseg_find_warmup(const double *values, size_t processes, size_t length, size_t patience,
                          benchseg_warmup *warmup)
{
    *warmup = (benchseg_warmup){BENCHSEG_FLAT, 0};
    if (length < SHORTEST_SERIES) {
        return true;
    }
    double *memory = calloc(processes * length + 2 * (length + processes), sizeof *memory);
    if (!memory) {
        return false;
    }
    analysis of = {.processes = processes, .length = length, .levels = memory};
    of.typical = of.levels + processes * length;
    of.units = of.typical + length;
    of.scratch = of.units + processes;

    find_levels(&of, values);
    find_typical_levels(&of);
    examine(&of, 0, length, 0);
    free(memory);

    bool settles = of.found.length <= patience;
    *warmup = settles ? of.found : (benchseg_warmup){BENCHSEG_NEVER_SETTLES, patience};
    return true;
}
