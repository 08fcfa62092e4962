/* How the command has the extension guard a request in a checkout. These environment variables are
 * read at startup, and are then removed. A list has a line for each item, and paths have no links.
 * A PHP that is recorded gets directives of the same names instead.
 *
 * This is no public interface: the command insists on an extension of its own version. */
#ifndef BENCHSEG_FORMAT_GUARD_PROTOCOL_H
#define BENCHSEG_FORMAT_GUARD_PROTOCOL_H

/* The paths that a request may write to, and globs for the databases that it may change.
 * Without this variable nothing is guarded. */
#define BENCHSEG_WRITABLE_VARIABLE "BENCHSEG_GUARD_WRITABLE"

/* The folders that it may not even read from, but for any writable path inside them. */
#define BENCHSEG_FOREIGN_VARIABLE "BENCHSEG_GUARD_FOREIGN"

/* A file that gets a line, such as "mysql://localhost/shop", for each database on a server that a
 * process tries to connect to. */
#define BENCHSEG_DATABASE_LOG_VARIABLE "BENCHSEG_GUARD_DATABASE_LOG"

#endif
