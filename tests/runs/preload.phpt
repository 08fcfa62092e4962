--TEST--
OPcache's preloading is part of startup
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(has_opcache(), 'no OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$preload = ['opcache.preload' => script('benchseg_current(); usleep(100000);'), 'opcache.preload_user' => 'root'];
$start = hrtime(true);
$runs = logged_runs(php_cgi(), [...with_opcache(), ...defines($preload), '-T', '2', script('')]);
check_same(['startup', 'request', 'request', 'shutdown'], array_column($runs, 'kind'), 'the runs');
check_same([0, 0, 1, 0], array_column($runs, 'index'), 'their indexes');
check_between(100e6, hrtime(true) - $start, $runs[0]['wall_ns'], 'startup');
?>
--EXPECT--
ok
