--TEST--
Segments measure a stretch of a request
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

check_same(null, benchseg_end(), 'nothing is open');

$start = hrtime(true);
benchseg_begin('sleep');
usleep(50000);
$sleep = benchseg_end();
check_between(50e6, hrtime(true) - $start, $sleep['wall_ns'], 'wall time asleep');
check_between(0, 20e6, $sleep['cpu_ns'], 'CPU time asleep');
check_between(1, INF, $sleep['context_switches'], 'switches asleep');

$cpu_ms = cpu_ms_of(fn () => [benchseg_begin('spin'), spin_ms(30), benchseg_begin('collect')]);
$cycle = new stdClass();
$cycle->self = $cycle;
unset($cycle);
gc_collect_cycles();
$collect = benchseg_end();
$spin = benchseg_runs(2)[0];
check_between(29e6, min($spin['wall_ns'], ($cpu_ms + 1) * 1e6), $spin['cpu_ns'], 'CPU time at work');
check_between($spin['cpu_ns'] - 1e6, $spin['cpu_ns'] + 5e6, $spin['user_ns'] + $spin['sys_ns'], 'user and sys');
check_same([0, 1], [$spin['gc_runs'], $collect['gc_runs']], 'collections');
check_same($collect, benchseg_runs(1)[0], 'the run that was returned');
check_same(['segment', 2], [$collect['kind'], $collect['index']], 'kind and index');

$runs = logged_runs(PHP_BINARY, [script('benchseg_begin("left open"); no_such_function();')]);
check_same(['startup', 'segment', 'request', 'shutdown'], array_column($runs, 'kind'), 'the request ends it');
check_same([false, true, true, false], array_column($runs, 'failed'), 'and it failed with it');
?>
--EXPECT--
ok
