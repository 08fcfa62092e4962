--TEST--
A WordPress that answers on any host is asked at the one that its links have
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for(['wp-load.php' => '', 'index.php' => site([
    '/' => '<link rel="EditURI" href="http://blog.example/xmlrpc.php?rsd">' . links('http://blog.example/?cat=1'),
    '/?cat=1' => 'a category',
])]);
?>
--EXPECT--
script: "index.php"
home: {"url":"http://blog.example/"}
cat: {"url":"http://blog.example/?cat=1"}
