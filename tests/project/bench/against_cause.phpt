--TEST--
The cause of a difference is found in any benchmark of a turn
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => STEPS], null);
$project->edit('b.php', '$i < 3; $i++) { step(); }', '$i < 3; $i++) { step(); getcwd(); }');
$report = $project->transcript('bench', 'b.php', '--counts', '--runs', '3', '--against', 'main');
echo preg_replace('/ \(.*\)/', '', implode(preg_grep('/now causes/', explode("\n", $report))));
?>
--EXPECT--
`benchThree` now causes 33 more function calls: it now calls `getcwd` 33 times.
