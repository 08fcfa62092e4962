--TEST--
It works without the call hooks, keeps the JIT on, and ends with the request
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
skip_unless(has_opcache() && PHP_OS === 'Linux', 'it needs OPcache and /proc');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('function hot($n) { for ($sum = $i = 0; $i < $n; $i++) { $sum += $i % 7; } return $sum; }
    for ($tries = 0; count(glob("/proc/self/task/*")) > 1; usleep(1000)) { ++$tries < 5000 or die("a thread is left"); }
    benchseg_sample_start("wall", 100000);
    for ($end = microtime(true) + 0.1; microtime(true) < $end;) { hot(100000); }
    echo str_contains(benchseg_profile_snapshot()->export("folded"), "main();hot ") && opcache_get_status()["jit"]["on"] ? "y" : "n";
    benchseg_current()["index"] == 1 && undefined();');
$outcome = execute([php_cgi(), ...with_benchseg(['display_errors' => 0]), ...with_opcache(true), '-q', '-T', '3', $script]);
check_same('yyy', $outcome->out, 'three requests that each leave it running');
?>
--EXPECT--
ok
