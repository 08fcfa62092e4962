--TEST--
A script in the folder that has no benchmark is not run
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project([
    'b/hash.php' => '<?php function benchHash() {}',
    'b/publish.php' => '<?php /* function benchOld() {} */ echo Report::class; touch("ran");',
    'b/report.php' => '<?php class Report { function show() {} } touch("ran");',
    'b/time.php' => '<?php function benchmark($name, $work) {} touch("ran");',
    'b/vendor/other.php' => '<?php function benchOther() {}',
], null);
count_calls($project, 'b');
var_dump(is_file("$project->folder/ran"));
?>
--EXPECT--
exit 0
benchHash: 0 calls, 10 repeats
bool(false)
