/* Records a PHP that a user's command has started: each of its tests and requests, or else its
 * script as a whole. See format/recording_protocol.h. Unless the command has asked for that, all of
 * this does nothing. */
#ifndef BENCHSEG_PHP_RECORDING_RECORDING_H
#define BENCHSEG_PHP_RECORDING_RECORDING_H

#include <stdbool.h>

/* At MINIT, before all other parts, and at MSHUTDOWN. */
void benchseg_recording_startup(bool loaded_by_dl);
void benchseg_recording_shutdown(void);

/* These come just after the request's run has begun, and just after it has ended. */
void benchseg_recording_begin_request(void);
void benchseg_recording_end_request(void);

#endif
