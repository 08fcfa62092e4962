--TEST--
php-cgi -T leaves one labelled dump per run, and they add up to the process
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('for ($i = 0; $i < 3000; $i++) { $all[] = md5("$i"); }');
$command = [php_cgi(), ...with_benchseg(), '-T', '3', $script];
$dumps = callgrind($command, DUMPS_ON);
check_same([
    'OUT.1' => 'startup',
    'OUT.2' => "request 0 $script",
    'OUT.3' => "request 1 $script",
    'OUT.4' => "request 2 $script",
    'OUT' => 'Program termination',
], array_map(fn ($dump) => $dump['label'], $dumps), 'the files');

$warmed = callgrind([php_cgi(), ...with_benchseg(), '-T', '2,2', $script], DUMPS_ON);
check_same(6, count($warmed), 'warm-ups are requests');
foreach ([...array_values($dumps), ...array_values($warmed)] as $dump) {
    check_same((string) $dump['totals'], $dump['summary'], "the summary of $dump[label]");
    check_between(100000, INF, $dump['totals'], $dump['label']);
}

$whole = callgrind($command, ['BENCHMARK_DUMP_SEPARATE_PROFILES' => '0']);
check_same(['OUT'], array_keys($whole), 'with dumps off');
// Such a php-cgi leaves shutdown and the ends of requests out of its own total.
if (!str_contains(execute([php_cgi(), '-n', '-i'])->out, '--with-valgrind')) {
    check_between(0.999, 1.001, array_sum(array_column($dumps, 'totals')) / $whole['OUT']['totals'], 'the sum');
    $plain = fn (string $count) => callgrind([php_cgi(), ...without_benchseg(), '-T', $count, $script])['OUT']['totals'];
    check_between(0.999, 1.001, $dumps['OUT.4']['totals'] / (($plain('7') - $plain('3')) / 4), 'a steady request');
}
?>
--EXPECT--
ok
