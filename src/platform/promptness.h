/* Getting the CPU at once on waking, for a thread that works for microseconds at a time; and
 * telling why it got the CPU when it was late. */
#ifndef BENCHSEG_PLATFORM_PROMPTNESS_H
#define BENCHSEG_PLATFORM_PROMPTNESS_H

#include <stdbool.h>
#include <stdint.h>

/* These two change only the calling thread, and only as far as the system allows. The first asks
 * for a short time slice, or on a single core for the second's real-time priority. That priority
 * doubles what sampling costs the script, so it is for a thread that cannot do without. */
void benchseg_thread_wake_promptly(void);
void benchseg_thread_ask_for_priority(void);

/* The calling thread's, for the next function. */
int64_t benchseg_thread_id(void);

/* Whether a thread of this process has given up the CPU of its own accord. False if the system does
 * not say. */
bool benchseg_thread_is_waiting(int64_t thread_id);

bool benchseg_thread_has_one_core(void);

#endif
