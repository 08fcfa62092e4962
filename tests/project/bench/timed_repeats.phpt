--TEST--
A quicker benchmark is repeated more often, and its time is of one call
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$bench = (new Project(['b.php' => STEPS], null))->document('bench', 'b.php', '--time', '1');
['benchThree' => $three, 'benchMany' => $many] = array_column($bench['benchmarks'], null, 'name');
var_dump($three['repeats'] > $many['repeats'], $many['median'] > 10 * $three['median']);
?>
--EXPECT--
bool(true)
bool(true)
