#include "core/operations/sql_shape.h"

#include <string.h>

enum {
    ROOM = 1 << 14, /* what comes after a shape has grown this long is not read */
    MAX_DEPTH = 32,
    KEPT_START = 300, /* the end has the tables and the conditions, and says more */
    KEPT_END = BENCHSEG_MAX_SHAPE_BYTES - KEPT_START - sizeof " ... ... ",
    LONGEST_PREFIX = 10, /* of a string, as in _utf8mb4'text' */
};

/* Something in parentheses, by its place in the shape. */
typedef struct {
    size_t start;
    bool is_list;                        /* of IN, where one value stands for all */
    size_t previous_start, previous_end; /* of the last group inside it that has ended */
} group;

/* One way to read a statement, and the shape that it gives. */
typedef struct {
    const char *at, *end;
    benchseg_sql_dialect dialect;
    bool has_escapes; /* a backslash in a string takes the next character with it */

    bool needs_space;
    bool is_cut;             /* the shape had no room for the rest */
    bool is_broken;          /* the quotes do not pair up */
    bool met_escaped_quote;  /* so the other reading may differ */
    size_t first_string_end; /* in the shape, or 0 */
    size_t depth;
    group groups[MAX_DEPTH];
    size_t length;
    char shape[ROOM];
} reading;

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Letters, digits, "_", "$" and all that is not ASCII. Most of a statement passes through here. */
static bool is_in_word(char byte)
{
    static const char ascii[] = "                                    $           0123456789      "
                                " ABCDEFGHIJKLMNOPQRSTUVWXYZ    _ abcdefghijklmnopqrstuvwxyz     ";
    unsigned char code = (unsigned char)byte;

    return code >= 0x80 || ascii[code] != ' ';
}

static bool is_blank(char byte)
{
    return (unsigned char)byte <= ' ' || byte == 0x7f;
}

