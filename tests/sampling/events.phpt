--TEST--
Sampling on a perf event finds the function that causes it
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
needs_event('page-faults');
?>
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function touch_memory() { for ($i = 0; $i < 20; $i++) { strlen(str_repeat('x', 8 << 20)); } }
function compute() { spin_ms(100); }

benchseg_begin('both');
benchseg_sample_start('page-faults', 5);
compute();
touch_memory();
$rows = rows_of($profile = benchseg_profile_stop());
$faults = benchseg_end()['page_faults'];
check_between($faults * 0.9, $faults + 5, $rows['main()']['events'], 'all faults');
check_between(90, 100, $rows['touch_memory']['%events'], 'its share');
check_same(null, $rows['main()']['real'], 'no time');

benchseg_sample_start('task-clock');
compute();
check_between(90e6, 200e6, rows_of(benchseg_profile_stop())['compute']['events'], 'a clock of perf');
check_throws(ValueError::class, 'must measure page-faults', fn () => $profile->merge(traced('compute')));
?>
--EXPECT--
ok
