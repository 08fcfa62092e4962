--TEST--
A forked child goes on sampling, and signals still reach PHP
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('function in_child() { usleep(100000); }
    pcntl_async_signals(true);
    pcntl_signal(SIGALRM, fn () => print(" alarm"));
    benchseg_sample_start();
    if (!pcntl_fork()) { in_child(); echo (int) isset(benchseg_profile_stop()->edges()["in_child==>usleep"]); exit; }
    pcntl_wait($status);
    pcntl_alarm(1);
    echo " ", $status, " ", sleep(30) > 0 ? "cut" : "slept";');
check_matches('/^1 0  ?alarmcut$/', cli([], $script)->out, 'the output');
?>
--EXPECT--
ok
