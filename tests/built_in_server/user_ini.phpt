--TEST--
The .user.ini files from the document root down, and the sections of php.ini, apply to a page
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

mkdir(scratch('public/admin'), recursive: true);
file_put_contents(scratch('.user.ini'), 'user_agent=outside');
file_put_contents(scratch('public/.user.ini'), "precision=5\nmemory_limit=50M");
file_put_contents(scratch('public/admin/.user.ini'), 'memory_limit=60M');
$names = '["user_agent", "precision", "memory_limit", "default_socket_timeout", "serialize_precision"]';
$page = script("echo json_encode(array_map('ini_get', $names));", 'public/admin/index.php');
$sections = "[HOST=localhost]\ndefault_socket_timeout=7\n[PATH=" . scratch('public') . "]\nserialize_precision=8";
echo response_both_ways($page, ['--document-root', scratch('public')], $sections);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

["","5","60M","7","8"]
