--TEST--
A star in a trailer accepts every scenario, and is followed by its reason
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(['home', 'the search']);
$project->commit("Load more\n\nBenchseg-Accept: * search");
echo acceptance($project);
?>
--EXPECT--
exit 0
home: commit HASH: search
the search: commit HASH: search
