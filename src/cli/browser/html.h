/* A page as Gumbo parses it, in the character set that it declares. */
#ifndef BENCHSEG_CLI_BROWSER_HTML_H
#define BENCHSEG_CLI_BROWSER_HTML_H

#include <gumbo.h>

#include "cli/support/strings.h"

typedef struct {
    const char *url;
    const char *content_type; /* the header's value, or "" */
    const char *body;
} benchseg_html_page;

typedef struct {
    const char *url;
    const char *base;    /* the URL that its relative ones start from */
    const char *charset; /* or "" if the page names none */
    const char *source;  /* in UTF-8 */
    GumboOutput *parsed;
    BENCHSEG_VECTOR(const GumboNode *) elements; /* in their order */
} benchseg_html;

/* The caller destroys the tree. The strings that the other functions return outlast it. */
benchseg_html benchseg_html_parse(benchseg_html_page page);
void benchseg_html_destroy(benchseg_html *tree);

static inline bool benchseg_html_is(const GumboNode *node, GumboTag tag)
{
    return node->type == GUMBO_NODE_ELEMENT && node->v.element.tag == tag;
}

/* This returns NULL if the element lacks the attribute. */
const char *benchseg_html_attribute(const GumboNode *element, const char *name);

/* This says whether an attribute has that value, in any letter case. */
bool benchseg_html_has(const GumboNode *element, const char *name, const char *value);

/* This returns the whole URL that an attribute leads to. Without one, that is the page's own. */
const char *benchseg_html_url(const benchseg_html *tree, const GumboNode *element,
                              const char *name);

/* This returns the first name in a list of character sets, without its quotes. */
const char *benchseg_first_charset(const char *names);

#endif
