--TEST--
A forked child goes on with the profile, on its own CPU clock
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('require ' . var_export(project('tests/support/profiles.inc'), true) . ';
    function before() { $GLOBALS["used"][] = cpu_ms_of(fn () => spin_ms(100)); }
    function after() { $GLOBALS["used"][] = cpu_ms_of(fn () => spin_ms(30)); }
    function both() { before(); pcntl_fork() && exit(pcntl_wait($status) < 0); after(); }
    $rows = rows_of(traced("both", BENCHSEG_CPU));
    echo json_encode([$rows["before"]["cpu"], $rows["after"]["cpu"], ...$used]);');
[$before, $after, $used_before, $used_after] = json_decode(cli([], $script)->out);
check_between(95, $used_before + 10, $before, 'before the fork');
check_between(28, $used_after + 10, $after, 'after it');
?>
--EXPECT--
ok
