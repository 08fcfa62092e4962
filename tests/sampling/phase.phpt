--TEST--
Spans shorter than the period are sampled in proportion
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

[$sampled_ms, $elapsed_ms] = [0, 0];
for ($i = 0; $i < 1500; $i++) {
    $start = hrtime(true);
    benchseg_sample_start('wall', 2000000);
    usleep(400);
    $sampled_ms += benchseg_profile_stop()->functions()[0]['real'];
    $elapsed_ms += (hrtime(true) - $start) / 1e6;
}
check_between(1500 * 0.4 * 0.7, $elapsed_ms * 1.3, $sampled_ms, 'the sum of the samples');
?>
--EXPECT--
ok
