--TEST--
A limit that is reached ends the command early, and says so
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('touch(__DIR__ . "/request" . benchseg_current()["index"]); for ($i = 0; $i < 5000; $i++) { benchseg_begin("job"); }');
check_refused('marks 5000 segments in a request, and a result keeps at most', ['run', $script, '--processes', 10, '--warmup', 0, '-n', 1000]);
check_same(2, count(glob(scratch('request*'))), 'requests that it took to know');

$limited = fn (string ...$arguments) => execute(['sh', '-c', 'ulimit -f 16; exec "$@"', 'sh', project('bin/benchseg'), 'run', '--php', php_cgi(), ...$arguments]);
$outcome = $limited(script(''), '--processes', '2', '--warmup', '0', '-n', '100', '--json', scratch('r.json'));
check_same([2, 'benchseg: cannot write ' . scratch('r.json') . ": File too large\n", []], [$outcome->status, $outcome->err, glob(scratch('r.json*'))], 'a result');
check_contains('File size limit exceeded', $limited(script('echo str_repeat("x", 99999);'))->err, "a script's output");
?>
--EXPECT--
ok
