--TEST--
A trace leaves out what tracing added and says how much, but XHProf's function does not
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';
require_once __DIR__ . '/../support/reports.inc';

function tiny() { static $calls = 0; $calls++; }
function loop() { $start = hrtime(true); for ($i = 0; $i < 100000; $i++) { tiny(); } $GLOBALS['inside_ms'] = (hrtime(true) - $start) / 1e6; }

$start = hrtime(true);
$profile = traced('loop');
$outside_ms = (hrtime(true) - $start) / 1e6;
check_consistent($profile);
check($profile->overhead() > 0.2, 'an event takes more than a nanosecond');
check_between($inside_ms, $outside_ms, rows_of($profile)['main()']['real'] + $profile->overhead(), 'the time that passed');
check_same(2 * $profile->overhead(), $profile->merge($profile)->overhead(), 'a sum');

$file = saved($profile->export('json'));
check_contains('that tracing added.', benchseg(['report', $file])->out, 'the report');
$sum = json_decode(benchseg(['report', $file, $file, '--format', 'json'])->out, true);
check_same((int) round(2e6 * $profile->overhead()), $sum['overhead_ns'], 'a saved sum');

xhprof_enable();
loop();
check(xhprof_disable()['main()==>loop']['wt'] >= 999 * $inside_ms - 2, "XHProf's array has all the time");

benchseg_sample_start();
loop();
check_same(0.0, benchseg_profile_stop()->overhead(), 'a sampled profile');
?>
--EXPECT--
ok
