--TEST--
init asks which of several scripts to measure
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo (new Project(['a.php' => '', 'b.php' => ''], null))->transcript('init');
?>
--EXPECT--
exit 2
benchseg: this folder has no index.php, and several other scripts; name the one to measure, as in "benchseg init a.php"
