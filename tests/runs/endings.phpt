--TEST--
A request is recorded however it ends, and does not mark the next one
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$endings = [
    'exit(3);' => [3, false],
    'exit("bye");' => [0, false],
    'throw new Exception();' => [255, true],
    'eval("syntax error");' => [255, true],
    'for (;;);' => [255, true],
    'for (;;) $all[] = str_repeat("x", 4096);' => [255, true],
    '@trigger_error("stop", E_USER_ERROR);' => [255, true],
    'set_error_handler(fn () => true); trigger_error("go on", E_USER_ERROR);' => [0, false],
    'echo $undefined;' => [0, false],
    'register_shutdown_function(fn () => [@$undefined, error_clear_last(), exit(0)]); nothing();' => [0, true],
    '$a = new class { function __destruct() { throw new Exception(); } };' => [255, true],
];
foreach ($endings as $code => $expected) {
    $limits = ['max_execution_time' => 1, 'memory_limit' => '8M'];
    $runs = requests(2, "if (benchseg_current()['index'] == 0) { $code }", $limits);
    check_same([$expected, [0, false]], array_map(fn ($run) => [$run['exit_code'], $run['failed']], $runs), $code);
}

$exits_first = script('benchseg_current()["index"] || exit(3);');
check_same(3, execute([php_cgi(), ...with_benchseg(), '-T', '2', $exits_first])->status, "php-cgi's exit status");
$exits_twice = script('exit(benchseg_current()["index"] ? 0 : 3);');
check_same(0, cli([], '--repeat', '2', $exits_twice)->status, 'the status that a host reads after a later request');
check_same([404, 200], array_column(
    requests(2, 'benchseg_current()["index"] || http_response_code(404);'),
    'http_status'
), 'HTTP statuses');
?>
--EXPECT--
ok
