--TEST--
run and compare treat a counter like any other metric
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_event('page-faults');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('strlen(str_repeat("x", (get_cfg_var("size") ?: 4) << 20));');
$events = ['--events', 'page-faults,L1-icache-prefetch-misses'];
$outcome = benchseg(['run', $script, ...BRIEFLY, ...$events]);
check_matches('/^  page-faults +[\d,]+ /m', $outcome->out, 'the report');

$comparison = document(['compare', $script, '--define-b', 'size=64', ...BRIEFLY, ...$events, '--metric', 'counters.page-faults']);
check_same('worse', $comparison['metrics']['counters.page-faults']['verdict'], 'the verdict');

check_refused('the events are cycles, ', ['run', $script, '--events', 'speed']);
if (!has_event('L1-icache-prefetch-misses')) {
    check_contains('counters.L1-icache-prefetch-misses is not available: th', $outcome->out, 'a missing counter');
    check_refused('is not available', ['compare', $script, $script, ...$events, '--metric', 'counters.L1-icache-prefetch-misses']);
}
?>
--EXPECT--
ok
