--TEST--
Memory and its peak are the script's own, whatever it resets
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

const MB = 1 << 20;

[$kept, $freed, $reset, $idle] = array_map(fn ($code) => requests(2, $code, ['output_buffering' => 4096])[1], [
    '$kept = str_repeat("x", 4 << 20);',
    'strlen(str_repeat("x", 4 << 20));',
    'strlen(str_repeat("x", 4 << 20)); memory_reset_peak_usage(); echo memory_get_peak_usage();',
    '',
]);
check_between(4 * MB, 4.1 * MB, $kept['memory_bytes'], 'memory that is kept');
check_between(0, 0.1 * MB, $freed['memory_bytes'], 'memory that is freed');
check_between(4 * MB, 5 * MB, $freed['peak_memory_bytes'], 'its peak');
check_between(4 * MB, 5 * MB, $reset['peak_memory_bytes'], 'a peak that was reset');
check_between(0, 2048, $idle['memory_bytes'], "PHP's output buffer");

$peaks = requests(2, 'count(benchseg_runs()) == 1 && strlen(str_repeat("x", 8 << 20));');
check_between(0, MB, $peaks[1]['peak_memory_bytes'], 'the peak after a larger request');

function segment_peak(callable $work): ?int
{
    benchseg_begin('work');
    $work();
    return benchseg_end()['peak_memory_bytes'];
}
$allocate = fn (int $megabytes) => strlen(str_repeat('x', $megabytes * MB));
$peak = segment_peak(fn () => $allocate(8));
check_same(memory_get_peak_usage(), $peak, 'a new high');
check_same(null, segment_peak(fn () => $allocate(4)), 'no new high');
check_between(16 * MB, 18 * MB, segment_peak(fn () => [$allocate(16), memory_reset_peak_usage()]), 'a reset inside');
check_between(0, 2 * MB, memory_get_peak_usage(), 'the reset itself');
check_between(4 * MB, 6 * MB, segment_peak(fn () => $allocate(4)), 'a reset before');
memory_reset_peak_usage();
benchseg_begin('idle');
check_between(0, 2 * MB, benchseg_end()['peak_memory_bytes'], 'a reset, and then no allocation');

$before = memory_get_usage();
for ($i = 0; $i < 2000; $i++) {
    benchseg_begin('job');
}
check_same($before, memory_get_usage(), "runs are not on PHP's heap");

$unknown = requests(1, '', env: ['USE_ZEND_ALLOC' => '0'])[0];
check_same([null, null], [$unknown['memory_bytes'], $unknown['peak_memory_bytes']], "without PHP's allocator");
?>
--EXPECT--
ok
