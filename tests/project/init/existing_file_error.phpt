--TEST--
init overwrites nothing
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = new Project(['index.php' => '', 'benchseg.json' => 'mine'], null);
echo $project->transcript('init'), file_get_contents("$project->folder/benchseg.json");
?>
--EXPECT--
exit 2
benchseg: benchseg.json exists already, and was left as it is
mine
