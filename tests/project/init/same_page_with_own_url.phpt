--TEST--
A page that differs only by repeating its URL is no further scenario
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$page = links('/about') . str_repeat('<p>Some text.</p>', 200);
echo file_for(['index.php' => '<?php echo ' . var_export($page, true) . ', $_SERVER["REQUEST_URI"];']);
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
