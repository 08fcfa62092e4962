--TEST--
The hooks' instructions for a yield are taken off, though it is no call
--SKIPIF--
<?php
require __DIR__ . '/../support/instructions.inc';
needs_counter();
skip_unless(is_debians_php() && php_uname('m') === 'x86_64', "what is taken off was measured on Debian's PHP for x86-64");
?>
--FILE--
<?php
require __DIR__ . '/../support/instructions.inc';

$functions = '
    function pieces() { for ($i = 0; $i < 20000; $i++) { yield $i; } }
    function consumer() { foreach (pieces() as $_); }
    function leaf() { return $GLOBALS["argc"] ?? 0; }
    function caller() { for ($i = 0; $i < 10000; $i++) { leaf(); } }';
$both = counted("$functions caller(); consumer();");
$costs = by_function($both);
$without_hooks = median_of($both) - median_of(counted("$functions caller();"));
check_between(0.9, 1.1, ($costs['consumer'] + $costs['pieces']) / $without_hooks, 'their share of the true cost');
?>
--EXPECT--
ok
