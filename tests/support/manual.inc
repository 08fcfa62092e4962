<?php

// Reading the manual, and holding what it shows against what is printed.

require_once __DIR__ . '/all.inc';

function manual_pages(): array
{
    return [project('README.md'), ...glob(project('docs/*.md'))];
}

function manual(): string
{
    return implode("\n", array_map('file_get_contents', manual_pages()));
}

/** The lines that are not blank, without what varies between runs: figures, their scale, and padding. */
function shapes(string $text): array
{
    $varying = ['/[-+]?\d+(?:[,.]\d+)*/', '/# (?:[nµm]?s)\b/u', '/# (?:[KMG]i)?B\b/', '/ +/'];
    $lines = explode("\n", preg_replace($varying, ['#', '# time', '# bytes', ' '], $text));
    return array_values(array_filter(array_map('trim', $lines), 'strlen'));
}

/** Whether $shown is all of $printed, in whole lines. A line of "..." stands for any lines. */
function shows(string $shown, string $printed): bool
{
    $patterns = array_map(fn ($line) => $line === '...' ? '(?:.*\n)*' : preg_quote("$line\n", '/'), shapes($shown));
    return preg_match('/^' . implode($patterns) . '\z/', implode("\n", shapes($printed)) . "\n") === 1;
}

/** The same in any order and with no "...", for rows that are sorted by time. */
function shows_in_any_order(string $shown, string $printed): bool
{
    return array_count_values(shapes($shown)) == array_count_values(shapes($printed));
}

/** A command of the manual, in a shell, measuring as little as it can. */
function run_example(string $line, string $folder, array $brevity): Outcome
{
    $short = preg_replace('/^benchseg (?:run|compare)\b/', '$0 ' . implode(' ', $brevity), $line);
    $path = project('bin') . ':' . dirname(php_cgi()) . ':' . getenv('PATH');
    return execute(['sh', '-c', $short], ['PATH' => $path], directory: $folder);
}
