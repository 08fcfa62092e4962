--TEST--
A size is written with the unit that suits it
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['budgets' => ['output_bytes' => '1 KB']]]);
$project->write(['index.php' => '<?php echo str_repeat("x", 7100000);']);
update($project);
echo scenarios_of($project);
?>
--EXPECT--
{"home":{"budgets":{"output_bytes":"8.5 MB"}}}
