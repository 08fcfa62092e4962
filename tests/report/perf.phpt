--TEST--
What perf itself prints is read to its own totals
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('perf');
skip_unless(execute(['perf', 'record', '-o', scratch('data'), '-e', 'page-faults', 'true'])->status === 0, 'perf may not record here');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

foreach ([[], ['-g']] as $options) {
    execute(['perf', 'record', '-N', '-o', scratch('data'), '-e', 'page-faults', ...$options, PHP_BINARY, '-n', '-r', '1;']);
    preg_match('/Event count \(approx\.\): (\d+)/', execute(['perf', 'report', '-i', scratch('data'), '--stdio'])->out, $count);
    $text = execute(['perf', 'script', '--header', '-i', scratch('data')])->out;
    check_matches("/^Total: $count[1] page-faults\n/", report(saved($text)), 'the total');
}
?>
--EXPECT--
ok
