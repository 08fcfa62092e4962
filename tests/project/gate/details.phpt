--TEST--
The details are behind --limit, and in a fold of the Markdown
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop(query('SELECT name FROM item WHERE shelf = 1'))->edit('page.php', 'shelf = 1', 'abs(shelf) = 1');
$report = $project->transcript('check', '--against', 'main', '--limit', '5', '--markdown', scratch('report.md'));

echo strstr($report, '== All that changed');
echo implode("\n", preg_grep('/^(###|<)|FAILED/', file(scratch('report.md'), FILE_IGNORE_NEW_LINES))), "\n";
?>
--EXPECT--
== All that changed in home
The working tree has the same counts as main: function calls +0.000% (exact).
What was counted: SQL queries, HTTP calls, cache calls, sleeps, child processes, round trips, SQL rows, function calls, allocations, allocated memory, included files. Time was not measured, and a slower query, or a loop that neither calls nor allocates, would not show.

`SELECT name FROM item WHERE abs(shelf) = ?` ran 0 times in main and 1 in the working tree, from page (page.php:4).
`SELECT name FROM item WHERE shelf = ?` ran 1 time in main and 0 in the working tree, from page (page.php:4).
`SELECT name FROM item WHERE abs(shelf) = ?` now has abs(shelf) in place of shelf.
### home FAILED: a query lost its index, and reads every row of item
### All scenarios
| home | **FAILED** | a query lost its index, and reads every row of item |
<details>
<summary>All that changed in home</summary>
</details>
