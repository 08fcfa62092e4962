--TEST--
A cost that few requests pay decides a verdict, unless both sides pay it
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

// Memory is exact, so these hold on any machine.
$holding = fn (string $bytes) => script("\$i = benchseg_current()['index']; \$kept = str_repeat('x', $bytes);");
$plan = ['--metric', 'peak_memory_bytes', '--processes', 2, '--warmup', 0, '-n', 20];
$judged = function (string $a, string $b) use ($holding, $plan) {
    $comparison = document(['compare', $holding($a), $holding($b), ...$plan]);
    $entry = $comparison['metrics']['peak_memory_bytes'];
    return "$entry[typical_verdict] {$entry['mean']['verdict']}: $entry[verdict] by $comparison[decided_by]";
};
[$always, $rarely] = ['1000000 + 0 * $i', '$i % 10 == 3 ? 9000000 : 1000000'];
check_same('same worse: worse by mean', $judged($always, $rarely), 'a new rare cost');
check_same('same better: better by mean', $judged($rarely, $always), 'one that has gone');
check_same('same same: same by typical', $judged($rarely, '$i % 10 == 7 ? 9000000 : 1000000'), 'one on both sides');
check_same('better worse: worse by mean', $judged($always, '$i % 10 == 3 ? 9000000 : 500000'), 'a cache that is dear to fill');

$outcome = benchseg(['compare', $holding($always), $holding($rarely), ...$plan, '--check']);
check_same(1, $outcome->status, 'the gate');
check_matches('/^B is worse than A: mean peak memory \+\d+\.\d+% \(exact\)\.\nThe typical request is the same .* is worse/', $outcome->out, 'the words');
check_matches('/^  peak memory, p99 +1\.\d+ MiB +8\.\d+ MiB /m', $outcome->out, 'the tail');

$outcome = benchseg(['run', sleeper('$i % 10 == 9 ? 100000 : 1000'), '--processes', 3, '--warmup', 0, '-n', 35]);
check_matches('/\nThat is the typical request\. The mean.* About one request in 10 costs more/', $outcome->out, 'run');
check_contains('Try --runs 40.', $outcome->out, 'a part of a period');
?>
--EXPECT--
ok
