--TEST--
A page gets its headers, cookies and password
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo json_encode([getallheaders(), $_COOKIE, $_SERVER["PHP_AUTH_USER"], getenv("HTTP_X_MODE")]);');
$headers = ['--header', 'X-Mode: dark', '--header', 'Authorization: Basic ' . base64_encode('ann:secret')];
echo response_both_ways($page, [...$headers, '--cookie', 'a=1', '--cookie', 'b=2']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

[{"Host":"localhost","X-Mode":"dark","Authorization":"Basic YW5uOnNlY3JldA==","Cookie":"a=1; b=2"},{"a":"1","b":"2"},"ann","dark"]
