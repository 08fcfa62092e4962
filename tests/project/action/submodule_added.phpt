--TEST--
Only the change has a submodule that it adds
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
$event = pull_request($origin, fn () => set_submodule($origin, 'plugins/menu', plugin(4)));

echo new Job(checkout($origin, 'merge'), $event + ['inputs.arguments' => '--threshold sql_queries=0']);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 6
