--TEST--
check lists findings without a base, once for all the pages that share them
--SKIPIF--
<?php
require __DIR__ . '/../support/operations.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$project = Project::withPage(['scenarios' => ['home' => ['url' => '/?n=6'], 'list' => ['url' => '/?n=9']], 'measure' => 'counts']);
$project->edit('library.php', "query('SELECT 1')", "query('SELECT ' . ++\$GLOBALS['id'])")->edit('index.php', 'echo', '$id = 0; echo');
echo preg_replace(['/\([\d.]+ .?s\)/u', '/\([^ ]*library/', '/calls [\d,]+/'], ['(TIME)', '(library', 'calls N'], $project->transcript('check'));
?>
--EXPECT--
exit 0
2 scenarios passed.

  scenario  result  per request
  home      passed  SQL queries 6, function calls N
  list      passed  SQL queries 9, function calls N

Nothing was judged. To judge a change, compare it with a commit by --against, or write budgets with --update-budgets.

== home

A query in a loop: `SELECT ?` ran 6 times (TIME), from `load` (library.php:2).
  Send one query for all of them, before the loop. [query-in-loop]
