--TEST--
The ring keeps the newest runs and counts what it overwrote
--INI--
benchseg.ring_size=3
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

foreach (range(1, 5) as $job) {
    benchseg_begin("job $job");
}
benchseg_end();
$counts = fn () => array_intersect_key(benchseg_status(), array_flip(['capacity', 'recorded', 'overwritten']));

check_same(['job 3', 'job 4', 'job 5'], array_column(benchseg_runs(), 'label'), 'all');
check_same(['job 4', 'job 5'], array_column(benchseg_runs(2), 'label'), 'the newest two');
check_same([], benchseg_runs(0), 'none');
check_same(benchseg_runs(), benchseg_runs(PHP_INT_MAX), 'more than there are');
check_same(['capacity' => 3, 'recorded' => 6, 'overwritten' => 3], $counts(), 'the status');
check_contains('Only the newest 3 of 6 runs', benchseg_report(), 'the report');

benchseg_begin('open');
benchseg_reset();
check_same([], benchseg_runs(), 'after a reset');
check_same(['capacity' => 3, 'recorded' => 0, 'overwritten' => 0], $counts(), 'the status after a reset');
check_same(6, benchseg_end()['seq'], 'an open segment survives, and seq goes on');
?>
--EXPECT--
ok
