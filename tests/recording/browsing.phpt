--TEST--
A server gets a line for each request and a Server-Timing header, and Ctrl-C gives the report
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('')->edit('src/Blog.php', '// more', 'for ($i = 0; $i < 5 * count($posts); $i++) { $this->nameOf(1 + $i % 2); }');
$port = Server::freePort();
$server = new Server([
    'env', 'PHP_INI_SCAN_DIR=' . PHP_CONFIG_FILE_SCAN_DIR, project('bin/benchseg'), 'record', '--html', scratch('page.html'),
    '--', PHP_BINARY, '-q', '-S', "127.0.0.1:$port", '-t', "$project->folder/public",
], $port);

echo preg_replace('/dur=[\d.]+/', 'dur=#', implode(preg_grep('/^Server-Timing/', get_headers($server->url('/posts/2'))))), "\n";
wait_until(fn () => str_contains($server->output(), 'in a loop'), 'the line');
$server->signal(2);
wait_until(fn () => str_contains($server->output(), 'SQL time'), 'the report');

echo preg_replace(['/^\[.*\n/m', '/[\d.]+ [nµm]?s\b/u', '/^.*(?=: 1 route)/m', '/ +/'], ['', 'TIME', 'COMMAND', ' '], $server->output());
var_dump(str_contains(file_get_contents(scratch('page.html')), 'data-chart'), @fsockopen('127.0.0.1', $port));
?>
--EXPECT--
Server-Timing: php;dur=#, sql;dur=#;desc="17 x sql"
GET /posts/? 200 TIME, 17 SQL queries (TIME)
 A query in a loop: `SELECT name FROM author WHERE id = ?` ran 10 times (TIME), from `Blog::nameOf` (src/Blog.php:21).

COMMAND: 1 route, with 1 finding

A query in a loop: `SELECT name FROM author WHERE id = ?` ran 10 times (TIME), from `Blog::nameOf` (src/Blog.php:21).
 Send one query for all of them, before the loop. [query-in-loop]
 In `GET /posts/?`.

 route requests wall time SQL queries SQL time function calls findings
 GET /posts/? 1 TIME 17 TIME 49 query-in-loop
bool(true)
bool(false)
