--TEST--
Instruction counts are checked against time
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$work = fn (int $rounds, int $wait_us) => script("for (\$i = 0; \$i < $rounds; \$i++) { md5(\"\$i\"); } usleep($wait_us);");
[$computes, $waits] = [$work(300, 1), $work(200, 50000)];
$counted = ['--callgrind', '--processes', 1, '--warmup', 1, '-n', 2, '--time', 16, '--check'];

$outcome = benchseg(['compare', $computes, $waits, ...$counted, '--json', scratch('c.json')]);
check_matches('/^B is worse than A in time: wall time \+.*, despite instructions -\d+\.\d+% /', strtok($outcome->out, "\n"), 'the first line');
$comparison = json_decode(file_get_contents(scratch('c.json')), true);
check_same([1, 'time', 'worse'], [$outcome->status, $comparison['decided_by'], $comparison['metrics']['instructions']['verdict']], 'the gate');
check_same($outcome->out, benchseg(['report', scratch('c.json')])->out, 'saved');

file_put_contents($a = scratch('a.json'), json_encode($comparison['a']));
file_put_contents($b = scratch('b.json'), json_encode($comparison['b']));
check_same(1, benchseg(['compare', $a, $b, '--check'])->status, 'saved results that are far apart');
check_matches('/^B is worse than A: instructions \+.* But it takes less time: wall time -/', benchseg(['compare', $waits, $computes, ...$counted])->out, 'the other way');

$slower_machine = $comparison['a'];
$slower_machine['timing']['runs'] = array_map(fn ($run) => ['wall_ns' => 2 * $run['wall_ns']] + $run, $slower_machine['timing']['runs']);
file_put_contents($b, json_encode($slower_machine));
$outcome = benchseg(['compare', $a, $b, '--strict']);
check_same(0, $outcome->status, 'the same count on a machine half as fast');
check(!str_contains($outcome->out, 'self in A'), 'and no function is blamed', $outcome->out);

check_matches('/^B is better than A/', benchseg(['compare', $computes, $waits, ...$counted, '--no-timing'])->out, 'unchecked');
?>
--EXPECT--
ok
