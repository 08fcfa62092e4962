/* Getting the CPU at once on waking, for a thread that works for microseconds at a time. */
#ifndef BENCHSEG_PLATFORM_PROMPTNESS_H
#define BENCHSEG_PLATFORM_PROMPTNESS_H

/* Asks for as much of that as the system grants the calling thread, which may be nothing. No other
 * thread is changed. */
void benchseg_thread_wake_promptly(void);

#endif
