--TEST--
The budgets and the output files of a scenario are left to check
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login(['json' => 'of-check.json', 'budgets' => ['sql_queries' => 0]]);
echo 'exit ', $project->benchseg(['run', '--scenario', 'admin', '--csv', 'mine.csv'])->status, "\n";
echo $project->git('status', '--short'), "\n";
?>
--EXPECT--
exit 0
?? mine.csv
