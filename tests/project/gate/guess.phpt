--TEST--
An edit that has only run is no more than a guess
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('echo "a"; is_file(__DIR__ . "/slow.bin") && usleep(1);', files: ['index.php' => SHOP . 'title(); function title() { echo "a"; }']);
$project->edit('index.php', '"a"', '"b"')->write(['slow.bin' => "\0"]);

echo implode("\n", preg_grep('/since/', explode("\n", $project->transcript('check', '--against', 'main'))));
?>
--EXPECT--
perhaps since index.php:6, `title()`, which you edited
