--TEST--
The comment on a pull request that fails names the label
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage();
$event = pull_request($origin, add_query(...));
$labels = ['toJSON(' . PULL_REQUEST . '.labels.*.name)' => '["not benchseg-accept"]'];

new Job(checkout($origin, 'merge'), $event + $labels + reporting("echo 'It failed.'; exit 1"));
echo comments()[0];
?>
--EXPECT--
It failed.

If the cost is intended, accept it with the label `benchseg-accept` on this pull request. A broken budget has to be raised instead, with `benchseg check --update-budgets`.
