--TEST--
A trailer for an unknown scenario is a warning, unlike one for a scenario that was not asked for
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project(['home', 'search']);
$project->commit("Load more\n\nBenchseg-Accept: hme it is needed\nBenchseg-Accept: search so is this");
echo acceptance($project, 'home');
?>
--EXPECT--
exit 1
home: not accepted
The Benchseg-Accept of commit HASH names "hme", which is not a scenario; did you mean "home"?
