--TEST--
BENCHSEG_ALLOCATIONS gives each function what it allocates, and holds at the end and at the peak
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', 'it needs the allocator of PHP');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

final class Kept { public static array $all = []; }
function text(int $bytes) { return str_repeat('x', $bytes - 25); }
function leaks() { Kept::$all[] = text(1024); }
function churns() { return strlen(text(2048)); }
function peaks() { $large = text(4 << 20); return strlen($large); }
function grows(string &$text) { $text .= 'some more words'; }
function frees(&$older) { $older = null; }

$older = text(1 << 20);
$text = '';
$before = memory_get_usage();
benchseg_profile_start(BENCHSEG_ALLOCATIONS | BENCHSEG_NO_BUILTINS, ['exclude' => 'text']);
for ($i = 0; $i < 1000; $i++) { leaks(); churns(); grows($text); }
peaks();
frees($older);
$growth = memory_get_usage() - $before;
$rows = rows_of(benchseg_profile_stop());

$block = fn (string $name, string $metric) => $rows[$name][$metric] / 1000;
check_between(1024, 1300 + 20, $block('leaks', 'retained_bytes'), 'a leak');
check_between(2048, 2560, $block('churns', 'allocated_bytes'), 'what is allocated');
check_between(1000, 1002, $rows['churns']['allocations'], 'allocations');
check_between(0, 100, $rows['churns']['retained_bytes'] + $rows['churns']['held_at_peak_bytes'], 'what is freed again');
check_between(15, 17, $block('grows', 'retained_bytes'), 'a block that has grown counts once');
check_between(4 << 20, (4 << 20) + 8192, $rows['peaks']['held_at_peak_bytes'], 'the holder at the peak');
check_between(0, 100, $rows['peaks']['retained_bytes'], 'which holds nothing at the end');
check_same($rows['leaks']['retained_bytes'], $rows['leaks']['held_at_peak_bytes'], 'a leak at the peak');
check_between(-(1 << 20) - 8192, -(1 << 20) + 512, $rows['(rest of the heap)']['retained_bytes'], 'older memory');
check_same($growth, $rows['main()']['retained_bytes'], 'the total is the growth of memory_get_usage()');

function in_fiber() { Fiber::suspend(); Kept::$all[] = text(100000); }
function numbers() { yield 1; Kept::$all[] = text(200000); }
$rows = rows_of(traced(function () {
    $fiber = new Fiber('in_fiber');
    $fiber->start();
    iterator_to_array(numbers());
    $fiber->resume();
}, BENCHSEG_ALLOCATIONS));
check_between(100000, 140000, $rows['in_fiber']['retained_bytes'], 'in a fiber');
check_between(200000, 240000, $rows['numbers']['retained_bytes'], 'in a generator');

check(!isset(rows_of(traced('leaks'))['leaks']['retained_bytes']), 'only on request');
xhprof_enable(BENCHSEG_ALLOCATIONS);
check_same(['ct', 'wt'], array_keys(xhprof_disable()['main()']), "XHProf's functions ignore the flag");

$refused = execute([PHP_BINARY, ...with_benchseg(), '-r', 'benchseg_profile_start(BENCHSEG_ALLOCATIONS);'], ['USE_ZEND_ALLOC' => '0']);
check_contains('PHP does not use its own allocator', $refused->out, 'without the heap, there is no profile of it');
?>
--EXPECT--
ok
