--TEST--
An old trailer does not count where a shallow clone hides that the base has it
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
$base = $project->git('commit-tree', 'HEAD^{tree}', '-p', 'HEAD', '-m', 'Move on');
$project->git('branch', '-f', 'main', $base);
$project->commit('Load more');
$project->write(['.git/shallow' => "$base\n"]);
echo acceptance($project);
?>
--EXPECT--
exit 1
home: not accepted
The Benchseg-Accept of commit HASH does not count, as this clone cannot tell whether the base has that commit. Fetch more of it, as with "git fetch --unshallow".
