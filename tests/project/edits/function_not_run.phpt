--TEST--
A function that no scenario ran is told from one that ran, and from one that is gone
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$project = Project::withPage([], ['library.php' => LIBRARY . "\nfunction old(\$a) { return \$a; }"]);

echo edits($project->edit('library.php', 'function old(', 'function young('));
?>
--EXPECT--
function young at library.php:8: not run
function old at library.php:7: unknown
