--TEST--
A small feature passes, with what it costs and the edit that brought that
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop(query('SELECT name FROM item WHERE id = 1'));
$project->edit('page.php', '->fetchAll();', "->fetchAll();\n" . query('SELECT name FROM tag WHERE id = 1') . ' work(200);');

echo $project->transcript('check', '--against', 'main');
?>
--EXPECT--
exit 0
1 scenario passed against main (HASH).

  scenario  result  per request
  home      passed  worse: 1 more SQL query and 2.0% more function calls

home costs more since page.php:5, `page()`, but too little to fail.

For the details, add --limit 10 or --html FILE.
