--TEST--
A pull request is compared with the base that GitHub merged it into
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
$origin->edit('index.php', '?? 2', '?? 9')->commit('The base moves on, and gets worse');

$worse = pull_request($origin, add_query(...), from: 'main^');
echo new Job(checkout($origin, 'merge'), $worse);

$harmless = pull_request($origin, fn () => $origin->write(['README' => 'Read me']), from: 'main^');
echo new Job(checkout($origin, 'merge'), $harmless);
?>
--EXPECT--
exit 1: SQL queries went from 9 to 10
exit 0: 1 scenario passed
