--TEST--
The options of perf script do not change the stacks
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('perf', 'taskset');
skip_unless(execute(['perf', 'record', '-N', '-o', scratch('data'), '-e', 'cpu-clock', '-g', 'true'])->status === 0, 'perf cannot record');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

// With --show-round-events, perf does not put the events of several cores in order, and loses symbols.
execute(['taskset', '-c', first_core(), 'perf', 'record', '-N', '-o', $data = scratch('data'), '-e', 'cpu-clock', '-c', '1000000', '-g',
    PHP_BINARY, '-n', '-r', 'for ($i = 0; $i < 400000; $i++) md5("x$i");']);
$stacks = fn (string $options): array => sorted_lines(report(
    saved(execute(['perf', 'script', '-i', $data, ...array_filter(explode(' ', $options))])->out),
    '--format',
    'folded'
));
$plain = $stacks('');

check(count($plain) > 1, 'there are stacks', $plain);
foreach (['--header', '--ns', '--show-task-events --show-mmap-events --show-round-events', '-F +pid,+misc', '-F -time', '-F comm,period,ip,sym,dso'] as $options) {
    check_same($plain, $stacks($options), $options);
}
?>
--EXPECT--
ok
