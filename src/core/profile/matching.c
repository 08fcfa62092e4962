#include "core/profile/matching.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/array.h"
#include "core/util/text.h"

enum {
    BEFORE,
    AFTER,
    MAX_COMPARED_PARTS = 24, /* of a path, from its end */
    MAX_LOOK_AHEAD = 32,     /* among the closures of a file */
    LEAST_HASH_DIGITS = 8,
};

typedef struct {
    uint32_t function;
    uint32_t kind; /* its name without any place in it, and then that together with its file */
    benchseg_symbol path;
    int64_t line;
    int64_t cost;          /* 0 if it is not known */
    uint32_t next_of_kind; /* by line */
    uint32_t left_of_kind; /* from this one on */
    bool is_anonymous;
    bool is_paired;
} entry;

typedef struct {
    entry *entries;
    size_t count;
    benchseg_symbols paths;
    uint32_t *partner_paths;
    uint32_t *first_of_kind;
} side;

typedef struct {
    side sides[2];
    benchseg_symbols families;
    bool out_of_memory;
} matcher;

static uint32_t *unset_numbers(matcher *self, size_t count)
{
    uint32_t *numbers = malloc((count + 1) * sizeof *numbers);
    self->out_of_memory |= !numbers;
    return numbers ? memset(numbers, 0xff, (count + 1) * sizeof *numbers) : NULL;
}

static benchseg_symbol intern(matcher *self, benchseg_symbols *symbols, const char *bytes,
                              size_t length)
{
    benchseg_symbol symbol = benchseg_symbols_intern(symbols, bytes, length);
    self->out_of_memory |= symbol == BENCHSEG_NO_SYMBOL;
    return symbol;
}

/* "{closure:FILE:LINE}", "{file:FILE}" and "class@anonymous:FILE:LINE::method" hold a place. */
static void describe(matcher *self, side *own, const benchseg_functions *functions, uint32_t index)
{
    static const char *const forms[] = {"{closure:", "{file:", "class@anonymous:"};
    const benchseg_function *function = &functions->items[index];
    const char *name = benchseg_function_name(functions, index)->bytes;
    const char *path = benchseg_symbol_text(functions, function->file);
    const char *path_end = path + strlen(path);
    const char *ending = name;
    benchseg_text family = {0};
    int64_t line = function->line;

    for (size_t i = 0; i < BENCHSEG_COUNT_OF(forms); i++) {
        if (strncmp(name, forms[i], strlen(forms[i])) == 0) {
            benchseg_text_add(&family, forms[i]);
            path = name + family.length;
            ending = *name == '{' ? strrchr(path, '}') : strstr(path, "::");
            path_end = ending = ending ? ending : path + strlen(path);
            while (path_end > path && path_end[-1] >= '0' && path_end[-1] <= '9') {
                path_end--;
            }
            line = path_end < ending ? (uint32_t)strtoul(path_end, NULL, 10) : 0;
            path_end -= path_end > path && path_end[-1] == ':';
        }
    }
    benchseg_text_add(&family, ending);
    own->entries[index] = (entry){
        .function = index,
        .kind = intern(self, &self->families, benchseg_text_string(&family), family.length),
        .path = intern(self, &own->paths, path, (size_t)(path_end - path)),
        .line = line,
        .is_anonymous = ending != name,
    };
    self->out_of_memory |= family.out_of_memory;
    benchseg_text_destroy(&family);
}

static const char *last_parts(const benchseg_name *path, size_t parts)
{
    const char *start = path->bytes + path->length;
    while (start > path->bytes && (parts -= start[-1] == '/') > 0) {
        start--;
    }
    return start;
}

/* Pairs the paths that are still single, and the same in their last `parts` parts. */
static void pair_paths_by_ending(matcher *self, size_t parts)
{
    side *sides = self->sides;
    benchseg_symbols endings = {0};
    uint32_t *waiting = unset_numbers(self, sides[BEFORE].paths.count + sides[AFTER].paths.count);

    for (int which = BEFORE; which <= AFTER; which++) {
        for (uint32_t path = 0; !self->out_of_memory && path < sides[which].paths.count; path++) {
            const char *text = last_parts(&sides[which].paths.names[path], parts);
            uint32_t ending = intern(self, &endings, text, strlen(text));
            if (self->out_of_memory || sides[which].partner_paths[path] != BENCHSEG_NONE) {
                continue;
            }
            if (which == BEFORE) {
                waiting[ending] = path;
            } else if (waiting[ending] != BENCHSEG_NONE) {
                sides[BEFORE].partner_paths[waiting[ending]] = path;
                sides[AFTER].partner_paths[path] = waiting[ending];
                waiting[ending] = BENCHSEG_NONE;
            }
        }
    }
    benchseg_symbols_destroy(&endings);
    free(waiting);
}

