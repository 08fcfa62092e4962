#include "cli/browser/browser.h"

#include <regex.h>
#include <string.h>
#include <unistd.h>

#include "cli/browser/charset.h"
#include "cli/browser/html_form.h"
#include "cli/measure/processes/php_process.h"
#include "cli/measure/processes/response.h"
#include "cli/support/excerpt.h"
#include "cli/support/fail.h"
#include "cli/support/secrets.h"
#include "cli/support/variables.h"
#include "cli/target/url.h"

#define TIMEOUT_SECONDS 120

enum {
    MAX_REDIRECTS = 10,
    FIRST_CLIENT_ERROR = 400,
};

typedef struct {
    benchseg_request_options options;
    benchseg_bytes body; /* with a NULL start for none */
    const char *script;  /* or NULL to choose it by the URL */
} outgoing;

/* A web server would run the file that a URL names, as it does WordPress's wp-login.php. */
static const char *script_for(const benchseg_browser *self, const char *url)
{
    const char *usual = self->target->script;
    const char *root = self->document_root
                           ? self->document_root
                           : benchseg_string("%.*s", (int)(strrchr(usual, '/') - usual), usual);
    const char *path = benchseg_url_parse(url).path;
    const char *ending = strstr(path, ".php");
    const char *named = ending ? benchseg_string("%s%.*s.php", root, (int)(ending - path), path)
                               : benchseg_string("%s%sindex.php", root, path);

    bool names_a_file = ending || (benchseg_ends_with(path, "/") && path[1]);
    return names_a_file && !strstr(path, "..") && access(named, R_OK) == 0 ? named : usual;
}

/* The URL as the application sees it, which is the one that its cookies are for. */
static benchseg_url seen_url(const benchseg_browser *self, const char *script,
                             benchseg_request_options request)
{
    const char *name =
        self->document_root ? benchseg_path_below(self->document_root, script) : NULL;
    benchseg_url url = request.url ? benchseg_url_parse(request.url)
                                   : benchseg_url_of_script(name ? name : strrchr(script, '/'));

    BENCHSEG_EACH (const char *, header, request.headers) {
        if (strncasecmp(*header, "Host:", strlen("Host:")) == 0) {
            url.host = *header + strlen("Host:") + strspn(*header + strlen("Host:"), " \t");
        }
    }
    return url;
}

/* PHP takes the first of two cookies with one name, so the request's own come first. */
static void address(const benchseg_browser *self, benchseg_target *target, outgoing request)
{
    benchseg_url url = seen_url(self, target->script, request.options);

    request.options.document_root = self->document_root;
    request.options.cookies = benchseg_list_copy(request.options.cookies);
    benchseg_list_extend(&request.options.cookies, benchseg_cookies_for(self->cookies, url));
    benchseg_target_set_request(target, request.options, request.body);
}

static benchseg_answer fetch(benchseg_browser *self, outgoing request)
{
    benchseg_target target = benchseg_target_without_valgrind(self->target);
    const char *url = request.options.url;
    benchseg_php_process php;

    target.script = request.script ? request.script : script_for(self, url);
    target.title = benchseg_string("%s, at %s", target.title, benchseg_url_parse(url).path);
    target.prepare = target.output_folder = NULL;
    target.expectation = (benchseg_expectation){0};
    memset(target.expectation.statuses.has, true, sizeof target.expectation.statuses.has);
    address(self, &target, request);

    benchseg_runs turn = benchseg_php_process_serve_once(
        &php, &target, self->timeout_seconds > 0 ? self->timeout_seconds : TIMEOUT_SECONDS);
    benchseg_response response = benchseg_response_open(php.process.output_path, false);
    benchseg_list cookies = benchseg_response_headers(&response, "Set-Cookie");
    benchseg_list locations = benchseg_response_headers(&response, "Location");
    benchseg_list types = benchseg_response_headers(&response, "Content-Type");
    benchseg_answer got = {
        benchseg_own_run(&turn)->http_status,
        benchseg_string("%.*s", (int)response.headers.length, response.headers.start),
        benchseg_string("%.*s", (int)response.body.length, response.body.start), NULL,
        types.count > 0 ? types.items[0] : ""};

    got.location = got.status / 100 == 3 && locations.count > 0
                       ? benchseg_url_resolve(url, locations.items[0])
                       : NULL;
    benchseg_response_close(&response);
    benchseg_php_process_stop(&php);
    BENCHSEG_EACH (const char *, cookie, cookies) {
        benchseg_hide_cookies(benchseg_string("%.*s", (int)strcspn(*cookie, ";"), *cookie));
        benchseg_keep_cookie(&self->cookies, seen_url(self, target.script, request.options),
                             *cookie);
    }
    return got;
}

