#include "cli/views/project/annotations.h"

#include <inttypes.h>

#include "cli/support/paths.h"
#include "format/text/escape.h"

typedef struct {
    const char *file; /* from the repository's top, or NULL */
    uint32_t line;
    bool is_error;
    benchseg_list scenarios;
    benchseg_list headlines, details; /* the lines of its message */
} annotation;

typedef BENCHSEG_VECTOR(annotation) annotations;

/* Returns NULL for a file outside the repository. */
static const char *path_from_top(const benchseg_suite *suite, const char *file)
{
    const char *path = suite->top && file && *file ? benchseg_path_from(suite->folder, file) : NULL;

    return path && benchseg_starts_with(path, benchseg_string("%s/", suite->top))
               ? path + strlen(suite->top) + 1
               : NULL;
}

/* Returns NULL too for a file that git ignores, such as one in vendor. */
static const char *paying_file(const benchseg_suite *suite, const benchseg_reason *reason)
{
    const char *file = path_from_top(suite, reason->place.file);

    return file && benchseg_list_has(suite->files, file) ? file : NULL;
}

/* What has no place gets one annotation for each scenario. */
static annotation *annotation_at(annotations *all, const char *file, uint32_t line,
                                 const char *scenario)
{
    BENCHSEG_EACH (annotation, one, *all) {
        if (file ? one->file && strcmp(one->file, file) == 0 && one->line == line
                 : !one->file && benchseg_list_has(one->scenarios, scenario)) {
            benchseg_list_add_once(&one->scenarios, scenario);
            return one;
        }
    }
    BENCHSEG_APPEND(*all,
                    (annotation){file, file ? line : 0,
                                 .scenarios = benchseg_list_copy(BENCHSEG_LIST_OF(scenario))});
    return &all->items[all->count - 1];
}

static void add_reason(annotations *all, const benchseg_suite *suite,
                       const benchseg_outcome *outcome, const benchseg_reason *reason)
{
    const char *name = outcome->scenario->name;
    const benchseg_suspect *suspect = reason->suspects.count > 0 ? reason->suspects.items : NULL;
    const char *edited = suspect ? path_from_top(suite, suspect->file) : NULL;
    const char *paying = paying_file(suite, reason);
    annotation *self = annotation_at(all, edited ? edited : paying,
                                     edited ? suspect->line : reason->place.line, name);
    bool is_accepted = outcome->accepted_by && !benchseg_is_about_a_budget(reason);

    self->is_error |= !is_accepted;
    benchseg_list_add_once(&self->headlines,
                           benchseg_string("%s: %s%s%s", name, reason->text,
                                           is_accepted ? "; accepted by " : "",
                                           is_accepted ? outcome->accepted_by : ""));
    if (reason->operation) {
        benchseg_list_add_once(&self->details, benchseg_gist_of(reason->operation));
    }
    if (edited && paying && reason->place.line > 0 && strcmp(edited, paying) != 0) {
        benchseg_list_add_once(
            &self->details,
            benchseg_string("The cost is paid at %s:%" PRIu32 ".", paying, reason->place.line));
    }
    if (edited && (suspect->effect || suspect->is_guess)) {
        benchseg_list_add_once(&self->details,
                               suspect->effect
                                   ? benchseg_string("This was edited: %s.", suspect->effect)
                                   : "This edit is only a guess at the cause.");
    }
    if (reason->advice && !is_accepted) {
        benchseg_list_add_once(&self->details, reason->advice);
    }
}

/* The runner undoes these escapes. Line breaks have become visible, as they do in a report. */
static const char *as_message(const char *line)
{
    benchseg_text printable = {0};

    benchseg_escape_line(&printable, line, strlen(line));
    return benchseg_replace(benchseg_keep_text(&printable), "%", "%25");
}

static const char *as_property(const char *text)
{
    return benchseg_replace(benchseg_replace(as_message(text), ":", "%3A"), ",", "%2C");
}

static void write_annotation(benchseg_text *out, annotation *self)
{
    benchseg_text_add(out, self->is_error ? "::error " : "::notice ");
    if (self->file) {
        benchseg_text_format(out, "file=%s,", as_property(self->file));
    }
    if (self->line > 0) {
        benchseg_text_format(out, "line=%" PRIu32 ",", self->line);
    }
    benchseg_list_extend(&self->headlines, self->details);
    BENCHSEG_EACH (const char *, line, self->headlines) {
        *line = as_message(*line);
    }
    benchseg_text_format(out, "title=benchseg (%s)::%s\n",
                         as_property(benchseg_list_join(self->scenarios, ", ")),
                         benchseg_list_join(self->headlines, "%0A"));
}

void benchseg_annotations_write(benchseg_text *out, const benchseg_suite *suite)
{
    annotations all = {0};

    BENCHSEG_EACH (const benchseg_outcome, outcome, suite->outcomes) {
        const char *name = outcome->scenario->name;

        if (outcome->error) {
            annotation *self = annotation_at(&all, NULL, 0, name);

            self->is_error = true;
            benchseg_list_add_once(
                &self->headlines,
                benchseg_string("%s was not measured: %s", name, benchseg_gist_of(outcome->error)));
            continue;
        }
        BENCHSEG_EACH (const benchseg_reason, reason, outcome->reasons) {
            add_reason(&all, suite, outcome, reason);
        }
    }
    BENCHSEG_EACH (annotation, one, all) {
        write_annotation(out, one);
    }
}
