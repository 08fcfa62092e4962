--TEST--
What a stack holds is the same share in both tables, though the rest of the heap is negative
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = profile_of(['main();load' => [1, 1879], 'main();keep' => [1, 8221], 'main();(rest of the heap)' => [1, -100]], 'retained_bytes');
$seen = browse(['start' => ['open', page_of($profile)]])['start'];

echo implode(preg_grep('/> load/', explode("\n", preg_replace('/\t+/', ' | ', $seen['text'])))), "\n";
echo implode(preg_grep('/^load/', $seen['rows'])), "\n";
echo trim(implode(preg_grep('/> load/', explode("\n", preg_replace('/  +/', '  ', report($profile)))))), "\n";
?>
--EXPECT--
1.835 KiB | 18.79% | main() > load
load | 1 | 1.835 KiB | 18.79% | 1.835 KiB | 18.79%
1.835 KiB  18.8%  main() > load
ok
