--TEST--
An edited function is named at its changed line, with the change in its cost
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

echo edits(Project::withPage()->edit('library.php', '// more', ONE_MORE_QUERY));
?>
--EXPECT--
function render at library.php:5: run, costlier
