--TEST--
A wait is never cut short, and is the leaf for all the periods that it covers
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function nap() { usleep(200000); }
function listen() { $read = [($pair = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0))[0]]; return stream_select($read, $none, $none, 0, 200000); }
function in_fiber() { (new Fiber('nap'))->start(); }

foreach (['nap' => 'nap==>usleep', 'listen' => 'listen==>stream_select', 'in_fiber' => 'nap==>usleep'] as $work => $edge) {
    $start = hrtime(true);
    benchseg_sample_start('wall', 1000000);
    $work();
    $profile = benchseg_profile_stop();
    $elapsed_us = (hrtime(true) - $start) / 1e3;
    check_between(200000, INF, $elapsed_us, "$work: the wait");
    check_between(199000, $elapsed_us + 1000, $profile->edges()['main()']['wt'], "$work: the whole");
    check_between(180000, $elapsed_us + 1000, $profile->edges()[$edge]['wt'] ?? 0, "$work: the leaf");
}

benchseg_sample_start('cpu');
nap();
check_between(0, 20, rows_of(benchseg_profile_stop())['main()']['cpu'], 'CPU time asleep');
?>
--EXPECT--
ok
