--TEST--
A front controller gets a URL that names no script, even one that looks like a static file
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo "$_SERVER[REQUEST_URI] $_SERVER[PHP_SELF] ", $_SERVER["PATH_INFO"] ?? "-", " ", getcwd();', 'app.php');
echo response_both_ways($page, ['--url', '/feeds/news.xml', '--document-root', scratch()], 'variables_order=GPCS');
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

/feeds/news.xml /app.php - SCRATCH
