--TEST--
A Callgrind file gives functions and calls, and never a stack
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$file = project('tests/samples/callgrind.out');
check_matches('/^Total: 100 Ir\n/', report($file), 'the first line');
check_same(['copy' => '4 55 55', 'main' => '10 100', 'walk' => '3 35 90'], costs($file, '--event', 'instructions'), 'recursion counts once');
check_matches('/^Total: 8 L1-dcache-misses\n/', report($file, '--event', 'L1-dcache-misses'), 'a group');
check_matches('/^Total: 200 Ir\n/', report($file, $file), 'two files');
check_same(['/bin/app' => '45', '/lib/libc.so' => '55'], costs($file, '--by', 'binary', '--event', 'Ir'), 'by binary');
check_same(['app.c' => '45', 'copy.c' => '55'], costs($file, '--by', 'file', '--event', 'Ir'), 'by file');
check_matches('/Callers.*\n +walk +4 +55 +100.00\n/', report($file, '--function', 'copy'), 'callers');
check_same(['copy 55', 'main 10', 'walk 35'], sorted_lines(report($file, '--format', 'folded')), 'no invented stack');
check_same(costs($file), costs(saved(report($file, '--format', 'callgrind'))), 'written and read again');
check_refused('needs stacks', ['report', $file, '--format', 'tree']);
check_refused('needs stacks', ['report', $file, '--bottom-up']);
check_refused('it has Ir, D1mr, D1mw', ['report', $file, '--event', 'cycles']);
?>
--EXPECT--
ok
