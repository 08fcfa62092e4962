--TEST--
A trailer counts in the middle of the message of a squash merge
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project();
$project->commit("Load more\n\nBenchseg-Accept: home the export needs it");
$project->commit('Change nothing');
$project->git('checkout', '-q', '-b', 'squashed', 'main');
$project->git('merge', '--squash', 'change');
$project->git('commit', '--no-edit');
echo acceptance($project);
?>
--EXPECT--
exit 0
home: commit HASH: the export needs it
