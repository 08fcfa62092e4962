--TEST--
Budgets hold for a leak in a library, and for files left open
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$budgets = ['leak_bytes_per_run' => '100 B', 'leak_files_per_1000_runs' => 0];
$project = counted(['queue' => ['cli' => true, 'segments' => true, 'runs' => 2000, 'budgets' => $budgets]]);
$project->write(['index.php' => '<?php
    $db = new SQLite3(":memory:");
    $db->exec("CREATE TABLE log (entry)");
    for ($i = 0;; $i++) {
        benchseg_begin("log"); $db->exec("INSERT INTO log VALUES (zeroblob(9000))");
        benchseg_begin("open"); $i % 25 || $files[] = fopen(__FILE__, "r");
    }']);
echo implode("\n", preg_grep('/^(exit|== queue F|Also|A library)/', explode("\n", $project->transcript('check'))));
?>
--EXPECTF--
exit 1
== queue FAILED: log is over budget: leak per job 9.%d KiB, at most 100 B allowed
Also: open is over budget: files left open per 1,000 jobs %f, at most 0 allowed.
A library such as libxml or SQLite holds that memory, so no profile shows it. Look for a document, a statement or a connection that outlives the job.
