--TEST--
Spans shorter than the period are sampled in proportion
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

[$sampled_ms, $inner_ms, $outer_ms] = [0, 0, 0];
for ($i = 0; $i < 1500; $i++) {
    benchseg_sample_start('wall', 2000000);
    $start = hrtime(true);
    usleep(400);
    $inner_ms += (hrtime(true) - $start) / 1e6;
    $sampled_ms += benchseg_profile_snapshot()->functions()[0]['real'];
    $outer_ms += (hrtime(true) - $start) / 1e6;
    benchseg_profile_stop();
}
// Each span errs by less than a period, so the sum has a standard deviation of at most 39 ms.
check_between($inner_ms - 200, $outer_ms + 200, $sampled_ms, 'the sum of the samples');
?>
--EXPECT--
ok
