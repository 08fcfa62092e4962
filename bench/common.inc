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

/** A copy of MediaWiki. Debian's links to its own folders, so these are followed. */
function checkout(string $name): string
{
    execute(['cp', '-rL', MEDIAWIKI, scratch($name)]);
    return scratch($name);
}

/** Makes a file below a copy's "includes" the original one, with the first $old in it replaced. */
function edit(string $root, string $file, string $old, string $new): void
{
    $source = file_get_contents(MEDIAWIKI . "/includes/$file");
    $place = strpos($source, $old);
    $place !== false || throw new RuntimeException("$file does not have: $old");
    file_put_contents("$root/includes/$file", substr_replace($source, $new, $place, strlen($old)));
}

/** The JSON document that the command gives for the main page. */
function main_page(MediaWiki $wiki, string ...$arguments): array
{
    $request = $wiki->request();
    $env = ['MW_CONFIG_FILE' => $request['MW_CONFIG_FILE']];
    return document([...$arguments, '--url', $request['REQUEST_URI']], $env);
}

/** The instructions of a typical request of php-cgi -T, after the first few, with all that benchseg adds to it. */
function instructions_per_request(array $arguments, array $env = [], int $few = 4, int $many = 10): float
{
    $dumps = callgrind([php_cgi(), '-T', "$many", ...$arguments], $env, ['--dump-after=php_request_shutdown']);
    return median(array_column(array_slice($dumps, $few, $many - $few), 'totals'));
}

function cpu_seconds_of_children(): float
{
    $usage = getrusage(1);
    return $usage['ru_utime.tv_sec'] + $usage['ru_stime.tv_sec']
        + ($usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec']) / 1e6;
}
