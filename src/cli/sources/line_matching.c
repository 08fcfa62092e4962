/* A compiler copies expressions as they are, and adds words of its own. So if a word occurs as
 * often in both texts, its occurrences belong together in order. Between two such pairs, the same
 * holds again. That is the idea of Bram Cohen's patience diff. */
#include "cli/sources/line_matching.h"

#include <ctype.h>
#include <string.h>

#include "cli/support/fail.h"

enum {
    MAX_DEPTH = 8
};

typedef struct {
    benchseg_symbol spelling;
    bool is_code; /* it has a variable or a class, and so is not a part of the page's text */
    size_t line;
    size_t next; /* in the source, the next word of the range that is spelled the same */
} word;

typedef BENCHSEG_VECTOR(word) words;

typedef struct {
    size_t start, end;
} range;

/* How one spelling occurs in the ranges that are being matched. */
typedef struct {
    size_t in_source, in_compiled;
    size_t first, last; /* in the source */
} tally;

/* Where a compiled line comes from. Its code counts for more than its text. */
typedef struct {
    size_t line;
    bool is_known, is_by_code;
} origin;

typedef struct {
    words source, compiled;
    tally *tallies;  /* by spelling, and zeroed between uses */
    origin *origins; /* by compiled line */
} matching;

static size_t length_of_part(const char *text)
{
    return isalnum((unsigned char)*text) || *text == '_' || *text == '$'          ? 1
           : benchseg_starts_with(text, "->") || benchseg_starts_with(text, "::") ? 2
                                                                                  : 0;
}

/* $post->author->name is one word. */
static words read_words(const char *text, benchseg_symbols *spellings)
{
    words found = {0};

    for (size_t line = 1; *text;) {
        size_t length = 0;

        for (size_t part; (part = length_of_part(text + length));) {
            length += part;
        }
        if (length > 0) {
            word next = {benchseg_symbols_intern(spellings, text, length),
                         *text == '$' || memchr(text, ':', length), line, 0};

            benchseg_need_memory(next.spelling != BENCHSEG_NO_SYMBOL);
            BENCHSEG_APPEND(found, next);
        }
        line += *text == '\n';
        text += length ? length : 1;
    }
    return found;
}

static void note_origin(matching *self, word compiled, size_t line)
{
    origin *known = &self->origins[compiled.line];

    if (!known->is_known || compiled.is_code > known->is_by_code) {
        *known = (origin){line, true, compiled.is_code};
    } else if (compiled.is_code == known->is_by_code && known->line != line) {
        known->line = 0;
    }
}

static void count_words(matching *self, range source, range compiled)
{
    for (size_t i = source.end; i-- > source.start;) {
        tally *same = &self->tallies[self->source.items[i].spelling];

        self->source.items[i].next = same->first;
        same->first = i;
        same->last = same->in_source++ ? same->last : i;
    }
    for (size_t i = compiled.start; i < compiled.end; i++) {
        tally *same = &self->tallies[self->compiled.items[i].spelling];

        same->in_compiled += same->in_source > 0;
    }
}

/* The attributes of a component are copied more than once. */
static void match_copies(matching *self, range compiled)
{
    for (size_t i = compiled.start; i < compiled.end; i++) {
        word copy = self->compiled.items[i];
        tally same = self->tallies[copy.spelling];

        if (copy.is_code && same.in_source > 0) {
            size_t first = self->source.items[same.first].line;
            size_t last = self->source.items[same.last].line;
            size_t known = self->origins[copy.line].line;

            note_origin(self, copy,
                        first == last                     ? first
                        : known == first || known == last ? known
                                                          : 0);
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void match(matching *self, range source, range compiled, int depth)
{
    BENCHSEG_VECTOR(benchseg_line_pair) pairs = {0}; /* of words */

    if (source.start == source.end || compiled.start == compiled.end) {
        return;
    }
    count_words(self, source, compiled);
    for (size_t i = compiled.start, least = source.start; depth < MAX_DEPTH && i < compiled.end;
         i++) {
        tally *same = &self->tallies[self->compiled.items[i].spelling];
        size_t partner = same->first;

        if (same->in_source == 0 || same->in_source != same->in_compiled) {
            continue;
        }
        same->first = self->source.items[partner].next;
        if (partner >= least) {
            BENCHSEG_APPEND(pairs, (benchseg_line_pair){i, partner});
            least = partner + 1;
        }
    }
    if (pairs.count == 0) {
        match_copies(self, compiled);
    }
    for (size_t i = source.start; i < source.end; i++) {
        self->tallies[self->source.items[i].spelling] = (tally){0};
    }
    BENCHSEG_EACH (const benchseg_line_pair, pair, pairs) {
        note_origin(self, self->compiled.items[pair->compiled],
                    self->source.items[pair->source].line);
        match(self, (range){source.start, pair->source}, (range){compiled.start, pair->compiled},
              depth + 1);
        source.start = pair->source + 1;
        compiled.start = pair->compiled + 1;
    }
    if (pairs.count > 0) {
        match(self, source, compiled, depth + 1);
    }
    benchseg_free(pairs.items);
}

void benchseg_match_lines(benchseg_template *template, const char *source, const char *compiled)
{
    benchseg_symbols spellings = {0};
    matching self = {.source = read_words(source, &spellings)};

    self.compiled = read_words(compiled, &spellings);
    size_t lines = self.compiled.count ? self.compiled.items[self.compiled.count - 1].line : 1;

    self.tallies = benchseg_allocate(spellings.count + 1, sizeof *self.tallies);
    self.origins = benchseg_allocate(lines + 1, sizeof *self.origins);
    match(&self, (range){0, self.source.count}, (range){0, self.compiled.count}, 0);
    BENCHSEG_EACH (const benchseg_line_pair, hint, template->lines) {
        if (hint->compiled <= lines && self.origins[hint->compiled].line == 0) {
            self.origins[hint->compiled].line = hint->source;
        }
    }
    template->lines.count = 0;
    for (size_t line = 1; line <= lines; line++) {
        if (line == 1 || self.origins[line].line != self.origins[line - 1].line) {
            BENCHSEG_APPEND(template->lines, (benchseg_line_pair){line, self.origins[line].line});
        }
    }
    benchseg_symbols_destroy(&spellings);
    benchseg_free(self.source.items);
    benchseg_free(self.compiled.items);
    benchseg_free(self.tallies);
    benchseg_free(self.origins);
}
