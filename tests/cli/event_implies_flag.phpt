--TEST--
profile records the cost that --event asks for
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('$kept = str_repeat("x", 100000);');
foreach (['cpu', 'memory', 'peak_memory_bytes'] as $event) {
    echo explode(' ', benchseg(['profile', $script, '--event', $event])->out)[2], "\n";
}
?>
--EXPECT--
cpu_ns
memory_bytes
peak_memory_bytes
