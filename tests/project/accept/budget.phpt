--TEST--
A broken budget cannot be accepted, and raising it accepts nothing else
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(settings: ['budgets' => ['sql_queries' => 3]]);
foreach ([['--accept', 'home'], ['--update-budgets'], ['--accept', 'home']] as $options) {
    echo "$options[0]: exit ", $project->benchseg(['check', '--against', 'main', ...$options])->status, "\n";
}
?>
--EXPECT--
--accept: exit 1
--update-budgets: exit 1
--accept: exit 0
