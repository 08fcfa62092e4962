--TEST--
Only the base has a submodule that the change removes, with the submodules in it
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
$outer = plugin(1);
set_submodule($outer, 'plugins/inner', plugin(4))->commit('Add a plugin');
set_submodule($origin, 'plugins/outer', $outer)->commit('Add a plugin');
$event = pull_request($origin, function () use ($origin) {
    $origin->git('rm', '-q', 'plugins/outer');
    $origin->edit('index.php', '?? 2', '?? 9');
});

echo new Job(checkout($origin, 'merge'), $event + ['inputs.arguments' => '--threshold sql_queries=0']);
?>
--EXPECT--
exit 1: SQL queries went from 7 to 9
