--TEST--
Hardware counters count
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_event('instructions');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$counts = fn (int $steps) => requests(1, "for (\$i = 0; \$i < $steps; \$i++);", ['benchseg.events' => 'instructions,branches'])[0]['counters'];
[$short, $long] = [$counts(2000000), $counts(4000000)];
check_between(1.8, 2.1, $long['instructions'] / $short['instructions'], 'twice the work');
check_between(1, $long['instructions'], $long['branches'], 'branches');
?>
--EXPECT--
ok
