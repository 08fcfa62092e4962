--TEST--
Credentials that the checkout has persisted are preferred for fetching
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
$event = pull_request($origin, add_query(...));
$clone = checkout($origin, 'merge');
$clone->git('config', 'http.' . github() . '/.extraheader', 'Authorization: Bearer job-token');

echo new Job($clone, $event + ['inputs.token' => 'a-token-for-comments']);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
