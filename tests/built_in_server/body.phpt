--TEST--
A body reaches the page with a method that PHP's server does not know
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

file_put_contents(scratch('body'), '{"id": 7}');
$page = script('echo $_SERVER["REQUEST_METHOD"], " ", file_get_contents("php://input");');
echo response_both_ways($page, ['--method', 'BAN', '--post', scratch('body'), '--header', 'Content-Type: application/json']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

BAN {"id": 7}
