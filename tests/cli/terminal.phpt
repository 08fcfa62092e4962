--TEST--
A terminal gets a progress bar, and colour unless NO_COLOR says otherwise
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_programs('script');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$command = implode(' ', array_map('escapeshellarg', [project('bin/benchseg'), 'run', script(''), '--php', php_cgi(), ...BRIEFLY]));
$on_terminal = fn (array $env) => execute(['script', '-qec', $command, '/dev/null'], $env + ['TERM' => 'xterm'])->out;
check_matches('/\rMeasuring .*░.*\e\[1m/su', $on_terminal([]), 'by default');
check_matches('/^[^\e]*steady requests[^\e]*$/', $on_terminal(['NO_COLOR' => '1']), 'with NO_COLOR');
?>
--EXPECT--
ok
