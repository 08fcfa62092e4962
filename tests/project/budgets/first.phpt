--TEST--
A scenario without budgets gets some, which a second run leaves alone
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['url' => '/']]);
echo update($project), scenarios_of($project), update($project);
?>
--EXPECTF--
exit 0
benchseg: wrote 3 budgets into benchseg.json:
  home: sql_queries none -> 4 (measured: 2)
  home: function_calls none -> %d (measured: %d)
  home: peak_memory_bytes none -> %f KiB (measured: %s)
{"home":{"url":"/","budgets":{"sql_queries":4,"function_calls":%d,"peak_memory_bytes":"%d KB"}}}
exit 0
benchseg: no budget in benchseg.json was changed
