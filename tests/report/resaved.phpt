--TEST--
A saved file means the same after another release or another program has written it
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

$script = script('foreach ([0, 1] as $i) { benchseg_begin("$i"); usleep(100); benchseg_end(); }');
$result = document(['run', $script, ...BRIEFLY]);
$warnings = fn (array $other) => implode(document(['compare', saved(json_encode($result), 'a.json'), saved(json_encode($other), 'b.json')])['warnings']);

$other = $result;
$other['environment']['unavailable']['tracing'] = 'the same reason, in other words';
$other['environment']['settings'] = array_reverse($other['environment']['settings']);
check(!str_contains($warnings($other), 'different environments'), 'other words and another order', $warnings($other));
$other['environment']['settings']['memory_limit'] = '7M';
check_contains('They differ in: settings.', $warnings($other), 'another value');

$comparison = benchseg(['compare', $script, $script, ...BRIEFLY, '--json', scratch('c.json')])->out;
$through_php = json_encode(json_decode(file_get_contents(scratch('c.json')), true));
check_contains('"segments":[{', $through_php, 'PHP makes a list of the labels 0 and 1');
check_same($comparison, report(saved($through_php)), 'which reads as the object did');

$result['runs'][3]['wall_ns'] = 'fast';
check_refused('runs[3].wall_ns must be a number', ['report', saved(json_encode($result))]);

$result['runs'] = array_map(fn ($run) => ['wall_ns' => 1, 'counters' => ['cycles' => 5]] + $run, $result['runs']);
check_contains(',gc_runs,counters.cycles,output_bytes', report(saved(json_encode($result)), '--csv', '-'), 'a newer column comes last');
?>
--EXPECT--
ok
