--TEST--
A frame of a difference also gives the totals of its function, where those are not its own
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$before = profile_of(['main();old;load' => [1, 90], 'main();new' => [1, 10]]);
$seen = browse([
    'start' => ['open', page_of('--diff', $before, profile_of(['main();new;load' => [1, 20]]))],
    'moved' => ['frame', 'load'],
    'stayed' => ['frame', 'new'],
]);
echo $seen['moved']['details'], "\n", $seen['stayed']['details'], "\n";
?>
--EXPECT--
load: total 0 allocations to 20 allocations · change +20 allocations (+20.00% of A) · on all its stacks 90 allocations to 20 allocations
new: total 10 allocations to 20 allocations · change +10 allocations (+10.00% of A)
ok
