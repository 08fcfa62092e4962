--TEST--
A page does not take its branch for PHP's development server, and has OPcache
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(has_opcache(), 'it needs OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo PHP_SAPI, " ", php_sapi_name(), " ", json_encode(opcache_is_script_cached(__FILE__));');
echo response_both_ways($page);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

cgi-fcgi cgi-fcgi true
