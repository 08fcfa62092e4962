#include "cli/browser/html_links.h"

#include <ctype.h>
#include <string.h>

enum {
    LABEL_BYTES = 24 /* a longer text is a title, which may be about anything */
};

/* These count anywhere in a word, and the second only as whole words. A token protects an action.
 */
#define STEMS                                                                                      \
    "logout", "log out", "logoff", "log off", "signout", "sign out", "delete", "remove",           \
        "destroy", "subscribe", "install", "upgrade", "migrate", "impersonate", "webhook",         \
        "oauth", "csrf", "token", "nonce", "sessid"
#define WORDS                                                                                      \
    "del", "trash", "purge", "clear", "flush", "reset", "drop", "truncate", "erase", "wipe",       \
        "update", "cancel", "enable", "disable", "activate", "deactivate", "toggle", "approve",    \
        "reject", "revoke", "ban", "mark", "vote", "like", "follow", "unfollow", "publish",        \
        "unpublish", "restore", "send", "resend", "notify", "pay", "charge", "refund", "import",   \
        "export", "download", "backup", "sync", "refresh", "actualize", "rebuild", "reindex",      \
        "cron", "run", "deploy", "seed", "setup", "callback", "signature", "sid"
/* These are common in titles too, so they count only at either end of a name: "add-to-cart". */
#define VERBS "add", "create", "confirm", "accept"

/* "/post/markAsRead" becomes " post mark as read ". */
static const char *words_of(const char *text)
{
    benchseg_text words = {0};

    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (isalpha(*at)) {
            bool is_last = !isalpha(at[1]) || (islower(*at) && isupper(at[1]));

            benchseg_text_format(&words, is_last ? "%c " : "%c", tolower(*at));
        }
    }
    return benchseg_string(" %s", benchseg_keep_text(&words));
}

static bool has_verb(const char *text)
{
    benchseg_list verbs = BENCHSEG_LIST_OF(VERBS);
    char *rest = benchseg_string("%s", text);

    for (const char *name; (name = strsep(&rest, "/?&=."));) {
        const char *words = benchseg_replace(words_of(name), " add ons ", " addons ");

        BENCHSEG_EACH (const char *, verb, verbs) {
            const char *word = benchseg_string(" %s ", *verb);

            if (benchseg_starts_with(words, word) || benchseg_ends_with(words, word)) {
                return true;
            }
        }
    }
    return false;
}

bool benchseg_names_an_action(const char *text)
{
    benchseg_list stems = BENCHSEG_LIST_OF(STEMS);
    benchseg_list whole = BENCHSEG_LIST_OF(WORDS);
    const char *words = words_of(text);
    bool is_action = has_verb(text);

    BENCHSEG_EACH (const char *, stem, stems) {
        is_action = is_action || strstr(words, *stem);
    }
    BENCHSEG_EACH (const char *, word, whole) {
        is_action = is_action || strstr(words, benchseg_string(" %s ", *word));
    }
    return is_action;
}

/* NOLINTNEXTLINE(misc-no-recursion): Gumbo itself recurses as deep */
static bool is_labelled_as_action(const GumboNode *node)
{
    if (node->type != GUMBO_NODE_ELEMENT) {
        const char *text = node->type == GUMBO_NODE_TEXT ? node->v.text.text : "";

        text += strspn(text, " \t\r\n");
        return strcspn(text, "\r\n") <= LABEL_BYTES && benchseg_names_an_action(text);
    }
    benchseg_list names = BENCHSEG_LIST_OF("aria-label", "title", "alt");
    bool is_action = false;

    BENCHSEG_EACH (const char *, name, names) {
        const char *label = benchseg_html_attribute(node, *name);

        /* A long one may go on to name its object: "Delete the post about our summer". */
        if (label && strlen(label) > LABEL_BYTES) {
            label = benchseg_intern(label, strcspn(label, " "));
        }
        is_action = is_action || (label && benchseg_names_an_action(label));
    }
    for (size_t i = 0; i < node->v.element.children.length; i++) {
        is_action = is_action || is_labelled_as_action(node->v.element.children.data[i]);
    }
    return is_action;
}

static bool is_plain_link(const GumboNode *element)
{
    const GumboVector *attributes = &element->v.element.attributes;
    const char *href = benchseg_html_attribute(element, "href");
    bool is_link = benchseg_html_is(element, GUMBO_TAG_A) ||
                   (benchseg_html_is(element, GUMBO_TAG_LINK) &&
                    benchseg_html_has(element, "type", "application/rss+xml"));

    for (size_t i = 0; is_link && i < attributes->length; i++) {
        const GumboAttribute *each = attributes->data[i];

        is_link = !benchseg_matches_any(each->name, BENCHSEG_LIST_OF("*confirm*", "*method",
                                                                     "hx-[dp]*", "download")) &&
                  !(strcmp(each->name, "rel") == 0 && strcasestr(each->value, "nofollow")) &&
                  !(strcmp(each->name, "onclick") == 0 &&
                    (strstr(each->value, "confirm") || strstr(each->value, "submit")));
    }
    if (!is_link || !href) {
        return false;
    }
    href += strspn(href, " \t\r\n");
    bool has_scheme = href[strcspn(href, ":/?#")] == ':';

    return (!has_scheme || strncasecmp(href, "http", strlen("http")) == 0) &&
           !is_labelled_as_action(element);
}

benchseg_list benchseg_harmless_links(benchseg_html_page page)
{
    benchseg_html tree = benchseg_html_parse(page);
    benchseg_list links = {0};

    BENCHSEG_EACH (const GumboNode *, element, tree.elements) {
        if (is_plain_link(*element)) {
            benchseg_list_add(&links, benchseg_html_url(&tree, *element, "href"));
        }
    }
    benchseg_html_destroy(&tree);
    return links;
}

const char *benchseg_api_link(benchseg_html_page page)
{
    benchseg_html tree = benchseg_html_parse(page);
    const char *url = NULL;

    BENCHSEG_EACH (const GumboNode *, element, tree.elements) {
        if (benchseg_html_has(*element, "rel", "EditURI") ||
            benchseg_html_has(*element, "rel", "https://api.w.org/")) {
            url = benchseg_html_url(&tree, *element, "href");
        }
    }
    benchseg_html_destroy(&tree);
    return url;
}
