--TEST--
Beside the timeline the tables show wall time, and another metric leaves the timeline
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

benchseg(['profile', script('usleep(100);'), '--cpu', '-n', 1, '--html', scratch('page.html')]);
$seen = browse([
    'CPU time' => ['open', scratch('page.html'), '#metric=cpu_ns'],
    'the timeline' => ['button', 'Timeline'],
    'CPU time again' => ['select', 'Metric', 'cpu_ns'],
]);
unset($seen['faults']);
foreach ($seen as $step => $sight) {
    preg_match('/^Functions, (\w+ time)/m', $sight['text'], $heading);
    echo "$step: $sight[metric], $heading[1], ", str_contains($sight['details'], 'began at') ? 'calls' : 'stacks', "\n";
}
?>
--EXPECT--
CPU time: cpu_ns, CPU time, stacks
the timeline: wall_ns, wall time, calls
CPU time again: cpu_ns, CPU time, stacks
ok
