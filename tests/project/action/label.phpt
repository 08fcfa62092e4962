--TEST--
The label of a pull request accepts every scenario, whatever is in its name
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['measure' => 'counts', 'threshold' => ['sql_queries' => 0]]);
$event = pull_request($origin, add_query(...)) + ['inputs.accept-label' => 'costs $more; "ok" *'];
$labels = ['toJSON(' . PULL_REQUEST . '.labels.*.name)' => json_encode(['bug', 'Costs $more; "ok" *'])];

$job = new Job(checkout($origin, 'merge'), $event + $labels);
echo "exit $job->status: ", json_decode(file_get_contents("$job->reports/report.json"))->scenarios->home->accepted_by;
?>
--EXPECT--
exit 0: the label costs $more; "ok" *
