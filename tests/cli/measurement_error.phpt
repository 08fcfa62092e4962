--TEST--
A failing request ends the command, with PHP's own words and no file replaced
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

file_put_contents(scratch('earlier.json'), 'earlier');
$failures = [
    'Call to undefined function nothing()' => 'ini_set("log_errors", 0); nothing();',
    'syntax error' => 'if;',
    'request 4 failed:' => 'benchseg_current()["index"] == 3 && throw new Exception("late");',
    'Allowed memory size' => 'ini_set("memory_limit", "4M"); str_repeat("x", 9 << 20);',
    'HTTP status 503' => 'http_response_code(503);',
    'the database is away' => 'http_response_code(500); error_log("the database is away");',
    'exit code 3' => 'exit(3);',
    'crashed with signal 11' => 'exec("kill -SEGV " . getmypid()); sleep(5);',
    'request 1 timed out after 2 s' => 'sleep(100);',
    'status 200 and others 429' => 'benchseg_current()["index"] > 3 && http_response_code(429);',
];
foreach ($failures as $message => $code) {
    $timeout = str_contains($message, 'timed out') ? 2 : 60;
    check_refused($message, ['run', script($code), ...BRIEFLY, '--timeout', $timeout, '--json', scratch('earlier.json')]);
}
check_same('earlier', file_get_contents(scratch('earlier.json')), 'the earlier result');
check_refused('the page says why', ['run', script('http_response_code(500); echo "the page says why";')]);
check_refused('(side B): request 1 failed', ['compare', script('exit((int) get_cfg_var("code"));'), '--define-b', 'code=3']);
check_contains('status 404', implode(document(['run', script('http_response_code(404);'), ...BRIEFLY])['warnings']), 'a 404');
?>
--EXPECT--
ok
