/* How the command records the PHP processes that a user's command starts. It has each of them read
 * an .ini file, which loads the extension and has the directives below. No environment is needed
 * after startup, so PHP-FPM's workers are recorded too.
 *
 * The processes append to one file, the spool, which is opened at startup, before any of them gives
 * up its privileges. Each test, request or script is one write: a line of JSON, and then as many
 * bytes of a profile as that announces.
 *
 * This is no public interface: the command insists on an extension of its own version. */
#ifndef BENCHSEG_FORMAT_RECORDING_PROTOCOL_H
#define BENCHSEG_FORMAT_RECORDING_PROTOCOL_H

#define BENCHSEG_SCAN_VARIABLE "PHP_INI_SCAN_DIR"

/* Without the first, nothing is recorded. */
#define BENCHSEG_SPOOL_DIRECTIVE "benchseg_recording.spool"
#define BENCHSEG_PROJECT_DIRECTIVE "benchseg_recording.project"
#define BENCHSEG_FLAGS_DIRECTIVE "benchseg_recording.flags"

/* A file with the names of the only tests and routes that are wanted, each followed by a NUL. */
#define BENCHSEG_CHOSEN_DIRECTIVE "benchseg_recording.chosen"

enum {
    BENCHSEG_TRACES = 1,
    BENCHSEG_SKIPS_OTHER_TESTS = 2, /* those that are not chosen do not even run */
    BENCHSEG_SENDS_SERVER_TIMING = 4,
};

typedef enum {
    BENCHSEG_A_TEST,
    BENCHSEG_A_REQUEST,
    BENCHSEG_A_SCRIPT,
    BENCHSEG_A_REFUSAL, /* of the guard; its name is the reason */
    BENCHSEG_A_BREAK,   /* a suite has died, or exited; its name is that of the last test */
} benchseg_record_kind;

typedef enum {
    BENCHSEG_PASSED,
    BENCHSEG_FAILED,
    BENCHSEG_SKIPPED,
} benchseg_test_status;

#endif
