--TEST--
A rare cost breaks no budget, and fails only if the base lacks it
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$rarely = 'file_put_contents($file = __DIR__ . "/served" . getmypid(), ".", FILE_APPEND);
    if (filesize($file) % 10 === 0) { ' . tag_loop(20) . ' }';
$settings = ['budgets' => ['sql_queries' => 0], 'runs' => 100];

echo reasons_for($rarely, "$rarely ;", $settings);
echo reasons_for(str_replace('<= 20', '<= 0', $rarely), $rarely, $settings);
?>
--EXPECT--
exit 0, same
exit 1, worse
  query-in-loop: a query in a loop (20 SQL queries, where there were none), in some requests; since page.php:5