static bool is_among(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static char peek(const reading *self, const char *place)
{
    return (char)(place < self->end ? *place : '\0');
}

static const char *skip_while(const reading *self, const char *place, bool (*holds)(char))
{
    while (place < self->end && holds(*place)) {
        place++;
    }
    return place;
}

/* `keyword` is in lower case. */
static bool spells(const char *text, const char *keyword)
{
    for (; *keyword; text++, keyword++) {
        if ((*text | 0x20) != *keyword) {
            return false;
        }
    }
    return true;
}

static char last_byte(const reading *self)
{
    return (char)(self->length ? self->shape[self->length - 1] : '\0');
}

static bool follows(const reading *self, const char *keyword)
{
    size_t start = self->length - strlen(keyword);

    return self->length >= strlen(keyword) && spells(self->shape + start, keyword) &&
           (start == 0 || !is_in_word(self->shape[start - 1]));
}

static void emit(reading *self, const char *bytes, size_t length)
{
    if (self->length + length + 1 > ROOM) {
        self->at = self->end;
        self->is_cut = true;
        return;
    }
    if (self->needs_space && self->length > 0 && last_byte(self) != '(') {
        self->shape[self->length++] = ' ';
    }
    self->needs_space = false;
    memcpy(self->shape + self->length, bytes, length);
    self->length += length;
}

static void copy_up_to(reading *self, const char *end)
{
    const char *start = self->at;

    self->at = end;
    emit(self, start, (size_t)(end - start));
}

static group *open_group(reading *self)
{
    return &self->groups[self->depth < MAX_DEPTH ? self->depth : MAX_DEPTH - 1];
}

static void mask_up_to(reading *self, const char *end)
{
    self->at = end;
    if (open_group(self)->is_list && last_byte(self) == ',' &&
        self->shape[self->length - 2] == '?') {
        self->length--;
    } else {
        emit(self, "?", 1);
    }
}

/* Returns the place after the closing quote. A quote that is doubled closes nothing. */
static const char *end_of_quoted(reading *self, const char *opening, bool has_escapes)
{
    char quote = (char)(*opening == '[' ? ']' : *opening);

    for (const char *place = opening + 1; place < self->end; place++) {
        if (*place == '\\') {
            self->met_escaped_quote |= peek(self, place + 1) == quote;
            place += has_escapes && place + 1 < self->end;
        } else if (*place == quote && peek(self, place + 1) == quote) {
            place++;
        } else if (*place == quote) {
            return place + 1;
        }
    }
    self->is_broken = true;
    return self->end;
}

static void mask_string(reading *self, const char *end)
{
    self->is_broken |= is_in_word(peek(self, end));
    mask_up_to(self, end);
    self->first_string_end = self->first_string_end ? self->first_string_end : self->length;
}

static void read_quoted_name(reading *self, const char *end)
{
    size_t start = self->length;

    if (self->is_broken) {
        mask_string(self, end);
        return;
    }
    copy_up_to(self, end);
    for (size_t i = start; i < self->length; i++) {
        self->shape[i] = (char)(is_blank(self->shape[i]) ? ' ' : self->shape[i]);
    }
}

/* Nobody compares a value with a value. */
static bool is_compared_with_a_value(const reading *self, const char *end)
{
    const char *sign = skip_while(self, end, is_blank);
    const char *place = sign;

    if (self->end - place > 2 && spells(place, "in")) {
        place = skip_while(self, place + 2, is_blank);
        place += peek(self, place) == '(';
    }
    while (is_among(peek(self, place), "=<>!")) {
        place++;
    }
    return place > sign && is_among(peek(self, skip_while(self, place, is_blank)), "?:'0123456789");
}

/* In TRIM(a FROM b) or IS DISTINCT FROM b, a value follows. */
static bool expects_a_table(reading *self)
{
    if (follows(self, "from")) {
        return !follows(self, "distinct from") &&
               (self->depth == 0 || spells(self->shape + open_group(self)->start, "(select"));
    }
    return follows(self, "join") || follows(self, "into") || follows(self, "update") ||
           follows(self, "table");
}

/* MySQL reads "text" as a name or as a string, depending on its settings. SQLite reads it as a name
 * if there is such a column, and as a string if there is not. */
static bool is_name(reading *self, const char *end)
{
    bool is_one_word = skip_while(self, self->at + 1, is_in_word) == end - 1;

    if (self->dialect == BENCHSEG_POSTGRESQL || last_byte(self) == '.' || peek(self, end) == '.' ||
        expects_a_table(self) || follows(self, "as")) {
        return true;
    }
    return self->dialect != BENCHSEG_MYSQL && is_one_word &&
           (follows(self, "order by") || follows(self, "group by") ||
            is_compared_with_a_value(self, end));
}

static void read_double_quoted(reading *self)
{
    const char *end = end_of_quoted(self, self->at, self->has_escapes);

    (is_name(self, end) ? read_quoted_name : mask_string)(self, end);
}

static bool is_constant(const reading *self, size_t length)
{
    return length == 4 ? spells(self->at, "true") || (spells(self->at, "null") &&
                                                      !follows(self, "is") && !follows(self, "not"))
                       : length == 5 && spells(self->at, "false");
}

static void read_word(reading *self)
{
    const char *end = skip_while(self, self->at, is_in_word);
    size_t length = (size_t)(end - self->at);

    if (peek(self, end) == '\'' &&
        (length == 1 || (*self->at == '_' && length <= LONGEST_PREFIX))) {
        mask_string(self, end_of_quoted(self, end, self->has_escapes || spells(self->at, "e")));
    } else if (is_constant(self, length)) {
        mask_up_to(self, end);
    } else {
        copy_up_to(self, end);
    }
}

/* A sign is part of the number, unless something stands before it to add the number to. */
static void drop_sign(reading *self)
{
    if (self->needs_space || self->length < 3 || !is_among(last_byte(self), "-+")) {
        return;
    }
    bool has_space = self->shape[self->length - 2] == ' ';
    if (is_among(self->shape[self->length - 2 - has_space], "=<>(,*/+-")) {
        self->length -= 1 + has_space;
        self->needs_space = has_space;
    }
}

static void read_number(reading *self)
{
    const char *end = self->at + 1;

    while (is_in_word(peek(self, end)) || peek(self, end) == '.' ||
           (is_among(peek(self, end), "-+") && spells(end - 1, "e"))) {
        end++;
    }
    drop_sign(self);
    mask_up_to(self, end);
}

/* $1 and $name are parameters. $$text$$ and $tag$text$tag$ are PostgreSQL's strings. */
static void read_dollar(reading *self)
{
    const char *word_end = skip_while(self, self->at, is_in_word);
    const char *second = memchr(self->at + 1, '$', (size_t)(word_end - self->at - 1));

    if (!second || self->dialect == BENCHSEG_MYSQL) {
        mask_up_to(self, word_end);
        return;
    }
    ptrdiff_t length = second + 1 - self->at;
    const char *closing = second + 1;

    while (self->end - closing >= length &&
           (*closing != '$' || memcmp(closing, self->at, (size_t)length) != 0)) {
        closing++;
    }
    self->is_broken |= self->end - closing < length;
    mask_string(self, self->end - closing < length ? self->end : closing + length);
}

static void skip_line(reading *self)
{
    while (self->at < self->end && *self->at != '\n' &&
           (*self->at != '\r' || self->dialect != BENCHSEG_POSTGRESQL)) {
        self->at++;
    }
    self->needs_space = true;
}

static void skip_block_comment(reading *self)
{
    size_t depth = 1;

    for (self->at += 2; depth > 0 && self->at < self->end; self->at++) {
        if (*self->at == '*' && peek(self, self->at + 1) == '/') {
            depth--;
            self->at++;
        } else if (*self->at == '/' && peek(self, self->at + 1) == '*' &&
                   self->dialect == BENCHSEG_POSTGRESQL) {
            depth++;
            self->at++;
        }
    }
    self->needs_space = true;
}

static void begin_group(reading *self)
{
    bool is_list = follows(self, "in") || follows(self, "array");

    copy_up_to(self, self->at + 1);
    self->depth++;
    *open_group(self) = (group){.start = self->length - 1, .is_list = is_list};
}

/* A group that repeats the one before it, as the rows of VALUES do, is dropped. */
static void end_group(reading *self)
{
    size_t start = open_group(self)->start;

    self->needs_space = false;
    copy_up_to(self, self->at + 1);
    if (self->depth == 0 || self->depth-- >= MAX_DEPTH - 1) {
        return;
    }
    group *outer = open_group(self);
    size_t length = self->length - start;

    if (length == outer->previous_end - outer->previous_start &&
        start - outer->previous_end <= strlen(", ") && self->shape[outer->previous_end] == ',' &&
        memcmp(self->shape + outer->previous_start, self->shape + start, length) == 0) {
        self->length = outer->previous_end;
    } else {
        outer->previous_start = start;
        outer->previous_end = self->length;
    }
}

/* Returns false for a sign that means nothing special here. */
static bool read_comment_or_parameter(reading *self)
{
    bool is_mysql = self->dialect == BENCHSEG_MYSQL;
    char first = *self->at;
    char second = peek(self, self->at + 1);
    char third = (char)(second ? peek(self, self->at + 2) : '\0');

    if ((first == '#' && is_mysql) ||
        (first == '-' && second == '-' && (!is_mysql || is_blank(third)))) {
        skip_line(self);
    } else if (first == '/' && second == '*' && !(is_mysql && third == '!')) {
        skip_block_comment(self); /* MySQL runs what stands in a comment that starts with "!" */
    } else if (first == '?' || (first == ':' && is_in_word(second) && last_byte(self) != ':')) {
        mask_up_to(self, skip_while(self, self->at + 1, is_in_word));
    } else if (first == '.' && is_digit(second)) {
        read_number(self);
    } else {
        return false;
    }
    return true;
}

static void read_sign(reading *self)
{
    char sign = *self->at;

    if (sign == '\'') {
        mask_string(self, end_of_quoted(self, self->at, self->has_escapes));
    } else if (sign == '"') {
        read_double_quoted(self);
    } else if ((sign == '`' && self->dialect != BENCHSEG_POSTGRESQL) ||
               (sign == '[' && self->dialect == BENCHSEG_SQLITE)) {
        read_quoted_name(self, end_of_quoted(self, self->at, false));
    } else if (sign == '(' || sign == '[') {
        begin_group(self);
    } else if (sign == ')' || sign == ']') {
        end_group(self);
    } else if (!read_comment_or_parameter(self)) {
        self->needs_space &= sign != ',';
        copy_up_to(self, self->at + 1);
    }
}

static void read_statement(reading *self, const char *sql, size_t length,
                           benchseg_sql_dialect dialect, bool has_escapes)
{
    /* Setting each member spares the time of zeroing the shape. */
    self->at = sql;
    self->end = sql + length;
    self->dialect = dialect;
    self->has_escapes = has_escapes;
    self->needs_space = self->is_cut = self->is_broken = self->met_escaped_quote = false;
    self->first_string_end = self->depth = self->length = 0;
    self->groups[0] = (group){0};

    while (self->at < self->end && !self->is_broken) {
        if (is_blank(*self->at)) {
            self->at++;
            self->needs_space = true;
        } else if (is_digit(*self->at)) {
            read_number(self);
        } else if (*self->at == '$') {
            read_dollar(self);
        } else if (is_in_word(*self->at)) {
            read_word(self);
        } else {
            read_sign(self);
        }
    }
    while (last_byte(self) == ';' || last_byte(self) == ' ') {
        self->length--;
    }
}

static void write_shape(benchseg_text *out, const reading *self)
{
    benchseg_text_abridge(out, self->shape, self->length, KEPT_START, KEPT_END);
    benchseg_text_add(out, self->is_cut ? " ..." : "");
}

/* Nothing after the first string can be told from the inside of one. */
static void write_certain_start(benchseg_text *out, const reading *self)
{
    size_t length = self->first_string_end < self->length ? self->first_string_end : self->length;

    benchseg_text_abridge(out, self->shape, length, KEPT_START, KEPT_END);
    benchseg_text_add(out, length ? " ..." : "...");
}

/* Whether \' ends a string depends on the server's settings, which a client does not see. So a
 * statement with one is read both ways. Nearly always, only one of them pairs all the quotes. */
static void write_either_reading(benchseg_text *out, const reading *usual, const char *sql)
{
    reading other;

    read_statement(&other, sql, (size_t)(usual->end - sql), usual->dialect, !usual->has_escapes);
    const reading *sound = usual->is_broken ? &other : usual;
    bool agree = usual->length == other.length && !memcmp(usual->shape, other.shape, other.length);

    if (!sound->is_broken && (usual->is_broken || other.is_broken || agree)) {
        write_shape(out, sound);
    } else {
        write_certain_start(out, usual);
    }
}

void benchseg_sql_shape(benchseg_text *out, const char *sql, size_t length,
                        benchseg_sql_dialect dialect)
{
    reading usual;

    read_statement(&usual, sql, length, dialect, dialect == BENCHSEG_MYSQL);
    if (usual.met_escaped_quote) {
        write_either_reading(out, &usual, sql);
    } else if (usual.is_broken) {
        write_certain_start(out, &usual);
    } else {
        write_shape(out, &usual);
    }
}
