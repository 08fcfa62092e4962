/* Reads what a change has touched. Git lists the files, and assets/edits.php splits them. */
#ifndef BENCHSEG_CLI_CHECKOUT_DIFF_H
#define BENCHSEG_CLI_CHECKOUT_DIFF_H

#include "cli/checkout/git.h"
#include "cli/model/edits.h"

/* This gives the edits from a commit to the working tree. `php` is a program, or NULL for the one
 * in PATH. It never fails: if git or PHP does, it prints a notice and gives no edits. */
benchseg_edits benchseg_read_edits(benchseg_repository repository, const char *base_hash,
                                   const char *php);

#endif
