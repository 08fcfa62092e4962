--TEST--
A home page that works only once does not work
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$page = '<?php is_file("seen") && http_response_code(500); echo touch("seen");';
$lines = explode("\n", file_for(['index.php' => $page]));
echo $lines[0], "\n", $lines[1], "\n";
?>
--EXPECT--
benchseg: nothing works in a checkout, so no benchseg.json was written
  index.php, at /, works only once
