--TEST--
A site that redirects to its own host is asked there
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$redirect = '<?php $_SERVER["HTTP_HOST"] === "blog.example" || exit(header("Location: https://blog.example/")); ?>';
echo file_for(['index.php' => $redirect . site(['/' => 'home', '/?s=a' => 'results']), 'wp-load.php' => '']);
?>
--EXPECT--
script: "index.php"
home: {"url":"https://blog.example/"}
search: {"url":"https://blog.example/?s=a"}
