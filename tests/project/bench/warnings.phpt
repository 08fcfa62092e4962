--TEST--
A warning speaks of benchmarks, and not of the requests that they run in
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => '<?php
    /** @Revs(2) */
    class IdleBench { function benchWait() { usleep(2000); error_log("waited"); } }'], null);
$warnings = $project->document('bench', 'b.php', '--processes', '2', '--runs', '2')['result']['warnings'];
echo preg_replace('/\d+ s\b/', 'N s', implode("\n", $warnings));
?>
--EXPECT--
There are too few samples for an interval: there were 4, and it needs 6. Try --processes 5 --runs 2, which will take about N s.
A benchmark wrote to standard error: waited
