<?php

require_once __DIR__ . '/reports.inc';

/** A loop whose cost is in proportion to $turns, and lies in the function that holds it. */
function busy(int $turns): string
{
    return "for (\$i = \$x = 0; \$i < $turns; \$i++) { \$x ^= \$i; if (\$x < 0) { echo 1; } }";
}

function needs_frames(): void
{
    skip_unless(PHP_OS === 'Linux' && in_array(php_uname('m'), ['x86_64', 'aarch64']), 'no frames on this system');
}

function needs_counted_frames(): void
{
    needs_frames();
    needs_dumps();
    needs_command();
}

function with_frames(string $code, array $settings = []): Outcome
{
    $settings += ['opcache.jit' => 'disable', 'benchseg.frames' => 1, 'benchseg.frames_map' => scratch('%p.map')];
    return cli($settings, script($code));
}

/** The PHP functions of a script's median request, by name. Checks what holds of every such list. */
function counted_functions(string $code, string ...$options): array
{
    $counting = ['--callgrind', '--frames', '--no-timing', '--warmup', 1, '-n', 2];
    $result = document(['run', script($code), ...$counting, ...$options]);
    foreach (['functions', 'c_functions', 'libraries'] as $list) {
        $costs = array_column($result[$list], 'self');
        check_same($result['median_request']['instructions'], array_sum($costs), "the sum of $list");
        check(min($costs) > 0, "no cost in $list is below 0", array_column($result[$list], 'self', 'name'));
    }
    return array_column($result['functions'], null, 'name');
}

function check_near(int|float $expected, int|float $actual, string $what, float $share = 0.03): void
{
    check_between($expected * (1 - $share), $expected * (1 + $share), $actual, $what);
}
