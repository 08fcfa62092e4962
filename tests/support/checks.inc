<?php

// Assertions for phpt tests. A test prints "ok" at its end if it made checks and all of them held.

final class Checks
{
    public static int $made = 0;
    public static int $failed = 0;
}

function check(bool $holds, string $what, mixed $detail = null): void
{
    if (Checks::$made++ === 0) {
        $pid = getmypid();
        register_shutdown_function(function () use ($pid) {
            echo Checks::$failed || getmypid() !== $pid ? '' : "ok\n";
        });
    }
    if (!$holds) {
        Checks::$failed++;
        echo "FAILED: $what\n", $detail === null ? '' : substr(print_r($detail, true), 0, 2000) . "\n";
    }
}

function check_same(mixed $expected, mixed $actual, string $what): void
{
    $detail = $expected === $actual ? null : var_export($actual, true) . "\nis not\n" . var_export($expected, true);
    check($expected === $actual, $what, $detail);
}

function check_between(int|float $low, int|float $high, mixed $actual, string $what): void
{
    check(is_numeric($actual) && $actual >= $low && $actual <= $high, "$what: from $low to $high", [$actual]);
}

function check_contains(string $part, string $text, string $what): void
{
    check(str_contains($text, $part), "$what: contains \"$part\"", $text);
}

function check_matches(string $pattern, string $text, string $what): void
{
    check(preg_match($pattern, $text) === 1, "$what: matches $pattern", $text);
}

function check_throws(string $class, string $part, callable $call): void
{
    try {
        $call();
        check(false, "throws $class with \"$part\"");
    } catch (Throwable $thrown) {
        check_same($class, $thrown::class, "the class thrown with \"$part\"");
        check_contains($part, $thrown->getMessage(), 'the message');
    }
}
