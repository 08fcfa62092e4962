#include "php/profiling/profile_ledger.h"

#include <errno.h>

#include "core/util/text.h"
#include "platform/locked_file.h"

#define LEDGER_NAME ".benchseg-ledger"
#define MARK 0x62736c6467720001U

enum {
    LEAST_ADDITIONS = 100,
    MAX_ENTRIES = 1 << 25, /* their offsets fit the narrowest long */
};

static bool is_sound(const benchseg_ledger_header *header)
{
    return header->mark == MARK && header->first >= 0 && header->first < MAX_ENTRIES &&
           header->files >= 0 && header->files < MAX_ENTRIES - header->first &&
           header->bytes >= 0 && header->bytes < INT64_MAX / 2 && header->additions_left > 0;
}

static long offset_of(int64_t place)
{
    return (long)(sizeof(benchseg_ledger_header) + (size_t)place * sizeof(benchseg_ledger_entry));
}

static bool seek_entry(const benchseg_ledger *ledger, int64_t place)
{
    return fseek(ledger->file, offset_of(place), SEEK_SET) == 0;
}

/* False unless it is sound, and the file has all the entries that it promises. */
static bool read_header(benchseg_ledger *ledger)
{
    benchseg_ledger_header *header = &ledger->header;

    return fread(header, sizeof *header, 1, ledger->file) == 1 && is_sound(header) &&
           fseek(ledger->file, 0, SEEK_END) == 0 &&
           ftell(ledger->file) >= offset_of(header->first + header->files);
}

static bool write_header(const benchseg_ledger *ledger, benchseg_ledger_header header)
{
    return fseek(ledger->file, 0, SEEK_SET) == 0 &&
           fwrite(&header, sizeof header, 1, ledger->file) == 1;
}

int benchseg_ledger_open(benchseg_ledger *ledger, const char *folder, bool creates)
{
    benchseg_text path = {0};

    *ledger = (benchseg_ledger){.is_stale = true};
    benchseg_text_format(&path, "%s/" LEDGER_NAME, folder);
    errno = ENOMEM;
    FILE *file = path.out_of_memory ? NULL : benchseg_locked_file_open(path.bytes, folder, creates);
    int error = file ? 0 : errno;

    benchseg_text_destroy(&path);
    if (file) {
        setvbuf(file, NULL, _IONBF, 0); /* a write must fail at once, or not at all */
        ledger->file = file;
        ledger->is_stale = !read_header(ledger);
        /* If this writer is killed halfway, the next one finds the ledger stale. */
        ledger->is_stale |= !write_header(ledger, (benchseg_ledger_header){0});
    }
    return error;
}

void benchseg_ledger_close(benchseg_ledger *ledger)
{
    if (!ledger->file) {
        return;
    }
    if (!ledger->is_stale) {
        write_header(ledger, ledger->header);
    }
    benchseg_locked_file_close(ledger->file);
    ledger->file = NULL;
}

void benchseg_ledger_add(benchseg_ledger *ledger, benchseg_ledger_entry entry)
{
    benchseg_ledger_header *header = &ledger->header;

    ledger->is_stale = ledger->is_stale || !seek_entry(ledger, header->first + header->files) ||
                       fwrite(&entry, sizeof entry, 1, ledger->file) != 1;
    if (!ledger->is_stale) {
        header->files++;
        header->bytes += entry.bytes;
        header->additions_left--;
    }
}

bool benchseg_ledger_take_oldest(benchseg_ledger *ledger, benchseg_ledger_entry *entry)
{
    benchseg_ledger_header *header = &ledger->header;

    ledger->is_stale = ledger->is_stale || header->files == 0 ||
                       !seek_entry(ledger, header->first) ||
                       fread(entry, sizeof *entry, 1, ledger->file) != 1 || entry->bytes < 0 ||
                       entry->bytes > header->bytes;
    if (!ledger->is_stale) {
        header->first++;
        header->files--;
        header->bytes -= entry->bytes;
    }
    return !ledger->is_stale;
}

void benchseg_ledger_rewrite(benchseg_ledger *ledger, const benchseg_ledger_entry *entries,
                             size_t count)
{
    ledger->header = (benchseg_ledger_header){
        .mark = MARK, .files = (int64_t)count, .additions_left = (int64_t)count + LEAST_ADDITIONS};
    for (size_t i = 0; i < count; i++) {
        ledger->header.bytes += entries[i].bytes;
    }
    ledger->is_stale =
        !seek_entry(ledger, 0) ||
        (count > 0 && fwrite(entries, sizeof *entries, count, ledger->file) != count);
}
