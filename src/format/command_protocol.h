/* How the command drives a PHP process, over a socket whose number is in benchseg.driver_fd.
 *
 * At the end of startup and of each request, outside every run, the extension sends the runs that
 * have ended as lines of the run log, and waits for an order. A line that starts with a mark
 * is instead the text of a fatal error, why the guard of a checkout stopped the request, or a row
 * of the request's operations. The shutdown run comes last, and waits for nothing.
 *
 * If the order is about jobs, which are a worker's segments, a turn may also end in the middle of a
 * request: after so many jobs, with a line that has the mark of a pause.
 *
 * The signal BENCHSEG_STOP_SIGNAL ends the request where it stands, as if it had ended by itself,
 * and then the process.
 *
 * This is no public interface: the command insists on an extension of its own version. */
#ifndef BENCHSEG_FORMAT_COMMAND_PROTOCOL_H
#define BENCHSEG_FORMAT_COMMAND_PROTOCOL_H

#include <stdint.h>

typedef enum {
    BENCHSEG_GO,
    BENCHSEG_GO_UNCOUNTED,    /* without Callgrind's instrumentation, and without a profile */
    BENCHSEG_PROFILE_REQUEST, /* its segments are not sent */
    BENCHSEG_TIME_JOBS,
    /* Garbage is collected after each job, whose memory_bytes is then all that the jobs with its
     * label have allocated and is still held. Its peak_memory_bytes is the size of the whole heap.
     * Two more of its metrics give way to those named below. None of this holds for a job that the
     * end of the script has ended. */
    BENCHSEG_WEIGH_JOBS,
    BENCHSEG_PROFILE_JOBS, /* in one profile, by label; they are not sent, and there is no pause */
    /* This begins no request. It is followed by changes to the environment, each "NAME=value" or
     * "NAME" with a NUL. The answer is the mark of a pause. But if a file has changed that a
     * request has included in a turn that was not counted, the process ends. */
    BENCHSEG_CHANGE_REQUEST,
} benchseg_order_kind;

typedef struct {
    uint32_t kind;
    uint32_t jobs;   /* until the pause; for a profile until the stop, or 0 for no end */
    uint32_t warmup; /* so many jobs of each label are left out of a profile */
    uint32_t bytes;  /* that follow the order */
} benchseg_order;

/* After a job that is weighed: the process's memory beside PHP's heap, and its open files. */
#define BENCHSEG_WEIGHED_OUTSIDE_BYTES BENCHSEG_PAGE_FAULTS
#define BENCHSEG_WEIGHED_FILES BENCHSEG_CONTEXT_SWITCHES

/* Scripts have no use for it, and by default it does nothing. */
#define BENCHSEG_STOP_SIGNAL SIGURG

#define BENCHSEG_MAX_JOB_LABELS 200 /* further ones are all the next */
#define BENCHSEG_OTHER_JOBS "(other)"

#define BENCHSEG_PAUSE_MARK '.'
#define BENCHSEG_ERROR_MARK '!'
#define BENCHSEG_REFUSAL_MARK '-'
#define BENCHSEG_OPERATION_MARK '>'
/* Under the counter: the instructions of the part of the request that a trace would cover. */
#define BENCHSEG_CODE_MARK '#'

/* With this variable set, each request is inspected, and so is not fit to be measured. It then also
 * sends a line of JSON with this mark for each observation: see php/inspection/inspection.h. */
#define BENCHSEG_INSPECTION_VARIABLE "BENCHSEG_INSPECT"
#define BENCHSEG_OBSERVATION_MARK '*'

typedef enum {
    BENCHSEG_SAW_PLAN,        /* of the query with that shape; the detail has its `scans` */
    BENCHSEG_SAW_REGEX_LIMIT, /* in that function; the detail names the limit */
    BENCHSEG_SAW_DEBUG_MODE,  /* by that setting */
    BENCHSEG_SAW_REBUILDING,  /* of what the text names */
} benchseg_observation_kind;

/* php-cgi ignores its own options if the query string looks like one, as "-s" does. So the query
 * comes in this variable, and the extension makes it QUERY_STRING once php-cgi has decided. */
#define BENCHSEG_QUERY_VARIABLE "BENCHSEG_QUERY_STRING"

/* A process takes the order BENCHSEG_CHANGE_REQUEST only if it has this variable. */
#define BENCHSEG_REUSE_VARIABLE "BENCHSEG_REUSE"

/* Where there is no php-cgi, the command starts "php -S" with the number of requests in this
 * variable. After the first order, it asks the server for a script, with the server's port as the
 * query. The extension drops that request and closes the port. From then on it does what
 * "php-cgi -T" does, so all else is the same for both. */
#define BENCHSEG_SERVER_VARIABLE "BENCHSEG_SERVE"

#define BENCHSEG_MAX_RUNS_IN_A_TURN 100000

#endif
