<?php

require __DIR__ . '/../../support/all.inc';

const BODY_OR_COOKIES = '$body ?: $_SERVER["HTTP_COOKIE"] ?? ""';

/**
 * Prints the path of the last request of each scenario, and the PHP expression $seen. $pages has the PHP code for some
 * paths. Any other request, and any POST, fails on purpose, because the report of a failure quotes the page.
 */
function show_requests(array $pages, array $scenarios, array $env = [], string $seen = BODY_OR_COOKIES): void
{
    $site = '<?php $path = parse_url($_SERVER["REQUEST_URI"], PHP_URL_PATH); $body = file_get_contents("php://input");';
    foreach ($pages as $path => $code) {
        $site .= "if (!\$body && \$path === '$path') { $code; exit; }";
    }
    $site .= 'http_response_code(500); echo "Seen: $_SERVER[REQUEST_URI] ", ' . "$seen;";
    $project = new Project(['index.php' => $site], ['script' => 'index.php', 'scenarios' => $scenarios], $env);
    foreach ($project->document('check')['scenarios'] as $name => $scenario) {
        $error = $scenario['error'];
        echo "$name: ", preg_match('/Seen: (.*)/', $error, $found) ? rtrim($found[1]) : $error, "\n";
    }
}

/** Each page is HTML, or a list of its Content-Type and its HTML. A user's name is typed into its form. */
function show_posts(array $pages, string $user = 'ci', array $env = []): void
{
    $code = $scenarios = [];
    foreach ($pages as $name => $page) {
        [$type, $html] = is_array($page) ? $page : ['text/html; charset=UTF-8', $page];
        $code["/in/$name"] = "ini_set('default_charset', ''); header('Content-Type: $type');"
            . 'echo ' . var_export($html, true);
        $scenarios[$name] = ['before' => [['url' => "/in/$name?a=1", 'form' => ['user' => $user]]]];
    }
    show_requests($code, $scenarios, $env);
}

/** The URL $from sets these cookies, and then each of $urls is measured. */
function show_cookies(string $from, array $cookies, array $urls): void
{
    $code = implode(array_map(fn ($cookie) => "header('Set-Cookie: $cookie', false);", $cookies));
    $scenarios = array_map(fn ($url) => ['before' => [['url' => $from]], 'url' => $url], $urls);
    show_requests([parse_url($from, PHP_URL_PATH) => $code], $scenarios);
}
