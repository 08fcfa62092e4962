--TEST--
An operation is a frame in traced and in sampled profiles
--INI--
opcache.jit=1054
benchseg.count=io
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$server = start_web_server();
function fetch(string $url): void
{
    file_get_contents($url);
    usleep(20000);
}
$frame = 'http: ' . $server->url('/slow');

foreach (['traced' => benchseg_profile_start(...), 'sampled' => benchseg_sample_start(...)] as $how => $start) {
    $start();
    fetch($server->url('/slow?secret'));
    fetch($server->url('/slow'));
    $profile = benchseg_profile_stop();
    $rows = array_column($profile->functions(), null, 'name');

    check_contains("main();fetch;file_get_contents;$frame ", $profile->export('folded'), "$how: the stack");
    check_between(80, $rows['fetch']['real'] - 20, $rows[$frame]['real'], "$how: the time");
    check_same($how === 'traced' ? 2 : null, $rows[$frame]['calls'], "$how: the calls");
}
benchseg_profile_start(BENCHSEG_NO_BUILTINS);
fetch($server->url('/slow'));
check_same(1, benchseg_profile_stop()->edges()["fetch==>$frame"]['ct'], 'without built-ins');
?>
--EXPECT--
ok
