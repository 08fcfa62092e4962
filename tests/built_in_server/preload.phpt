--TEST--
A page has the classes that OPcache has preloaded
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(has_opcache(), 'it needs OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$user = trim(execute(['id', '-un'])->out);
$ini = 'opcache.preload=' . script('class Preloaded {}') . "\nopcache.preload_user=$user";
echo response_both_ways(script('echo json_encode(class_exists("Preloaded", false));'), [], $ini);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

true
