/* How the command drives a PHP process, over a socket whose number is in benchseg.driver_fd.
 *
 * At the end of startup and of each request, outside every run, the extension sends the runs that
 * have ended as lines of the run log, and waits for one byte. A line that starts with a mark
 * is the text of a fatal error instead, or a row of the request's operations. The shutdown run
 * comes last, and waits for nothing.
 *
 * This is no public interface: the command insists on an extension of its own version. */
#ifndef BENCHSEG_FORMAT_COMMAND_PROTOCOL_H
#define BENCHSEG_FORMAT_COMMAND_PROTOCOL_H

#define BENCHSEG_GO 'g'
#define BENCHSEG_GO_UNCOUNTED 'u' /* without Callgrind's instrumentation, and without a profile */
#define BENCHSEG_ERROR_MARK '!'
#define BENCHSEG_OPERATION_MARK '>'

/* php-cgi ignores its own options if the query string looks like one, as "-s" does. So the query
 * comes in this variable, and the extension makes it QUERY_STRING once php-cgi has decided. */
#define BENCHSEG_QUERY_VARIABLE "BENCHSEG_QUERY_STRING"

#define BENCHSEG_MAX_RUNS_IN_A_TURN 100000

#endif
