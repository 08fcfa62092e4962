--TEST--
The costliest label of jobs sets a budget, also for a leak
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$budgets = ['sql_queries' => 1, 'leak_bytes_per_run' => 0];
$project = counted(['queue' => ['cli' => true, 'segments' => true, 'runs' => 100, 'budgets' => $budgets]]);
$project->write(['index.php' => '<?php
    require __DIR__ . "/library.php";
    $db = new PDO("sqlite::memory:");
    for ($kept = null;;) {
        foreach (["mail" => 1, "export" => 8] as $label => $queries) {
            benchseg_begin($label);
            render($db, $queries);
            $kept = [$kept, str_repeat("x", 1000 + $queries)];
            benchseg_end();
        }
    }']);
update($project);
echo scenarios_of($project), update($project);
?>
--EXPECTF--
{"queue":{"cli":true,"segments":true,"runs":100,"budgets":{"sql_queries":10,"leak_bytes_per_run":"%f KB"}}}
exit 0
benchseg: no budget in benchseg.json was changed
