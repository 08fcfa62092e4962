--TEST--
Nothing to measure is an error
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['throws.php' => '<?php function benchFails() { throw new Exception("no luck"); }'], null);
$project->write(['none.php' => '<?php']);
foreach ([['throws.php'], ['none.php'], ['missing.php'], []] as $files) {
    echo $project->transcript('bench', ...$files);
}
?>
--EXPECT--
exit 2
benchseg: benchFails fails, so it is not measured: no luck (Exception in PROJECT/throws.php:1)
exit 2
benchseg: none.php has no function or public method whose name starts with "bench"
exit 2
benchseg: there is no file or folder missing.php
exit 2
benchseg: bench takes files or folders with benchmarks, unless a phpbench.json here has them as runner.path; see "benchseg bench --help"
