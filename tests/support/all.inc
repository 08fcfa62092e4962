<?php

require_once __DIR__ . '/checks.inc';
require_once __DIR__ . '/processes.inc';

function spin_ms(float $milliseconds): void
{
    $used = function () {
        $usage = getrusage();
        return ($usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']) * 1e3
            + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e3;
    };
    for ($end = $used() + $milliseconds; $used() < $end;) {
        for ($i = 0; $i < 2000; $i++) {
            continue;
        }
    }
}

function skip_unless(bool $condition, string $reason): void
{
    if (!$condition) {
        die("skip $reason");
    }
}

function needs_programs(string ...$names): void
{
    foreach ($names as $name) {
        skip_unless(find_program($name) !== null, "$name is not installed");
    }
}

function needs_dumps(): void
{
    needs_programs('valgrind');
    skip_unless(!isset(benchseg_status()['unavailable']['dumps']), "built without Valgrind's headers");
}