static bool is_same_site(const char *url, const char *other)
{
    return strcasecmp(benchseg_url_parse(url).host, benchseg_url_parse(other).host) == 0;
}

/* Leaves the last URL in the request. Another host is not this project's, so a redirect to it is
 * the end. */
static benchseg_answer follow(benchseg_browser *self, outgoing *request)
{
    benchseg_answer got = fetch(self, *request);

    for (int count = 0; got.location && is_same_site(got.location, request->options.url); count++) {
        bool keeps_body = got.status == 307 || got.status == 308;

        if (count == MAX_REDIRECTS) {
            benchseg_fail("%s: %s redirects more than %d times", self->target->title,
                          benchseg_url_parse(got.location).path, MAX_REDIRECTS);
        }
        request->options.url = got.location;
        request->options.method = keeps_body ? request->options.method : NULL;
        request->body = keeps_body ? request->body : (benchseg_bytes){0};
        got = fetch(self, *request);
    }
    return got;
}

static benchseg_list expanded(const benchseg_browser *self, benchseg_list texts)
{
    benchseg_list list = {0};

    BENCHSEG_EACH (const char *, text, texts) {
        benchseg_list_add(&list, benchseg_expand(*text, self->variables));
    }
    return list;
}

static const char *in_project(const benchseg_browser *self, const char *path)
{
    path = benchseg_expand(path, self->variables);
    return *path == '/' ? path : benchseg_string("%s/%s", self->target->place.folder, path);
}

static const char *form_body(benchseg_html_form form)
{
    benchseg_list pairs = {0};

    BENCHSEG_EACH (const benchseg_setting, field, form.fields) {
        const char *name = benchseg_percent_encoded(benchseg_from_utf8(field->name, form.charset));
        const char *value =
            benchseg_percent_encoded(benchseg_from_utf8(field->value, form.charset));

        benchseg_list_add(&pairs, benchseg_string("%s=%s", name, value));
    }
    return benchseg_list_join(pairs, "&");
}

/* Symfony's stateless CSRF protection, for one, refuses a form that does not say where it is from.
 */
static void add_origin(const benchseg_browser *self, benchseg_request_options *request,
                       benchseg_request_options page)
{
    const char *origin = benchseg_url_origin(seen_url(self, self->target->script, page));

    if (!strcasestr(benchseg_string("\n%s", benchseg_list_join(page.headers, "\n")), "\nOrigin:")) {
        benchseg_list_add(&request->headers, benchseg_string("Origin: %s", origin));
    }
}

/* The page is fetched first, for its hidden fields, such as a CSRF token. Returns where the form is
 * posted to. */
static const char *fill_in_form(benchseg_browser *self, outgoing *request, benchseg_settings given)
{
    outgoing page = {.options = request->options, .script = request->script};

    page.options.method = NULL;
    benchseg_answer got = follow(self, &page);
    benchseg_html_form form = benchseg_find_form(
        (benchseg_html_page){page.options.url, got.content_type, got.body}, given);

    BENCHSEG_EACH (const benchseg_setting, field, given) {
        const char *value = benchseg_expand(field->value, self->variables);
        const char *sent = benchseg_from_utf8(value, form.charset);

        benchseg_hide_named_secret(benchseg_string("%s=%s", field->name, value));
        if (strcmp(sent, value) != 0 && benchseg_without_secrets(value) != value) {
            benchseg_hide_secret(sent);
        }
        BENCHSEG_APPEND(form.fields, (benchseg_setting){field->name, value});
    }
    add_origin(self, &request->options, page.options);
    request->body.start = form_body(form);
    request->body.length = strlen(request->body.start);
    return form.action && is_same_site(form.action, page.options.url) ? form.action
                                                                      : request->options.url;
}

