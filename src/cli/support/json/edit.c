#include "cli/support/json/edit.h"

#include <yajl/yajl_parse.h>

#include "cli/support/fail.h"

#define BLANKS " \t\r\n\v\f"

/* The pointers are into the text. */
typedef struct {
    const char *key;
    const char *lead;  /* a copy of the blanks before the key */
    const char *colon; /* a copy of what is between the key and the value */
    const char *start, *end;
} member;

typedef struct {
    const char *start;
    const char *end; /* of the last token so far, and finally of the object */
    BENCHSEG_VECTOR(member) members;
    yajl_handle parser;
    size_t depth;
} outline;

/* YAJL tells where a token ends. Only blanks and a separator come before the next. */
static int on_token(void *context)
{
    outline *self = context;

    self->end = self->start + yajl_get_bytes_consumed(self->parser);
    if (self->depth > 0 && self->members.count > 0) {
        self->members.items[self->members.count - 1].end = self->end;
    }
    return self->depth > 0;
}

static int on_boolean(void *self, int value)
{
    (void)value;
    return on_token(self);
}

static int on_string(void *self, const unsigned char *bytes, size_t length)
{
    (void)bytes, (void)length;
    return on_token(self);
}

static int on_number(void *self, const char *digits, size_t length)
{
    return on_string(self, (const unsigned char *)digits, length);
}

static int on_key(void *context, const unsigned char *bytes, size_t length)
{
    outline *self = context;

    if (self->depth == 1) {
        const char *lead = self->members.count > 0 ? strchr(self->end, ',') + 1 : self->end;
        const char *colon = self->start + yajl_get_bytes_consumed(self->parser);
        size_t gap = strspn(colon, BLANKS ":");

        BENCHSEG_APPEND(self->members, (member){benchseg_intern((const char *)bytes, length),
                                                benchseg_intern(lead, strspn(lead, BLANKS)),
                                                benchseg_intern(colon, gap), .start = colon + gap});
    }
    return true;
}

static int on_start(void *self)
{
    ((outline *)self)->depth++;
    return on_token(self);
}

static int on_end(void *self)
{
    ((outline *)self)->depth--;
    return on_token(self);
}

static outline outline_of(const char *object)
{
    static const yajl_callbacks callbacks = {on_token,  on_boolean, NULL,     NULL,
                                             on_number, on_string,  on_start, on_key,
                                             on_end,    on_start,   on_end};
    outline self = {.start = object};

    self.parser = yajl_alloc(&callbacks, NULL, &self);
    benchseg_need_memory(self.parser);
    yajl_parse(self.parser, (const unsigned char *)object, strlen(object));
    yajl_free(self.parser);
    return self;
}

static const member *member_named(const outline *object, const char *key)
{
    BENCHSEG_EACH (const member, one, object->members) {
        if (strcmp(one->key, key) == 0) {
            return one;
        }
    }
    return NULL;
}

static const char *spliced(const char *text, const char *start, const char *end, const char *new)
{
    return benchseg_string("%.*s%s%s", (int)(start - text), text, new, end);
}

/* The blanks that start the line, with the line break before them; or NULL within a line. */
static const char *line_start(const char *lead)
{
    const char *last = strrchr(lead, '\n');

    return last ? last - (last > lead && last[-1] == '\r') : NULL;
}

/* `owner` is the member whose value the object is, and `step` is one level of indentation. */
static const char *with_member(const char *text, const outline *object, const member *owner,
                               const char *step, const char *key, const char *value)
{
    const member *model =
        object->members.count > 0 ? &object->members.items[object->members.count - 1] : owner;
    const char *line = line_start(model->lead);
    const char *added = benchseg_string("\"%s\"%s%s", key, model->colon, value);

    if (model != owner) {
        const char *space = benchseg_ends_with(model->colon, " ") ? " " : "";

        return spliced(text, model->end, model->end,
                       benchseg_string(",%s%s", line ? line : space, added));
    }
    return spliced(text, object->start + 1, object->end - 1,
                   line ? benchseg_string("%s%s%s%s", line, step, added, line) : added);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each key that is missing */
const char *benchseg_json_with(const char *text, benchseg_list keys, const char *value)
{
    outline object = outline_of(strchr(text, '{')); /* a byte order mark may come before it */
    const char *line = object.members.count > 0 ? line_start(object.members.items[0].lead) : NULL;
    const char *step = line ? line + strspn(line, "\r\n") : "";
    member found = {.lead = "", .colon = ": "};

    for (size_t i = 0; i < keys.count; i++) {
        object = i > 0 ? outline_of(found.start) : object;
        const member *next = member_named(&object, keys.items[i]);

        if (!next) {
            return benchseg_json_with(with_member(text, &object, &found, step, keys.items[i], "{}"),
                                      keys, value);
        }
        found = *next;
    }
    return spliced(text, found.start, found.end, value);
}
