--TEST--
A threshold for something that is no metric, or is not measured, does not pass in silence
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

echo shop('', ['threshold' => ['instrucions' => 5]])->transcript('check', '--against', 'main');
echo shop('')->transcript('check', '--against', 'main', '--threshold', 'queries=5');
echo shop('', ['threshold' => ['cpu_ns' => 5]])->document('check', '--against', 'main')['scenarios']['home']['notes'][0], "\n";
?>
--EXPECT--
exit 2
benchseg: benchseg.json: threshold.instrucions is not a metric; did you mean "instructions"?
exit 2
benchseg: --threshold: "queries" is not a metric; did you mean "sql_queries"?
Its threshold for cpu_ns does nothing, since that is not measured with --counts.