/* `*action` becomes the URL that a browser would send it to. */
static outgoing compose(benchseg_browser *self, benchseg_described_request described,
                        const char **action)
{
    const char *url = benchseg_expand(described.url, self->variables);
    outgoing request = {.options = {.url = url ? benchseg_url_resolve(self->url, url) : NULL,
                                    .method = benchseg_expand(described.method, self->variables),
                                    .headers = expanded(self, described.headers),
                                    .cookies = expanded(self, described.cookies)},
                        .script = described.script ? in_project(self, described.script) : NULL};

    if (!url && described.has_form) {
        request.options.url = benchseg_url_resolve(
            self->url, benchseg_url_of_script(strrchr(self->target->script, '/')).path);
    }
    if (described.post) {
        benchseg_text text = benchseg_read_file(in_project(self, described.post));

        request.body.length = text.length;
        request.body.start = benchseg_keep_text(&text);
    } else if (described.body) {
        request.body.start = benchseg_expand(described.body, self->variables);
        request.body.length = strlen(request.body.start);
    }
    *action =
        described.has_form ? fill_in_form(self, &request, described.form) : request.options.url;
    return request;
}

static void extract(benchseg_browser *self, benchseg_setting wanted, benchseg_answer got,
                    const char *title)
{
    const char *text = benchseg_string("%s%s", got.headers, got.body);
    regmatch_t groups[2];
    regex_t pattern;

    if (regcomp(&pattern, wanted.value, REG_EXTENDED | REG_NEWLINE) != 0) {
        benchseg_fail("the pattern for ${%s} is not a POSIX extended regular expression: %s",
                      wanted.name, wanted.value);
    }
    bool is_found = regexec(&pattern, text, 2, groups, 0) == 0;
    regmatch_t group = groups[is_found && pattern.re_nsub > 0 && groups[1].rm_so >= 0];

    regfree(&pattern);
    if (!is_found) {
        benchseg_fail("%s has nothing that matches the pattern for ${%s}", title, wanted.name);
    }
    const char *value = benchseg_intern(text + group.rm_so, (size_t)(group.rm_eo - group.rm_so));

    benchseg_hide_secret(value);
    benchseg_list_add(&self->variables, benchseg_string("%s=%s", wanted.name, value));
}

void benchseg_browser_visit(benchseg_browser *browser, benchseg_described_request request)
{
    benchseg_expectation expected = benchseg_expectation_of(&(benchseg_expectation_options){
        .statuses = request.statuses, .texts = expanded(browser, request.texts)});
    const char *action;
    outgoing sent = compose(browser, request, &action);

    sent.options.url = action;
    benchseg_answer got = follow(browser, &sent);
    const char *title = benchseg_string("%s: the request before it, to %s,", browser->target->title,
                                        benchseg_url_parse(sent.options.url).path);
    const char *output = benchseg_excerpt((benchseg_bytes){got.body, strlen(got.body)});

    if (got.status >= FIRST_CLIENT_ERROR &&
        !benchseg_code_set_has(&expected.statuses, got.status)) {
        benchseg_fail("%s failed with HTTP status %d\n%s", title, (int)got.status, output);
    }
    BENCHSEG_EACH (const char *, text, expected.texts) {
        if (!strstr(got.body, *text)) {
            benchseg_fail("%s lacks the expected text \"%s\"\n%s", title, *text, output);
        }
    }
    BENCHSEG_EACH (const benchseg_setting, wanted, request.extract) {
        extract(browser, *wanted, got, title);
    }
}

void benchseg_browser_hand_over(benchseg_browser *browser, benchseg_described_request request,
                                benchseg_target *target)
{
    const char *action;
    outgoing sent = compose(browser, request, &action);

    address(browser, target, sent);
    if (request.url && strstr(request.url, "${")) {
        const char *path = request.url + benchseg_origin_length(request.url);

        target->label = benchseg_intern(path, strcspn(path, "?#"));
    }
}

benchseg_answer benchseg_browser_fetch(benchseg_browser *browser,
                                       benchseg_described_request request)
{
    const char *action;
    return fetch(browser, compose(browser, request, &action));
}
