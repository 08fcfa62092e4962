--TEST--
A wrong setting gets one message and the default
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$capacity = script('echo benchseg_status()["capacity"];');
foreach (['0', '-1', '1000001', '99999999999999999999', '1.5', '10k', 'many', ''] as $size) {
    $outcome = cli(['benchseg.ring_size' => $size], $capacity);
    check_same('1024', $outcome->out, "a ring of \"$size\"");
    $message = "benchseg: benchseg.ring_size must be a whole number from 1 to 1000000; ignoring \"$size\"\n";
    check_same($message, $outcome->err, 'the message');
}
check_same('1', cli(['benchseg.ring_size' => 1], $capacity)->out, 'the smallest ring');
check_contains('benchseg.report must be 0 or 1', cli(['benchseg.report' => 'maybe'], $capacity)->err, 'a switch');
check_contains('Calls', cli(['benchseg.report' => '"On"'], $capacity)->err, 'a switch in words');

$outcome = execute([PHP_BINARY, ...with_benchseg(), $capacity], ['BENCHMARK_DUMP_SEPARATE_PROFILES' => 'yes']);
check_contains('BENCHMARK_DUMP_SEPARATE_PROFILES must be a whole number', $outcome->err, 'the variable');
check_same(false, ini_set('benchseg.log', scratch('log')), 'a script changes nothing');
?>
--EXPECT--
ok
