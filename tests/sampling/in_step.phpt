--TEST--
A loop that keeps step with the period does not hide a part of itself
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/shares.inc';

const PERIOD_NS = 2000000;

function quarter(): int { return intdiv(hrtime(true) % PERIOD_NS, PERIOD_NS / 4); }
function first_quarter() { while (quarter() === 0); }
function the_rest() { while (quarter() !== 0); }

// Ticks a period apart would all fall in one of the two.
check_shares(function () {
    benchseg_sample_start('wall', PERIOD_NS);
    for ($i = 0; $i < 300; $i++) { first_quarter(); the_rest(); }
    return [['first_quarter' => 25], array_column(benchseg_profile_stop()->functions(), '%real', 'name'), 12];
}, 'in step');
?>
--EXPECT--
ok
