--TEST--
--counts counts a generator once, however often it yields
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

foreach ([1, 100] as $pieces) {
    $script = script("function pieces() { for (\$i = 0; \$i < $pieces; \$i++) { yield \$i; } } foreach (pieces() as \$piece);");
    echo "$pieces: ", document(['run', $script, '--counts', '-n', 5])['summary']['function_calls']['median'], "\n";
}
?>
--EXPECT--
1: 1
100: 1
