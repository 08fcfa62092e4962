--TEST--
A phpbench.json that cannot be used is an error
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => STEPS], null);
foreach (['{', '{"runner.bootstrap": "boot.php"}'] as $text) {
    $project->write(['phpbench.json' => $text]);
    echo $project->transcript('bench', 'b.php');
}
?>
--EXPECT--
exit 2
benchseg: b.php fails, so it is not measured: PROJECT/phpbench.json is missing, is not a JSON object, or includes itself
exit 2
benchseg: b.php fails, so it is not measured: There is no file PROJECT/boot.php, which is its runner.bootstrap
