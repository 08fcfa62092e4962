--TEST--
"compare --against" heads its columns with the ref and "now"
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage()->edit('library.php', '// more', ONE_MORE_QUERY);
$report = $project->transcript('compare', 'index.php', '--against', 'HEAD', '--counts', '-n', '10');

preg_match_all('/^.* is worse than .*$|^.*: index.php on|typical request .* change/m', $report, $found);
echo preg_replace('/ +/', ' ', implode("\n", $found[0]));
?>
--EXPECT--
The working tree is worse than HEAD: SQL queries went from 2 to 3.
HEAD: index.php on
The working tree: index.php on
typical request HEAD now change
