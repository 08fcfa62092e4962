--TEST--
Sampling by bytes estimates what each function allocates and holds
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', 'it needs the allocator of PHP');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

final class Kept { public static array $all = []; }
function small(int $i) { return strlen(str_pad("$i", 100)); }
function large(int $i) { return strlen(str_pad("$i", 100000)); }
function leaks(int $i) { Kept::$all[$i] = str_pad("$i", 1000); }
function work() { for ($i = 0; $i < 20000; $i++) { small($i); leaks($i); $i % 100 || large($i); } }

Kept::$all = array_fill(0, 20000, null);
$exact = rows_of(traced('work', BENCHSEG_ALLOCATIONS));
foreach ([1 => 0.001, 1024 => 0.15] as $period => $error) {
    Kept::$all = array_fill(0, 20000, null);
    benchseg_sample_start('allocated_bytes', $period);
    work();
    $sampled = rows_of(benchseg_profile_stop());
    foreach (['small', 'large', 'leaks'] as $name) {
        check_between(1 - $error, 1 + $error, $sampled[$name]['allocated_bytes'] / $exact[$name]['allocated_bytes'], "$name at $period");
    }
    check_between(1 - $error, 1 + $error, $sampled['leaks']['retained_bytes'] / $exact['leaks']['retained_bytes'], "held at $period");
    check_between(0, 2000, $sampled['small']['retained_bytes'] + $sampled['large']['retained_bytes'], 'what was freed');
}

check_throws(ValueError::class, 'must be from 1 to 4294967296', fn () => benchseg_sample_start('allocated_bytes', 0));
$without_hooks = cli(['benchseg.tracing' => 0], '-r', 'benchseg_sample_start("allocated_bytes"); $s = str_repeat("x", $argc << 24);
    echo benchseg_profile_stop()->export("folded");');
check_matches('/^main\(\);str_repeat 1678\d{4}$/m', $without_hooks->out, 'it needs no call hooks');
?>
--EXPECT--
ok
