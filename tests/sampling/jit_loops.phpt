--TEST--
Samples do not change what a loop computes under the tracing JIT
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(has_opcache(), 'this PHP has no OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

// With its variables in registers, PHP 8.2 gets the first loop wrong, and PHP 8.4 the second.
$loops = 'class Counter { static $rounds = 0; }
    function calling($n) { $i = 0; do { $x = mt_rand(); Counter::$rounds++; $i++; } while ($i < $n); }
    function iterating($all) { $i = 0; foreach ($all as $one) { $i++; } return $i; }
    set_time_limit(60);
    calling(2000000);
    echo Counter::$rounds, " ", iterating(new SplFixedArray(2000000)), " ", ini_get("opcache.jit");';
$run = fn (string $php, array $settings, string $code): Outcome =>
    execute([$php, '-q', ...with_benchseg($settings), ...with_opcache(true), script($code)]);
$automatic = ['benchseg.profile' => 'sample', 'benchseg.profile_dir' => scratch(), 'benchseg.profile_period' => 100000];
$by_script = "benchseg_sample_start('wall', 100000); $loops";

foreach ([[PHP_BINARY, [], $by_script], [php_cgi(), $automatic, $loops]] as $arguments) {
    $outcome = $run(...$arguments);
    check_same(['2000000 2000000 1054', ''], [$outcome->out, $outcome->err], 'the results');
}
check_contains('set opcache.jit=1054', $run(php_cgi(), [], $by_script)->err, 'a server may have older code');

$mode = fn (array $settings): string => $run(php_cgi(), $settings + $automatic, 'echo ini_get("opcache.jit");')->out;
check_same('1054', $mode(['benchseg.profile_rate' => 0]), 'a request that is not drawn compiles for those that are');
check_same('tracing', $mode(['benchseg.profile_event' => 'allocated_bytes', 'benchseg.profile_period' => 0]), 'bytes');
?>
--EXPECT--
ok
