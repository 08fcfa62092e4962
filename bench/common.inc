<?php

// What the benchmarks share.

require_once __DIR__ . '/../tests/support/processes.inc';
require_once __DIR__ . '/../tests/support/mediawiki.inc';

function median(array $values): float
{
    sort($values);
    return ($values[intdiv(count($values), 2)] + $values[intdiv(count($values) - 1, 2)]) / 2;
}

function figure(string $what, string $measured, string $target = ''): void
{
    echo rtrim(sprintf('%-62s %16s  %s', $what, $measured, $target ? "target: $target" : '')), "\n";
}

function mediawiki(string $root = MEDIAWIKI): MediaWiki
{
    if ($why = MediaWiki::missing()) {
        fwrite(STDERR, "This benchmark needs MediaWiki: $why\n");
        exit(2);
    }
    return new MediaWiki($root);
}

/** The instructions of one steady request: the slope between the totals of two php-cgi -T. */
function instructions_per_request(array $arguments, array $env = [], int $few = 4, int $many = 10): float
{
    $total = fn (int $count): int => callgrind([php_cgi(), '-T', "$count", ...$arguments], $env)['OUT']['totals'];
    return ($total($many) - $total($few)) / ($many - $few);
}
