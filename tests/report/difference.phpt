--TEST--
A difference pairs functions across checkouts
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$before = saved("main;{closure:/old/app/a.php:10} 100\nmain;{closure:/old/app/a.php:20} 200\nmain;gone 7\nmain;f 50\n");
$after = saved("main;{closure:/new/app/a.php:3} 9\nmain;{closure:/new/app/a.php:12} 100\nmain;{closure:/new/app/a.php:22} 230\nmain;f 50\n");

check_same([
    'f' => '50 50 50 50',
    'gone' => '7 0 7 0',
    'main' => '0 0 357 389',
    '{closure:/new/app/a.php:12}' => '100 100 100 100',
    '{closure:/new/app/a.php:22}' => '200 230 200 230',
    '{closure:/new/app/a.php:3}' => '0 9 0 9',
], costs('--diff', $before, $after), 'the rows');
check_matches('/^Total: 357 to 389 .*Name[^\n]*\n[^\n]*:22\} +200 +230 +\+30 /s', report('--diff', $before, $after), 'the table');
check_matches('/ -7 .*└─gone/', report('--diff', $before, $after, '--format', 'tree'), 'the tree');
check(!str_contains(report('--diff', $before, $after), 'adds up'), 'one profile against one');
report($after, $after, $after, '-o', scratch('three.json'));
check_contains('A adds up 1 and B 3 profiles', report('--diff', $before, scratch('three.json')), 'one against three');
check_refused('takes two', ['report', '--diff', $before]);
check_refused('measures samples', ['report', '--diff', $before, project('tests/samples/perf.txt')]);
?>
--EXPECT--
ok
