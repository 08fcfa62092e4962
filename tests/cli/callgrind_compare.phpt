--TEST--
compare --callgrind sees a tenth of a percent, in child processes too
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$loop = fn (int $count, string $name) => script("for (\$i = 0; \$i < $count; \$i++) { md5('x' . \$i % 9); }", $name);
[$a, $b] = [$loop(10000, 'a.php'), $loop(10012, 'b.php')];

$comparison = document(['compare', $a, $b, '--callgrind', '--no-timing', ...BRIEFLY]);
$entry = $comparison['metrics']['instructions'];
check_same('worse', $entry['verdict'], 'a small change');
check_between(0.09, 0.13, $entry['change_percent'], 'its size');
file_put_contents($saved = scratch('a.json'), json_encode($comparison['a']));
check_same('same', document(['compare', $saved, $a, '--no-timing', ...BRIEFLY])['metrics']['instructions']['verdict'], 'no change');

$shell = fn (int $count) => script("exec('i=0; while [ \$i -lt $count ]; do i=\$((i + 1)); done');");
$entry = document(['compare', $shell(1), $shell(1000), '--callgrind', '--no-timing', '--processes', 1, '--warmup', 1, '-n', 2])['metrics']['instructions'];
check_between(2e6, INF, $entry['b'] - $entry['a'], "a child's work");
?>
--EXPECT--
ok
