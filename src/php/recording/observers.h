/* Which calls a recording watches: those of PHPUnit and of frameworks that are known by name, and
 * those of the project's own code. */
#ifndef BENCHSEG_PHP_RECORDING_OBSERVERS_H
#define BENCHSEG_PHP_RECORDING_OBSERVERS_H

/* At MINIT, before the observers that count and trace, which then see a call only after these. */
void benchseg_recording_observers_register(void);

/* At MSHUTDOWN. */
void benchseg_recording_observers_release(void);

#endif
