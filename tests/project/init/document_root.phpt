--TEST--
If the first index.php does not work, init tries the other usual places
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for(['index.php' => '<?php http_response_code(403);', 'p/index.php' => '<?php echo "home";']);
echo file_for(['admin/index.php' => '<?php echo "home";', 'api.php' => '', 'go.php' => '']);
?>
--EXPECT--
script: "p/index.php"
home: {"url":"/"}
script: "admin/index.php"
home: {"url":"/admin/","document_root":"."}
