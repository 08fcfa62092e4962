--TEST--
Xdebug, if it is kept on, does not hear of the request that starts the server
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_file(PHP_EXTENSION_DIR . '/xdebug.so'), 'Xdebug is not installed');
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$options = ['-d', 'zend_extension=xdebug', '-d', 'xdebug.mode=develop'];
echo response_both_ways(script('echo xdebug_get_stack_depth();'), $options);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8

1
