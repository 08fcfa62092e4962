#include "cli/checkout/diff.h"

#include <stdlib.h>
#include <string.h>

#include "cli/assets.h"
#include "cli/checkout/migrations.h"
#include "cli/support/fail.h"
#include "cli/support/notice.h"
#include "cli/support/workspace.h"

typedef struct {
    benchseg_repository repository;
    const char *base_hash, *php;
    benchseg_list fields; /* that the script has printed, and that are still to be read */
    benchseg_edits edits;
} reader;

static const char *saved(const char *name, benchseg_text *text)
{
    const char *path = benchseg_workspace_path(name);

    benchseg_write_file(path, text);
    return path;
}

static const char *find_php(const char *given)
{
    return given ? given : benchseg_find_program("php") ? "php" : "php-cgi";
}

/* Without php.ini, nothing is preloaded or prepended. The tokenizer may be built in, or missing. */
static benchseg_list split_files(const reader *self, benchseg_file_changes changes)
{
    benchseg_list blobs = {0};
    benchseg_text list = {0};
    benchseg_text script = {0};
    benchseg_launch launch = {0};

    BENCHSEG_EACH (const benchseg_file_change, change, changes) {
        const char *path = change->paths[*change->paths[1] != '\0'];

        benchseg_text_format(&list, "%s%c%s%c%d%c", change->paths[0], 0, change->paths[1], 0,
                             benchseg_is_path_of_migration(path), 0);
        if (change->blob) {
            benchseg_list_add(&blobs, change->blob);
        }
    }
    const char *list_path = saved("changes", &list);

    benchseg_text_add(&script, (const char *)benchseg_asset_edits_php);
    BENCHSEG_LIST_ADD(&launch.command, find_php(self->php), "-n", "-dextension=tokenizer",
                      "-ddisplay_errors=0", "-dlog_errors=1", "-dshort_open_tag=0",
                      "-dmemory_limit=2G", "-dmax_execution_time=60", "-dzend.enable_gc=0", "-q",
                      saved("edits.php", &script));
    /* With any of the first four, php-cgi would serve a request. */
    BENCHSEG_LIST_ADD(
        &launch.environment, "GATEWAY_INTERFACE", "REQUEST_METHOD", "SERVER_NAME",
        "SERVER_SOFTWARE", benchseg_string("BENCHSEG_TOP=%s", self->repository.top),
        benchseg_string("BENCHSEG_CHANGES=%s", list_path),
        benchseg_string("BENCHSEG_BLOBS=%s", benchseg_git_save_blobs(self->repository.top, blobs)));
    return benchseg_records_in(benchseg_output_of(launch));
}

/* An empty field gives NULL. */
static const char *next_text(reader *self)
{
    if (self->fields.count-- == 0) {
        benchseg_fail("PHP's answer is cut short");
    }
    const char *field = *self->fields.items++;
    return *field ? field : NULL;
}

static uint32_t next_number(reader *self)
{
    const char *field = next_text(self);
    return field ? (uint32_t)strtoul(field, NULL, 10) : 0;
}

static benchseg_line_range next_range(reader *self)
{
    uint32_t first = next_number(self);
    return (benchseg_line_range){first, next_number(self)};
}

static benchseg_edit_kind next_kind(reader *self)
{
    const char *name = next_text(self);
    benchseg_edit_kind kind = 0;

    while (kind < BENCHSEG_EDITED_FILE &&
           (!name || strcmp(name, benchseg_edit_kind_name(kind)) != 0)) {
        kind++;
    }
    return kind;
}

/* `path` is from the top of the repository, and `prefix` is the project's folder there. */
static const char *from_project(const char *prefix, const char *path)
{
    const char *ups = "";

    while (*prefix) {
        size_t length = strcspn(++prefix, "/");

        if (!*ups && strncmp(path, prefix, length) == 0 && path[length] == '/') {
            path += length + 1;
        } else {
            ups = benchseg_string("../%s", ups);
        }
        prefix += length;
    }
    return *ups ? benchseg_string("%s%s", ups, path) : path;
}

static bool is_migration(const benchseg_edit *edit, const char *path)
{
    if (edit->kind == BENCHSEG_EDITED_PACKAGE || edit->kind == BENCHSEG_EDITED_TEMPLATE) {
        return false;
    }
    BENCHSEG_EACH (const benchseg_changed_line, line, edit->lines) {
        if (benchseg_line_migrates(path, line->text)) {
            return true;
        }
    }
    return benchseg_is_path_of_migration(path);
}

static benchseg_edit next_edit(reader *self)
{
    benchseg_edit edit = {.kind = next_kind(self)};
    const char *path = "";

    edit.name = next_text(self);
    edit.is_function = edit.kind == BENCHSEG_EDITED_FUNCTION;
    edit.may_be_inlined = next_number(self);
    for (int side = 0; side < 2; side++) {
        const char *file = next_text(self);

        path = file ? file : path;
        edit.files[side] = file ? from_project(self->repository.prefix, file) : NULL;
        edit.versions[side] = next_text(self);
        edit.ranges[side] = next_range(self);
        for (uint32_t left = next_number(self); left > 0; left--) {
            BENCHSEG_APPEND(edit.holes[side], next_range(self));
        }
    }
    for (uint32_t left = next_number(self); left > 0; left--) {
        benchseg_changed_line line = {.number = next_number(self)};

        line.is_added = next_number(self);
        line.text = next_text(self);
        line.text = line.text ? line.text : "";
        BENCHSEG_APPEND(edit.lines, line);
    }
    /* No profile shows whether other text was read, and what is gone cannot run. */
    edit.may_have_run = edit.kind == BENCHSEG_EDITED_FILE || edit.ranges[1].first == 0;
    edit.name = edit.name ? edit.name : benchseg_edited_file(&edit);
    edit.kind = is_migration(&edit, path) ? BENCHSEG_EDITED_MIGRATION : edit.kind;
    return edit;
}

static void read_edits(void *context)
{
    reader *self = context;
    benchseg_file_changes changes = benchseg_git_changes(self->repository.top, self->base_hash);

    self->fields = changes.count > 0 ? split_files(self, changes) : (benchseg_list){0};
    while (self->fields.count > 0) {
        benchseg_edit edit = next_edit(self);
        BENCHSEG_APPEND(self->edits, edit);
    }
}

benchseg_edits benchseg_read_edits(benchseg_repository repository, const char *base_hash,
                                   const char *php)
{
    reader self = {.repository = repository, .base_hash = base_hash, .php = php};
    const char *failure = benchseg_attempt(read_edits, &self);

    if (failure) {
        benchseg_notice("the report names no edits, as they could not be read: %s",
                        benchseg_gist_of(failure));
    }
    return failure ? (benchseg_edits){0} : self.edits;
}