static uint32_t only_single_path(const side *own)
{
    uint32_t found = BENCHSEG_NONE;
    size_t count = 0;
    for (uint32_t path = 0; path < own->paths.count; path++) {
        if (own->partner_paths[path] == BENCHSEG_NONE && own->paths.names[path].length > 0) {
            found = path;
            count++;
        }
    }
    return count == 1 ? found : BENCHSEG_NONE;
}

/* A file that was renamed still has its functions, and its closures should go with them. */
static void pair_paths_by_function(matcher *self)
{
    side *sides = self->sides;
    uint32_t *waiting = unset_numbers(self, self->families.count); /* a path, by name */

    for (int which = BEFORE; which <= AFTER && waiting; which++) {
        for (entry *item = sides[which].entries; item < sides[which].entries + sides[which].count;
             item++) {
            uint32_t other = waiting[item->kind];

            if (item->is_anonymous || sides[which].partner_paths[item->path] != BENCHSEG_NONE) {
                continue;
            }
            if (which == BEFORE) {
                waiting[item->kind] = item->path;
            } else if (other != BENCHSEG_NONE &&
                       sides[BEFORE].partner_paths[other] == BENCHSEG_NONE) {
                sides[BEFORE].partner_paths[other] = item->path;
                sides[AFTER].partner_paths[item->path] = other;
            }
        }
    }
    free(waiting);
}

static void pair_paths(matcher *self)
{
    for (size_t parts = MAX_COMPARED_PARTS; parts > 0; parts--) {
        pair_paths_by_ending(self, parts);
    }
    pair_paths_by_function(self);
    /* As when old.php is compared with new.php. */
    uint32_t before = only_single_path(&self->sides[BEFORE]);
    if (before != BENCHSEG_NONE) {
        self->sides[BEFORE].partner_paths[before] = only_single_path(&self->sides[AFTER]);
    }
}

static int by_place(const void *left, const void *right)
{
    const entry *a = left;
    const entry *b = right;
    if (a->path != b->path) {
        return a->path < b->path ? -1 : 1;
    }
    return a->line != b->line ? (a->line < b->line ? -1 : 1)
                              : (a->function > b->function) - (a->function < b->function);
}

static void list_by_kind(matcher *self)
{
    benchseg_pair_map kinds = {0};

    for (int which = BEFORE; which <= AFTER; which++) {
        side *own = &self->sides[which];
        qsort(own->entries, own->count, sizeof *own->entries, by_place);
        for (uint32_t i = (uint32_t)own->count; i-- > 0 && !self->out_of_memory;) {
            entry *item = &own->entries[i];
            uint32_t path = which == BEFORE ? own->partner_paths[item->path] : item->path;

            item->kind = benchseg_pair_map_intern(&kinds, item->kind, path, (uint32_t)kinds.count);
            self->out_of_memory |= item->kind == BENCHSEG_NONE;
            if (!self->out_of_memory) {
                uint32_t next = item->next_of_kind = own->first_of_kind[item->kind];
                item->left_of_kind =
                    1 + (next == BENCHSEG_NONE ? 0 : own->entries[next].left_of_kind);
                own->first_of_kind[item->kind] = i;
            }
        }
    }
    benchseg_pair_map_destroy(&kinds);
}

static bool cost_alike(const entry *item, const entry *other)
{
    return item->cost > 0 && llabs(item->cost - other->cost) <= item->cost / 100;
}

/* The side with more of a kind left passes one over, if a later one costs what the other's does, or
 * else if its next one lies nearer to the other's. */
static bool passes_over(const side *own, const entry *item, const entry *other, int64_t shift)
{
    if (item->left_of_kind <= other->left_of_kind) {
        return false;
    }
    const entry *next = &own->entries[item->next_of_kind];
    const entry *later = item;
    bool later_is_alike = false;

    for (int i = 0; i < MAX_LOOK_AHEAD && later->left_of_kind > other->left_of_kind; i++) {
        later = &own->entries[later->next_of_kind];
        later_is_alike |= cost_alike(later, other);
    }
    if (later_is_alike != cost_alike(item, other)) {
        return later_is_alike;
    }
    return llabs(next->line + shift - other->line) < llabs(item->line + shift - other->line);
}

static void pair_in_order(matcher *self, uint32_t *partners)
{
    side *before = &self->sides[BEFORE];
    side *after = &self->sides[AFTER];
    int64_t shift = 0; /* by how many lines the last function above has moved */

    for (entry *item = before->entries; item < before->entries + before->count; item++) {
        uint32_t *first = &after->first_of_kind[item->kind];

        shift = item > before->entries && item[-1].path == item->path ? shift : 0;
        while (*first != BENCHSEG_NONE &&
               passes_over(after, &after->entries[*first], item, -shift)) {
            *first = after->entries[*first].next_of_kind;
        }
        if (*first != BENCHSEG_NONE && !passes_over(before, item, &after->entries[*first], shift)) {
            entry *partner = &after->entries[*first];
            partners[item->function] = partner->function;
            partner->is_paired = true;
            shift = partner->line - item->line;
            *first = partner->next_of_kind;
        }
    }
}

