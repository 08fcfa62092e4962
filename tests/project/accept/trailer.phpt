--TEST--
A trailer in any commit since the base accepts a scenario, with its reason
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project();
$project->commit("Load more\n\nBenchseg-Accept: home the export\n  needs it");
$project->commit('Change nothing');
echo acceptance($project);
?>
--EXPECT--
exit 0
home: commit HASH: the export needs it
