--TEST--
A trailer that the base has accepts nothing
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project();
$project->git('commit', '--allow-empty', '-m', "Long ago\n\nBenchseg-Accept: home it was needed");
$project->git('branch', '-f', 'main');
echo acceptance($project);
?>
--EXPECT--
exit 1
home: not accepted
