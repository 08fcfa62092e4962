--TEST--
A check calls its sides by the ref, in its own case, and "the working tree"
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage()->edit('library.php', '// more', ONE_MORE_QUERY);
$report = $project->transcript('check', '--against', 'main', '--limit', '5');

preg_match_all('/^.* is worse than .*$|ran \d+ times? in [^,]*/m', $report, $found);
echo implode("\n", $found[0]);
?>
--EXPECT--
The working tree is worse than main: SQL queries went from 2 to 3.
ran 2 times in main and 3 in the working tree
