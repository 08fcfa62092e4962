--TEST--
A trailer that the base has does not accept a pull request that left it long ago
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['measure' => 'counts', 'threshold' => ['sql_queries' => 0]]);
$fork = $origin->commit("Long ago\n\nBenchseg-Accept: home it was needed");
array_map($origin->commit(...), array_fill(0, 25, 'Move on'));
$event = pull_request($origin, add_query(...), from: $fork);

echo 'exit ', (new Job(checkout($origin, 'merge'), $event))->status;
?>
--EXPECT--
exit 1
