/* The extension's end of format/command_protocol.h. Without the command, all of this does nothing.
 */
#ifndef BENCHSEG_PHP_RUNS_COMMAND_LINK_H
#define BENCHSEG_PHP_RUNS_COMMAND_LINK_H

#include "core/operations/operations.h"
#include "format/command_protocol.h"

/* A negative `socket` means no command. */
void benchseg_command_link_startup(int socket);

/* Keep a run, the first fatal error, why a request was stopped, or its operations until the turn
 * ends: sending now would disturb the request. */
void benchseg_command_link_keep(const benchseg_run *run);
void benchseg_command_link_keep_error(const char *message, const char *file, uint32_t line);
void benchseg_command_link_keep_refusal(const char *reason);
void benchseg_command_link_keep_operations(const benchseg_operations *operations);

/* The same for one whole line, which has its mark. */
void benchseg_command_link_keep_line(const benchseg_text *line);

/* The same for the instructions of the request's code: see BENCHSEG_CODE_MARK. */
void benchseg_command_link_keep_code(int64_t instructions);

/* Sends what was kept and waits for the next turn. Ends the process if the command is gone. */
void benchseg_command_link_wait(void);

/* The same after a job, in the middle of a request. */
void benchseg_command_link_pause(void);

bool benchseg_command_link_is_open(void);

/* For this turn. Without the command, it is BENCHSEG_GO. */
benchseg_order benchseg_command_link_order(void);

/* The run that was kept last, to be amended, or NULL. */
benchseg_run *benchseg_command_link_last_run(void);

/* The memory that it has taken for what it keeps. */
size_t benchseg_command_link_bytes(void);

/* False if the command wants neither instructions nor a profile of this turn. */
bool benchseg_command_link_counts_this_turn(void);

/* Sends what was kept, for the last time. */
void benchseg_command_link_finish(void);

/* The child of a fork leaves the command to its parent. */
void benchseg_command_link_after_fork(void);

/* At the end of such a child's request, which php-cgi -T would follow with all the rest. */
void benchseg_command_link_end_child(int exit_code);

#endif
