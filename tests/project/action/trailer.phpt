--TEST--
A trailer counts in an early commit of a pull request, although the clone is shallow
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['measure' => 'counts', 'threshold' => ['sql_queries' => 0]]);
$event = pull_request($origin, function () use ($origin) {
    add_query($origin)->commit("Add a query\n\nBenchseg-Accept: home the export needs it");
    array_map($origin->commit(...), array_fill(0, 25, 'Change nothing'));
});

$job = new Job(checkout($origin, 'merge'), $event);
echo "exit $job->status: ", json_decode(file_get_contents("$job->reports/report.json"))->scenarios->home->accepted_by;
?>
--EXPECTF--
exit 0: commit %x: the export needs it
