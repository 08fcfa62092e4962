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
    function before() { spin_ms(100); } function after() { spin_ms(30); }
    function both() { before(); pcntl_fork() && exit(pcntl_wait($status) < 0); after(); }
    $rows = rows_of(traced("both", BENCHSEG_CPU));
    echo json_encode([$rows["before"]["cpu"], $rows["after"]["cpu"]]);');
[$before, $after] = json_decode(cli([], $script)->out);
check_between(95, INF, $before, 'before the fork');
check_between(28, 90, $after, 'after it');
?>
--EXPECT--
ok
