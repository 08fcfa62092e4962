--TEST--
A HEAD request gets no body
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

echo response_both_ways(script('echo "the page";'), ['--method', 'HEAD']);
?>
--EXPECT--
Content-type: text/html; charset=UTF-8
