--TEST--
Under Callgrind, a cost that comes round is counted, or the verdict is withheld
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
require __DIR__ . '/../support/frames.inc';
needs_counted_frames();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$code = 'function rebuild() { for ($i = 0; $i < 12000; $i++) { md5("$i"); } usleep(15000); }
    for ($i = 0; $i < 1000; $i++) { md5("$i"); } benchseg_current()["index"] % 12 == ';
[$never, $late, $later] = [script("$code 99 && rebuild();", 'a.php'), script("$code 10 && rebuild();", 'b.php'), script("$code 11 && rebuild();", 'c.php')];
$counted = ['--callgrind', '--frames', '--processes', 1, '--warmup', 2, '--time', 24];

$comparison = document(['compare', $never, $late, ...$counted]);
['verdict' => $verdict, 'mean' => $mean] = $comparison['metrics']['instructions'];
check_same(['worse', 12, 0], [$verdict, $comparison['b']['period'], $comparison['b']['plan']['runs'] % 12], 'one side');
check_between(50, 105, $mean['change_percent'], 'the mean');
check_same(['mean', 'rebuild'], [$comparison['functions_of'], $comparison['functions'][0]['name']], 'the culprit');

$comparison = document(['compare', $late, $later, ...$counted]);
check_same('same', $comparison['metrics']['instructions']['mean']['verdict'], 'both sides');

$outcome = benchseg(['compare', $late, $later, ...$counted, '-n', 3]);
check_matches('/^The comparison is inconclusive, because the costlier requests.*Try --runs \d+\./s', $outcome->out, 'too few');
?>
--EXPECT--
ok
