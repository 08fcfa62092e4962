--TEST--
A script's child does not replace its parent's dumps
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_dumps();
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('pcntl_fork() && pcntl_wait($status);');
$dumps = callgrind([PHP_BINARY, ...with_benchseg(), $script], DUMPS_ON);
check_same(['startup', "request 0 $script", 'Program termination'], array_column($dumps, 'label'), 'the dumps');
?>
--EXPECT--
ok
