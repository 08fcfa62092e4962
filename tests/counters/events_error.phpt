--TEST--
An unknown event gets the list of names, and a missing one is null with a reason
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('echo json_encode([benchseg_current()["counters"], benchseg_status()["unavailable"]]);');
$outcome = cli(['benchseg.events' => 'page-faults,cylces'], $script);
check_matches('/^benchseg: ignoring benchseg.events: "cylces" is not a known event; the events are cycles, .*dTLB-misses, or a raw code.*\n$/', $outcome->err, 'the message');
check_same([], json_decode($outcome->out, true)[0], 'the counters');

if (!has_event('L1-icache-prefetch-misses')) {
    $outcome = cli(['benchseg.events' => 'L1-icache-prefetch-misses'], '--repeat', '2', $script);
    check_contains('[{"L1-icache-prefetch-misses":null},{"counters.L1-icache-prefetch-misses":"th', $outcome->out, 'the run and the status');
    check_same(1, substr_count($outcome->err, 'cannot count L1-icache-prefetch-misses'), 'warnings');
}
?>
--EXPECT--
ok
