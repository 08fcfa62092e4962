--TEST--
Each side has a moved submodule at its own path, and the workspace is left as it was
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = project_with_plugins();
set_submodule($origin, 'plugins/menu', plugin(4))->commit('Add a plugin');
$event = pull_request($origin, fn () => add_query($origin)->git('mv', 'plugins/menu', 'plugins/navigation'));
$clone = checkout($origin, 'merge');
$clone->write(['.git/info/exclude' => "*.log\n"]);

echo new Job($clone, $event + ['inputs.arguments' => '--threshold sql_queries=0']);
echo 'plugins: ', implode(' ', array_map('basename', glob("$clone->folder/plugins/*"))), "\n";
echo 'excluded: ', file_get_contents("$clone->folder/.git/info/exclude");
?>
--EXPECT--
exit 1: SQL queries went from 6 to 8
plugins: navigation
excluded: *.log
