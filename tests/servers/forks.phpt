--TEST--
With benchseg.shared a parent sees the runs of its children
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
skip_unless(function_exists('pcntl_fork'), 'pcntl is missing');
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

$script = script('for ($i = 0; $i < 3; $i++) {
        if (!pcntl_fork()) { for ($j = 0; $j < 100; $j++) { benchseg_begin("job"); } exit; }
    }
    while (pcntl_wait($status) > 0);
    echo benchseg_summary(kind: "segment")["count"] ?? 0, " ", count(array_unique(array_column(benchseg_runs(), "seq")));');
check_same('300 307', cli(['benchseg.shared' => 1], $script)->out, 'shared');
check_same('0 1', cli([], $script)->out, 'not shared');
?>
--EXPECT--
ok
