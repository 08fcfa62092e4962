--TEST--
speedscope's files are read in their unit, without calls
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

function speedscope(array ...$profiles): string
{
    $frames = [['name' => 'index.php', 'file' => '/app/index.php'], ['name' => 'load'], ['name' => 'render']];
    return saved(json_encode(['shared' => ['frames' => $frames], 'profiles' => $profiles]));
}

$sampled = ['type' => 'sampled', 'name' => '', 'unit' => 'nanoseconds', 'samples' => [[0, 1], [0, 2], [0, 1]], 'weights' => [10, 30, 10]];
$event = fn (string $type, int $frame, float $at) => compact('type', 'frame', 'at');
$events = [$event('O', 0, 1), $event('O', 2, 1.5), $event('C', 2, 3), $event('C', 0, 3.25)];
$evented = ['type' => 'evented', 'name' => 'second', 'unit' => 'milliseconds', 'events' => $events];

check_same(['index.php' => '0 50', 'load' => '20 20', 'render' => '30 30'], costs(speedscope($sampled)), 'samples');
check_matches('/^Total: 2250000 time_ns .*\n.*\n\n +Name +Total/', report(speedscope($evented)), 'its unit, and no calls');
check_same(
    ['profile 1;index.php;load 20', 'profile 1;index.php;render 30', 'second;index.php 750000', 'second;index.php;render 1500000'],
    sorted_lines(report(speedscope($sampled, $evented), '--format', 'folded')),
    'two profiles'
);
check_refused('samples[1] has a frame that is not in', ['report', speedscope(['samples' => [[0], [3], [0]]] + $sampled)]);
check_refused('samples[2] is not a list of frames with a weight', ['report', speedscope(['weights' => [1, 1]] + $sampled)]);
check_refused('leaves a frame open', ['report', speedscope(['events' => array_slice($events, 0, 3)] + $evented)]);
check_refused('nor closes the innermost one', ['report', speedscope(['events' => [$events[0], $events[2]]] + $evented)]);
check_refused('has no samples', ['report', speedscope()]);
?>
--EXPECT--
ok
