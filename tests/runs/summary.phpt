--TEST--
Summaries, totals and the report agree with the runs
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

check_same(null, benchseg_summary(), 'no request has ended');
$kept = array_fill(0, 7, null);
foreach ([3, 1, 7, 5, 2, 6, 4] as $i => $size) {
    benchseg_begin('grow');
    $kept[$i] = str_repeat('x', ($size << 16) - 64);
}
benchseg_begin("\e[2Jodd\nname");
benchseg_end();

$unit = 65536.0;
check_same(
    ['count' => 7, 'min' => 1 << 16, 'median' => 4 * $unit, 'mean' => 4 * $unit, 'max' => 7 << 16,
        'mad' => 2 * $unit, 'ci_low' => $unit, 'ci_high' => 7 * $unit],
    array_diff_key(benchseg_summary('memory_bytes', 'segment', 'grow'), array_flip(['stddev', 'p90', 'p99'])),
    'one label'
);
check_same(8, benchseg_summary(kind: 'segment')['count'], 'all labels');
$one = benchseg_summary(kind: 'startup');
check_same([null, null, null], [$one['stddev'], $one['ci_low'], $one['ci_high']], 'too few runs');
check_same(null, benchseg_summary('memory_bytes', 'startup'), 'a metric that is absent');

$rows = array_column(benchseg_totals(), null, 'name');
$wall = array_column(array_slice(benchseg_runs(), 1, 7), 'wall_ns');
$grow = $rows['segment grow'];
check_same(explode(' ', 'name calls real %real cpu %cpu memory %memory min_real max_real'), array_keys($grow), 'keys');
check_same(
    [7, array_sum($wall) / 1e6, 28 << 16, min($wall) / 1e6, max($wall) / 1e6],
    [$grow['calls'], $grow['real'], $grow['memory'], $grow['min_real'], $grow['max_real']],
    'the row'
);
check_between(99.999, 100.001, array_sum(array_column($rows, '%real')), 'the shares');

$report = benchseg_report();
check_matches('/^Name +Calls +Total +Min +Each +Max +% +Mem$/m', $report, 'the heading');
check_matches(sprintf('/^segment grow +7 +%d\.\d .* 1835008$/m', round(array_sum($wall) / 1e3, 1)), $report, 'the row');
check_contains('segment \x1b[2Jodd\x0aname ', $report, 'control characters');
?>
--EXPECT--
ok
