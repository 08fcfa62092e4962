--TEST--
An empty home page does not work, unless the user names its script
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$library = ['functions.php' => '<?php function f() {}'];
$lines = explode("\n", file_for($library));
echo $lines[0], "\n", $lines[1], "\n";
echo file_for($library, 'functions.php');
?>
--EXPECT--
benchseg: nothing works in a checkout, so no benchseg.json was written
  functions.php, at /functions.php, is empty
script: "functions.php"
home: {"url":"/functions.php"}
