--TEST--
Time, CPU and memory go to the function that spent them
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function nap($ms) { usleep($ms * 1000); }
function burn() { spin_ms(30); }
function keep() { $GLOBALS['kept'] = str_repeat('x', 4 << 20); }
function borrow() { strlen(str_repeat('x', 16 << 20)); }
function idle() {}
function all() { nap(5); nap(60); burn(); keep(); borrow(); idle(); memory_reset_peak_usage(); }

$kept = null;
$start = hrtime(true);
$cpu_ms = cpu_ms_of(function () use (&$profile) { $profile = traced('all', BENCHSEG_CPU | BENCHSEG_MEMORY | BENCHSEG_NO_BUILTINS); });
$elapsed_ms = (hrtime(true) - $start) / 1e6;
$rows = rows_of($profile);
check_consistent($profile);
check_between(95, $elapsed_ms, $rows['main()']['real'], 'the whole');
check_between(5, $rows['nap']['real'] - 60, $rows['nap']['min_real'], 'the shorter nap');
check_between(60, $rows['nap']['real'] - 5, $rows['nap']['max_real'], 'the longer nap');
check_between(0, 10, $rows['nap']['cpu'], 'CPU time asleep');
check_between(28, $rows['burn']['real'], $rows['burn']['cpu'], 'CPU time at work');
check_between(28, $cpu_ms + 5, $rows['main()']['cpu'], "CPU time in all, against the kernel's");
check_between(4 << 20, 4.1 * (1 << 20), $rows['keep']['memory'], 'memory kept');
check_same([0, 0], [$rows['borrow']['memory'], $rows['idle']['memory']], 'no memory kept');
check_between(15 << 20, 17 << 20, $rows['borrow']['peak_memory'], 'the peak');
// The JIT compiles on the request's heap, in arenas of 64 KiB.
check_between(0, opcache_mode() === 'jit' ? 256 << 10 : 0, $rows['all']['self_peak_memory'], 'a reset of the peak');
check_same(['ct', 'wt', 'cpu', 'mu', 'pmu'], array_keys($profile->edges()['main()']), "XHProf's keys");

$plain = traced('idle');
check_same([null, null, null], [rows_of($plain)['idle']['cpu'], rows_of($plain)['idle']['%cpu'], rows_of($plain)['idle']['memory']], 'not measured');
check_same(['ct', 'wt'], array_keys($plain->merge($profile)->edges()['main()']), 'a sum has what both have');
check_same(2, rows_of($profile->merge($plain))['idle']['calls'], 'its calls');
?>
--EXPECT--
ok