static bool is_hash(const char *digits, size_t length)
{
    return length >= LEAST_HASH_DIGITS && strcspn(digits, "0123456789") < length;
}

/* The address of code without a symbol is no hash: it is all that tells such functions apart. */
static benchseg_symbol intern_name(matcher *self, benchseg_symbols *names,
                                   const benchseg_name *name, bool without_hashes)
{
    if (!without_hashes || strncmp(name->bytes, "0x", 2) == 0) {
        return intern(self, names, name->bytes, name->length);
    }
    benchseg_text text = {0};

    for (const char *rest = name->bytes; *rest;) {
        size_t digits = strspn(rest, "0123456789abcdefABCDEF");

        benchseg_text_append(&text, is_hash(rest, digits) ? "*" : rest,
                             digits && !is_hash(rest, digits) ? digits : 1);
        rest += digits ? digits : 1;
    }
    benchseg_symbol symbol = intern(self, names, benchseg_text_string(&text), text.length);
    self->out_of_memory |= text.out_of_memory;
    benchseg_text_destroy(&text);
    return symbol;
}

/* What is left may have moved to another file, or have another hash in its name. */
static void pair_by_name(matcher *self, const benchseg_functions *before,
                         const benchseg_functions *after, uint32_t *partners, bool without_hashes)
{
    side *own = &self->sides[AFTER];
    benchseg_symbols names = {0};
    uint32_t *first = unset_numbers(self, before->count + after->count); /* entry, by name */

    for (uint32_t i = (uint32_t)own->count; i-- > 0 && !self->out_of_memory;) {
        entry *item = &own->entries[i];
        benchseg_symbol name =
            item->is_paired
                ? BENCHSEG_NO_SYMBOL
                : intern_name(self, &names, benchseg_function_name(after, item->function),
                              without_hashes);
        if (name != BENCHSEG_NO_SYMBOL) {
            item->next_of_kind = first[name];
            first[name] = i;
        }
    }
    for (size_t i = 0; i < before->count && !self->out_of_memory; i++) {
        uint32_t function = self->sides[BEFORE].entries[i].function;
        benchseg_symbol name =
            partners[function] != BENCHSEG_NONE
                ? BENCHSEG_NO_SYMBOL
                : intern_name(self, &names, benchseg_function_name(before, function),
                              without_hashes);

        if (name != BENCHSEG_NO_SYMBOL && first[name] != BENCHSEG_NONE) {
            entry *partner = &own->entries[first[name]];

            partners[function] = partner->function;
            partner->is_paired = true;
            first[name] = partner->next_of_kind;
        }
    }
    benchseg_symbols_destroy(&names);
    free(first);
}

static void prepare_side(matcher *self, side *own, const benchseg_functions *functions,
                         const benchseg_costs *costs, size_t most_kinds)
{
    own->count = functions->count;
    own->entries = calloc(own->count + 1, sizeof *own->entries);
    self->out_of_memory |= !own->entries;
    for (uint32_t i = 0; !self->out_of_memory && i < own->count; i++) {
        describe(self, own, functions, i);
        own->entries[i].cost = costs ? *benchseg_costs_row(costs, i) : 0;
    }
    own->partner_paths = unset_numbers(self, own->paths.count);
    own->first_of_kind = unset_numbers(self, most_kinds);
}

uint32_t *benchseg_match_functions(const benchseg_functions *before,
                                   const benchseg_functions *after,
                                   const benchseg_costs *const *costs)
{
    matcher self = {0};
    uint32_t *partners = unset_numbers(&self, before->count);

    prepare_side(&self, &self.sides[BEFORE], before, costs ? costs[BEFORE] : NULL,
                 before->count + after->count);
    prepare_side(&self, &self.sides[AFTER], after, costs ? costs[AFTER] : NULL,
                 before->count + after->count);
    if (!self.out_of_memory) {
        pair_paths(&self);
        list_by_kind(&self);
    }
    if (!self.out_of_memory) {
        pair_in_order(&self, partners);
        pair_by_name(&self, before, after, partners, false);
        pair_by_name(&self, before, after, partners, true);
    }
    for (side *own = self.sides; own <= &self.sides[AFTER]; own++) {
        free(own->entries);
        free(own->partner_paths);
        free(own->first_of_kind);
        benchseg_symbols_destroy(&own->paths);
    }
    benchseg_symbols_destroy(&self.families);
    if (self.out_of_memory) {
        free(partners);
        return NULL;
    }
    return partners;
}
