--TEST--
Each benchmark gets its own verdict against a commit
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b/steps.php' => STEPS], null);
$project->edit('b/steps.php', '$i < 3;', '$i < 4;')->write(['b/more.php' => '<?php function benchNew() {}']);
count_calls($project, 'b', '--against', 'main', '--check', '--filter', 'benchT*', '--filter', 'N');
?>
--EXPECT--
exit 1
benchNew: 0 calls, 10 repeats, same
benchNothing: 0 calls, 10 repeats, same
benchThree: 8 calls, 10 repeats, worse
