#include "php/recording/spool.h"

#include "php.h"

#include "format/profile_json.h"
#include "format/run_log.h"
#include "format/text/escape.h"
#include "php/warning.h"
#include "platform/system.h"

bool benchseg_is_recording;

/* Only startup changes any of it. */
static struct {
    benchseg_file file;
    int flags;
    benchseg_symbols chosen; /* empty if all are */
} spool;

const char *benchseg_recording_directive(const char *name)
{
    char *value;

    return cfg_get_string(name, &value) == SUCCESS ? value : "";
}

static void read_chosen(const char *path)
{
    FILE *file = *path ? fopen(path, "rb") : NULL;
    benchseg_text name = {0};

    for (int byte; file && (byte = getc(file)) != EOF;) {
        if (byte) {
            benchseg_text_append(&name, &(char){(char)byte}, 1);
        } else {
            benchseg_symbols_intern(&spool.chosen, benchseg_text_string(&name), name.length);
            benchseg_text_truncate(&name, 0);
        }
    }
    if (file) {
        fclose(file);
    }
    benchseg_text_destroy(&name);
}

void benchseg_spool_startup(void)
{
    const char *path = benchseg_recording_directive(BENCHSEG_SPOOL_DIRECTIVE);

    spool.file = *path ? benchseg_file_open_to_append(path) : BENCHSEG_NO_FILE;
    benchseg_is_recording = spool.file != BENCHSEG_NO_FILE;
    if (benchseg_is_recording) {
        spool.flags = (int)strtol(benchseg_recording_directive(BENCHSEG_FLAGS_DIRECTIVE), NULL, 10);
        read_chosen(benchseg_recording_directive(BENCHSEG_CHOSEN_DIRECTIVE));
    } else if (*path) {
        benchseg_warn("this PHP is not recorded, as it cannot write to %s: %s", path,
                      strerror(errno));
    }
}

void benchseg_spool_shutdown(void)
{
    if (benchseg_is_recording) {
        benchseg_file_close(spool.file);
        benchseg_symbols_destroy(&spool.chosen);
    }
    benchseg_is_recording = false;
}

bool benchseg_recording_has(int flag)
{
    return spool.flags & flag;
}

bool benchseg_is_chosen(const char *name)
{
    return spool.chosen.count == 0 ||
           benchseg_symbols_find(&spool.chosen, name, strlen(name)) != BENCHSEG_NO_SYMBOL;
}

static void drop_newline(benchseg_text *line)
{
    benchseg_text_truncate(line, line->length - (line->length > 0));
}

static void add_costs(benchseg_text *line, benchseg_record record)
{
    benchseg_text_add(line, ",\"run\":");
    benchseg_run_log_line(line, record.run, &(benchseg_event_list){0});
    drop_newline(line);
    benchseg_text_add(line, ",\"operations\":[");
    for (size_t row = 0; row < benchseg_operations_rows(record.operations); row++) {
        benchseg_operation operation = benchseg_operations_row(record.operations, row);

        benchseg_text_add(line, row > 0 ? "," : "");
        benchseg_operation_line(line, &operation);
        drop_newline(line);
    }
    benchseg_text_format(line, "],\"observations\":[%s]", record.observations);
}

void benchseg_spool_send(benchseg_record record)
{
    benchseg_text line = {0};
    benchseg_text profile = {0};

    if (record.profile) {
        benchseg_profile_json(&profile, record.profile, (benchseg_profile_origin){0});
    }
    benchseg_text_format(&line, "{\"kind\":%d,\"profile_bytes\":%zu%s,\"name\":", (int)record.kind,
                         profile.length, record.members ? record.members : "");
    benchseg_escape_json(&line, record.name, strlen(record.name));
    if (record.run) {
        add_costs(&line, record);
    }
    benchseg_text_add(&line, "}\n");
    benchseg_text_append(&line, benchseg_text_string(&profile), profile.length);
    if (!line.out_of_memory && !profile.out_of_memory) {
        benchseg_file_append(spool.file, line.bytes, line.length);
    }
    benchseg_text_destroy(&profile);
    benchseg_text_destroy(&line);
}
