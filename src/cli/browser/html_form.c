#include "cli/browser/html_form.h"

#include <string.h>

/* `end` is the offset of the next </form>. A browser gives a form all controls up to there, even
 * where the tree does not, as with a <form> between a <table> and its rows. */
static bool belongs_to(const GumboNode *control, const GumboNode *form, size_t end)
{
    const char *wanted = benchseg_html_attribute(control, "form");
    size_t offset = control->v.element.start_pos.offset;

    if (wanted) {
        return benchseg_html_attribute(form, "id") &&
               strcmp(benchseg_html_attribute(form, "id"), wanted) == 0;
    }
    for (const GumboNode *node = control; node; node = node->parent) {
        if (benchseg_html_is(node, GUMBO_TAG_FORM) || node->type == GUMBO_NODE_TEMPLATE) {
            return node == form;
        }
    }
    return offset > form->v.element.start_pos.offset && offset < end;
}

static bool is_sent(const GumboNode *element)
{
    bool is_control = benchseg_html_is(element, GUMBO_TAG_INPUT) ||
                      benchseg_html_is(element, GUMBO_TAG_BUTTON) ||
                      benchseg_html_is(element, GUMBO_TAG_SELECT) ||
                      benchseg_html_is(element, GUMBO_TAG_TEXTAREA);

    for (const GumboNode *node = element; is_control && node; node = node->parent) {
        if ((node == element || benchseg_html_is(node, GUMBO_TAG_FIELDSET)) &&
            benchseg_html_attribute(node, "disabled")) {
            return false;
        }
    }
    return is_control && benchseg_html_attribute(element, "name") &&
           *benchseg_html_attribute(element, "name");
}

/* Adds the fields that the user does not type to `*fields`. Returns how well the form fits: 1 if it
 * is posted, and 2 for each of the `typed` fields. */
static size_t read_form(const benchseg_html *page, const GumboNode *form, benchseg_settings typed,
                        benchseg_settings *fields)
{
    const char *end_tag = strcasestr(page->source + form->v.element.start_pos.offset, "</form");
    size_t end = end_tag ? (size_t)(end_tag - page->source) : SIZE_MAX;
    size_t score = benchseg_html_has(form, "method", "post");
    bool has_button = false;

    BENCHSEG_EACH (const GumboNode *, control, page->elements) {
        if (!is_sent(*control) || !belongs_to(*control, form, end)) {
            continue;
        }
        const char *name = benchseg_html_attribute(*control, "name");
        const char *value = benchseg_html_attribute(*control, "value");
        bool is_button = benchseg_html_has(*control, "type", "submit") ||
                         (benchseg_html_is(*control, GUMBO_TAG_BUTTON) &&
                          !benchseg_html_attribute(*control, "type"));

        if (benchseg_setting_value(typed, name)) {
            score += 2;
        } else if (benchseg_html_has(*control, "type", "hidden") || (is_button && !has_button)) {
            value = benchseg_replace(value ? value : "", "\r\n", "\n");
            BENCHSEG_APPEND(*fields,
                            (benchseg_setting){name, benchseg_replace(value, "\n", "\r\n")});
        }
        has_button |= is_button;
    }
    return score;
}

benchseg_html_form benchseg_find_form(benchseg_html_page page, benchseg_settings fields)
{
    benchseg_html tree = benchseg_html_parse(page);
    size_t best_score = fields.count > 0; /* being posted is not enough then */
    benchseg_html_form best = {.charset = tree.charset};

    BENCHSEG_EACH (const GumboNode *, form, tree.elements) {
        benchseg_settings own = {0};
        size_t score =
            benchseg_html_is(*form, GUMBO_TAG_FORM) ? read_form(&tree, *form, fields, &own) : 0;

        if (score > best_score) {
            const char *accepted = benchseg_html_attribute(*form, "accept-charset");

            best = (benchseg_html_form){benchseg_html_url(&tree, *form, "action"),
                                        accepted ? benchseg_first_charset(accepted) : tree.charset,
                                        own};
            best_score = score;
        }
    }
    benchseg_html_destroy(&tree);
    return best;
}

/* A form to register or to change settings has more fields, or asks for a new password. */
benchseg_list benchseg_login_fields(benchseg_html_page page)
{
    benchseg_html tree = benchseg_html_parse(page);
    benchseg_list texts = {0};
    benchseg_list fields = {0};
    size_t passwords = 0;

    BENCHSEG_EACH (const GumboNode *, input, tree.elements) {
        if (!benchseg_html_is(*input, GUMBO_TAG_INPUT) || !is_sent(*input)) {
            continue;
        }
        const char *name = benchseg_html_attribute(*input, "name");
        const char *type = benchseg_html_attribute(*input, "type");

        if (!type || strcasecmp(type, "text") == 0 || strcasecmp(type, "email") == 0) {
            benchseg_list_add(&texts, name);
        } else if (strcasecmp(type, "password") == 0 && passwords++ == 0 && texts.count > 0 &&
                   texts.count <= 2 /* one may be a search box */ &&
                   !benchseg_html_has(*input, "autocomplete", "new-password")) {
            BENCHSEG_LIST_ADD(&fields, texts.items[texts.count - 1], name);
        }
    }
    benchseg_html_destroy(&tree);
    return passwords == 1 ? fields : (benchseg_list){0};
}
