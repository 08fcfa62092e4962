--TEST--
perf sees the innermost PHP function by DWARF, and the whole stack by frame pointers
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('perf');
skip_unless(execute(['perf', 'record', '-N', '-o', scratch('data'), '-e', 'cpu-clock', '--call-graph', 'dwarf', 'true'])->status === 0, 'perf cannot record');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('require ' . var_export(project('tests/support/all.inc'), true) . ';
    function outer() { spin_ms(500); }
    outer();
    echo getmypid();');

/** The share of the samples that have these frames in their stack. */
function share(string $unwinding, string $frames): float
{
    $php = [PHP_BINARY, ...with_benchseg(['benchseg.frames' => 1, 'opcache.jit' => 'disable']), $GLOBALS['script']];
    $pid = execute(['perf', 'record', '-N', '-o', scratch('data'), '-e', 'cpu-clock', '-F', '199', '--call-graph', $unwinding, ...$php])->out;
    $text = execute(['perf', 'script', '--no-inline', '-i', scratch('data')])->out;
    unlink("/tmp/perf-$pid.map");
    $stacks = sorted_lines(report(saved($text), '--format', 'folded'));
    $weight = fn (array $lines) => array_sum(array_map(fn ($line) => (int) strrchr($line, ' '), $lines));
    return $weight(preg_grep("/$frames/", $stacks)) / $weight($stacks);
}

// The rest is PHP's startup.
check_between(0.7, 1, share('dwarf', 'php::spin_ms|php::\{closure'), 'by DWARF');
if (PHP_DEBUG) {
    check_between(0.7, 1, share('fp', 'php::main\(\);.*php::outer;.*php::spin_ms'), 'by frame pointers');
}
?>
--EXPECT--
ok
