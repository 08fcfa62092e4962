--TEST--
An installer or an error message with status 200 is no page that works
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

foreach (['header("Location: install.php");', 'echo "Internal Error: no database";', 'header("Location: /");'] as $code) {
    $lines = explode("\n", trim(file_for(['index.php' => "<?php $code", 'install.php' => '<?php echo "Welcome";'])));
    echo trim($lines[1]), ' (', end($lines), ")\n";
}
?>
--EXPECT--
index.php, at /, redirects to http://localhost/install.php, which is not a page to measure (no file)
index.php, at /, prints only an error (no file)
index.php, at /, redirects again and again (no file)
