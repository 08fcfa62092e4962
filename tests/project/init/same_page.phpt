--TEST--
A script that ignores its URL is one scenario
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for(['index.php' => '<?php echo ' . var_export(links('/about', '/contact', '/help'), true) . ', mt_rand(100, 999);']);
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
