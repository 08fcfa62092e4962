--TEST--
A home page that redirects to another script is measured with that script
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for([
    'index.php' => '<?php header("Location: app/?rid=" . bin2hex(random_bytes(8)));',
    'app/index.php' => '<?php echo "the application";',
]);
?>
--EXPECT--
script: "app/index.php"
home: {"url":"/app/","document_root":"."}
