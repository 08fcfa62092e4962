--TEST--
Two benchmarks that cost the same have no winner
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => '<?php function benchOne() { getmypid(); } function benchTwo() { getmypid(); }'], null);
echo explode("\n", $project->benchseg(['bench', 'b.php', '--counts', '--runs', '3'])->out)[0];
?>
--EXPECT--
2 benchmarks. There is no clear winner: `benchOne` and `benchTwo` are both among the cheapest.
