--TEST--
Growth outside the heap that is too brief to judge is neither within its budget nor the same
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$worker = '<?php $db = new SQLite3(":memory:"); $db->exec("CREATE TABLE log (entry)");
    for ($i = 0; $i < 600; $i++) { benchseg_begin("note"); $db->exec("SELECT (zeroblob(5000))"); }';
$scenario = ['script' => 'worker.php', 'cli' => true, 'segments' => true, 'measure' => 'counts'];
$project = new Project(
    ['worker.php' => $worker, 'before.php' => $worker],
    ['scenarios' => ['queue' => $scenario + ['budgets' => ['leak_bytes_per_run' => '100 B']]]]
);
$project->edit('worker.php', 'SELECT', 'INSERT INTO log VALUES');

$check = $project->document('check');
echo "exit $check[exit]: {$check['scenarios']['queue']['error']}\n";
echo strtok($project->benchseg(['compare', 'before.php', 'worker.php', '--cli', '--segments', '--counts'])->out, "\n");
?>
--EXPECTF--
exit 2: note keeps %s KiB a job outside PHP's heap, which is over its budget, but 599 jobs cannot tell a leak from a library's cache; give it more jobs, and more "runs"
The comparison is inconclusive: leak per job of note went from 0 B to %s KiB.
