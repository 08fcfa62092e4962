--TEST--
A tiny page neither fails nor passes for the code that a scenario before it has compiled
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
needs_counter();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$functions = fn (int $count) => '<?php ' . implode(array_map(fn ($i) => "function f$i() { echo $i; }\n", range(0, $count)));
$scenarios = ['big' => ['script' => 'big.php', 'threshold' => 10000], 'home' => ['script' => 'small.php']];
$project = new Project(['big.php' => $functions(0), 'small.php' => '<?php echo 1;'], ['scenarios' => $scenarios]);
$project->write(['big.php' => $functions(5000)]);

echo reasons($project);
?>
--EXPECT--
exit 0, same
