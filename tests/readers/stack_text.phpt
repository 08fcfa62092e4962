--TEST--
Folded stacks and perf's text are read in their variants, and nothing else becomes a frame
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

$folded = fn (string $text, string ...$options): array => sorted_lines(report(saved($text), '--format', 'folded', ...$options));

check_same(['main;a 30'], $folded("# sampled at 99\n\nmain;a\t30\n"), 'a comment and a tab');
check_same(['main;a 2000000', 'main;b 300000', 'main;c 10'], $folded("main;a 2\nmain;b 0.3\nmain;c 1e-05\n"), 'fractions');
check_same(['[unknown];a 1', '{main};a 2'], $folded("[unknown];a; 1\n{main};a 2\n"), 'brackets');
check_same(['a;b 1', 'a;c 2'], $folded("a;b 1\n;a;c 2\n"), "Excimer 1.0's stray semicolon is no frame");
check_refused('as in a difference of two', ['report', saved("main;a 1 2\nmain;b 3 4\n")]);

$frames = "\t    55d0c0de1000 zend_hash_find+0x10 (/usr/bin/php)\n\t    55d0c0de2000 execute_ex+0x20 (/usr/bin/php)\n\n";
$stack = 'execute_ex;zend_hash_find';
$variants = [
    'other records' => ["php  42  1.000000: PERF_RECORD_COMM exec: php:42/42\nphp  42  1.000100:     250000 cpu-clock: \n$frames"
        . "php  42  1.000200: PERF_RECORD_EXIT(42:42):(1:1)\n", "php;$stack 250000"],
    'a hybrid CPU' => ["php  42  1.000100:          7 cpu_core/cycles/u: \n{$frames}php  42  1.000200:          5 cpu_atom/cycles/u: \n$frames", "php;$stack 12"],
    'no period' => ["php  42 [001]  1.000100: cycles: \n$frames", "php;$stack 1"],
    'no time' => ["php  42          7 cycles: \n$frames", "php;$stack 7"],
    'only frames' => ["\n$frames\n$frames", "$stack 2"],
    'lines of source' => ["php  42  1.000100:          7 cycles: \n" . str_replace(")\n", ")\n  zend.c:12\n", $frames), "php;$stack 7"],
    'a tracepoint' => ["php  42 [001]  1.000100: sched:sched_switch: prev_comm=php prev_pid=42 ==> next_pid=0\n$frames", "php;$stack 1"],
];
foreach ($variants as $what => [$text, $expected]) {
    check_same([$expected], $folded($text), $what);
}
$sample = "php  42  1.000100:          7 cycles: \n$frames";
check_contains('perf lost 12 records', benchseg(['report', saved($sample . "php  42  1.000200: PERF_RECORD_LOST lost 12\n")])->err, 'lost records');
check_refused('line 5: expected a sample or a frame', ['report', saved($sample . "Warning: Processed 9 events\n")]);
?>
--EXPECT--
ok
