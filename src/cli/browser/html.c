#include "cli/browser/html.h"

#include <string.h>

#include "cli/browser/charset.h"
#include "cli/target/url.h"

#define SPACE " \t\r\n\f"

const char *benchseg_html_attribute(const GumboNode *element, const char *name)
{
    const GumboAttribute *found = gumbo_get_attribute(&element->v.element.attributes, name);
    return found ? benchseg_lasting(found->value) : NULL;
}

bool benchseg_html_has(const GumboNode *element, const char *name, const char *value)
{
    const char *own = benchseg_html_attribute(element, name);
    return own && strcasecmp(own, value) == 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): Gumbo itself recurses as deep */
static void add_elements(benchseg_html *tree, const GumboNode *node)
{
    if (node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE) {
        BENCHSEG_APPEND(tree->elements, node);
        for (size_t i = 0; i < node->v.element.children.length; i++) {
            add_elements(tree, node->v.element.children.data[i]);
        }
    }
}

static benchseg_html parse(benchseg_html_page page, const char *charset)
{
    GumboOptions options = kGumboDefaultOptions;
    benchseg_html tree = {page.url, page.url, charset,
                          .source = benchseg_to_utf8(page.body, charset)};

    options.max_errors = 0;
    tree.parsed = gumbo_parse_with_options(&options, tree.source, strlen(tree.source));
    add_elements(&tree, tree.parsed->root);
    return tree;
}

void benchseg_html_destroy(benchseg_html *tree)
{
    gumbo_destroy_output(&kGumboDefaultOptions, tree->parsed);
}

const char *benchseg_first_charset(const char *names)
{
    names += strspn(names, SPACE "\"'");
    return benchseg_intern(names, strcspn(names, SPACE "\"';,"));
}

static const char *charset_in(const char *content_type)
{
    const char *found = content_type ? strcasestr(content_type, "charset=") : NULL;
    return found ? benchseg_first_charset(found + strlen("charset=")) : "";
}

static const char *declared_charset(const benchseg_html *tree)
{
    BENCHSEG_EACH (const GumboNode *, element, tree->elements) {
        if (!benchseg_html_is(*element, GUMBO_TAG_META)) {
            continue;
        }
        if (benchseg_html_attribute(*element, "charset")) {
            return benchseg_first_charset(benchseg_html_attribute(*element, "charset"));
        }
        if (benchseg_html_has(*element, "http-equiv", "Content-Type")) {
            return charset_in(benchseg_html_attribute(*element, "content"));
        }
    }
    return "";
}

/* A URL in a page may have blanks around it, and be wrapped. */
const char *benchseg_html_url(const benchseg_html *tree, const GumboNode *element, const char *name)
{
    const char *given = benchseg_html_attribute(element, name);
    const char *url = given ? given + strspn(given, SPACE) : "";

    url = benchseg_replace(benchseg_replace(url, "\n", ""), "\t", "");
    size_t length = strlen(url);

    while (length > 0 && url[length - 1] == ' ') {
        length--;
    }
    return benchseg_url_resolve(length > 0 ? tree->base : tree->url,
                                benchseg_from_utf8(benchseg_intern(url, length), tree->charset));
}

benchseg_html benchseg_html_parse(benchseg_html_page page)
{
    benchseg_html tree = parse(page, charset_in(page.content_type));

    if (!*tree.charset) {
        const char *declared = declared_charset(&tree);

        benchseg_html_destroy(&tree);
        tree = parse(page, declared);
    }
    BENCHSEG_EACH (const GumboNode *, element, tree.elements) {
        if (benchseg_html_is(*element, GUMBO_TAG_BASE) &&
            benchseg_html_attribute(*element, "href")) {
            tree.base = benchseg_html_url(&tree, *element, "href");
            break;
        }
    }
    return tree;
}
