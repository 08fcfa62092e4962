--TEST--
A script that the user names gets its own URL
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for(['public/index.php' => '', 'public/admin/list.php' => '<?php echo "list";'], './public/admin/list.php');
?>
--EXPECT--
script: "public/admin/list.php"
home: {"url":"/admin/list.php"}
