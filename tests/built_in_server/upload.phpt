--TEST--
A file is uploaded with each request
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$part = "Content-Disposition: form-data; name=\"photo\"; filename=\"a.png\"\r\n\r\n" . str_repeat('x', 100000);
file_put_contents(scratch('body'), "--cut\r\n$part\r\n--cut--\r\n");
$page = script('echo $_FILES["photo"]["name"], " ", filesize($_FILES["photo"]["tmp_name"]);');
echo response_both_ways($page, ['--post', scratch('body'), '--header', 'Content-Type: multipart/form-data; boundary=cut']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

a.png 100000
