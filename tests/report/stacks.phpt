--TEST--
Folded stacks and perf script text give every view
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

$folded = project('tests/samples/stacks.folded');
$perf = project('tests/samples/perf.txt');

check_same(['escape' => '50 50', 'load cart' => '0 5', 'render' => '10 55', '{main}' => '0 60'], costs($folded), 'costs');
check_matches('/Name.*\n +escape /', report($folded, '--sort', 'self'), 'by self cost');
check_matches('/\{main\}\n.*├─render\n.*│ └─escape\n.*└─load cart\n/', report($folded, '--format', 'tree'), 'top down');
check_matches('/ 50 .*├─escape\n +45 .*│ ├─render\n/', report($folded, '--bottom-up'), 'bottom up');
check_matches('/render +- +45 +90.00\n +load cart +- +5 +10.00\n.*none/s', report($folded, '--function', 'esc'), 'callers');
check_matches('/^Total: 60 samples\n/', benchseg(['report'], input: file_get_contents($folded))->out, 'standard input');

check_same([
    'nginx;memcpy 200',
    'php-fpm: pool 1;main;[jit (deleted)];std::map<int>::find(int const&) const 500',
], sorted_lines(report($perf, '--format', 'folded')), 'the first event');
check_same(
    ['php-fpm: pool 1;main 4', 'php-fpm: pool 1;main;[jit (deleted)] 3'],
    sorted_lines(report($perf, '--format', 'folded', '--event', 'L1-dcache-misses')),
    'a group of events'
);
check_same('500 500', costs($perf, '--by', 'binary', '--event', 'cycles')['/usr/bin/php'], 'a binary counts once');

foreach ([$folded, $perf, project('tests/samples/callgrind.out')] as $file) {
    $text = "\xef\xbb\xbf\r\n" . str_replace("\n", " \r\n", rtrim(file_get_contents($file)));
    check_same(costs($file), costs(saved($text)), "$file as Windows saves it");
}
?>
--EXPECT--
ok
