--TEST--
One cause that fails several scenarios is told once
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('', ['scenarios' => ['home' => ['url' => '/'], 'the list' => ['url' => '/list'], 'help' => ['url' => '/help']]]);
$project->write(['page.php' => page('if ($_SERVER["REQUEST_URI"] !== "/help") { ' . tag_loop(10) . ' }')]);

echo $project->transcript('check', '--against', 'main');
?>
--EXPECT--
exit 1
2 of 3 scenarios failed against main (HASH).

== home FAILED: a query in a loop (10 SQL queries, where there were none)
  10 x `SELECT name FROM tag WHERE item_id = ?`
  from page.php:4, `page()`, which you edited
The same cause hits the list.
Send one query for all of them, before the loop.
If it is meant to be so, accept it with `--accept home --accept 'the list'`, or with the commit trailer `Benchseg-Accept: home REASON` and one for each other scenario.

== All scenarios

  scenario  result  per request
  home      FAILED  a query in a loop (10 SQL queries, where there were none)
  the list  FAILED  a query in a loop (10 SQL queries, where there were none)
  help      passed  worse: 0.19% more allocations

help costs more, perhaps since page.php:4, `page()`, but too little to fail.

For the details, add --limit 10 or --html FILE.
