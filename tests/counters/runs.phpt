--TEST--
Counters fill each run, and belong to the worker after a fork
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_event('page-faults');
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('benchseg_begin("touch");
    $child = pcntl_fork();
    $child ? pcntl_wait($status) : $kept = str_repeat("x", 32 << 20);
    benchseg_end();
    $child && print(json_encode([benchseg_summary("counters.task-clock", "segment"), benchseg_status()["events"]]));');
$outcome = cli(['benchseg.events' => '"Page-Faults, task-clock,page-faults"', 'benchseg.log' => scratch('log')], $script);
[$summary, $events] = json_decode($outcome->out, true);
$runs = read_log(scratch('log'));
[$child, $parent] = of_kind('segment', $runs);

check_same(['page-faults' => null, 'task-clock' => null], $runs[0]['counters'], 'startup began before the counters');
check_between($child['page_faults'] * 0.7, $child['page_faults'] * 1.02 + 20, $child['counters']['page-faults'], "the child's faults");
check_between(0, $parent['page_faults'] + 20, $parent['counters']['page-faults'], "the parent's faults");
check_between(1, INF, end($runs)['counters']['task-clock'], 'shutdown');
check_same($parent['counters']['task-clock'], $summary['max'], 'the summary');
check_same(['page-faults', 'task-clock'], array_keys($events), 'the status');
?>
--EXPECT--
ok
