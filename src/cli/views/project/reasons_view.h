/* Why a scenario fails, for a reviewer in a hurry: what is wrong, where, and what to do. */
#ifndef BENCHSEG_CLI_VIEWS_PROJECT_REASONS_VIEW_H
#define BENCHSEG_CLI_VIEWS_PROJECT_REASONS_VIEW_H

#include "cli/judging/suite.h"
#include "cli/views/document/document.h"

/* Whether two outcomes that have reasons have them for one cause, which is then told once. */
bool benchseg_share_a_cause(const benchseg_outcome *one, const benchseg_outcome *other);

/* This shows all but the headline of an outcome's first reason. `alike` has the names of the other
 * scenarios that share its cause. */
void benchseg_show_reasons(benchseg_document *document, const benchseg_suite *suite,
                           const benchseg_outcome *outcome, benchseg_list alike);

/* This continues the last paragraph with words such as "src/Post.php:44, `findLatest()`". */
void benchseg_name_edit(benchseg_document *document, const benchseg_edit *edit, uint32_t line);

#endif
