--TEST--
Annotations are printed where the runner obeys them
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['measure' => 'counts', 'threshold' => ['sql_queries' => 0]]);
$event = pull_request($origin, add_query(...));

$job = new Job(checkout($origin, 'merge'), $event);
echo preg_replace('/^::stop-commands::(\w+)\n.*^::\1::\n/ms', '', $job->log);
?>
--EXPECTF--
::error file=library.php,line=5,title=benchseg (home)::home: %s
