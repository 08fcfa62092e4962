--TEST--
A budget is written for the typical request, and not for a rare one
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['budgets' => ['sql_queries' => 1]]]);
$project->edit('library.php', '// more', '
    file_put_contents("requests", ".", FILE_APPEND);
    for ($i = 0; filesize("requests") % 5 === 0 && $i < 50; $i++) { load($db); }');
echo update($project);
?>
--EXPECT--
exit 0
benchseg: wrote 1 budget into benchseg.json:
  home: sql_queries 1 -> 4 (measured: 2)
