--TEST--
The costliest benchmark sets a budget
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['strings' => ['bench' => 'bench.php']]);
$project->write(['bench.php' => '<?php
    function benchSmall() { return str_repeat("x", rand(100, 100)); }
    function benchLarge() { return str_repeat("x", rand(100000, 100000)); }']);
update($project);
echo scenarios_of($project), update($project);
?>
--EXPECTF--
{"strings":{"bench":"bench.php","budgets":{"function_calls":%d,"allocated_bytes":"130 KB"}}}
exit 0
benchseg: no budget in benchseg.json was changed
